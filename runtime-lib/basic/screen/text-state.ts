import { onPowerOn } from "../../core/power.js";
import { display } from "../../pc/video/adapter.js";
import {
  biosCursorColumn,
  biosCursorRow,
  CURSOR_HIDDEN,
  setBiosCursor,
  setCursorShape,
} from "../../pc/video/bios.js";

/** What BASIC remembers about text. Rows and columns count from 0. */
export const textState = {
  row: 0,
  /** Equals the number of columns once a row is full: the wrap waits for the next character. */
  column: 0,
  /** The rows that scroll. */
  top: 0,
  bottom: 23,
  /** The line width of SCRN:, where it is not the screen's. */
  deviceWidth: undefined as number | undefined,
  /** COLOR's arguments. The graphics statements draw in `foreground` by default. */
  foreground: 7,
  background: 0,
  /** LOCATE's last three arguments. */
  cursorIsShown: false,
  cursorStart: 7,
  cursorEnd: 7,
  /** The block that a graphics mode shows while a line is typed. */
  inputCursor: undefined as "overwrite" | "insert" | undefined,
  /** SCREEN's second argument, which on a VGA does nothing but clear the screen when it changes. */
  hasColorBurst: true,
};

export function textAttribute(): number {
  const { foreground, background } = textState;
  if (display.mode.layout !== "text") return foreground;
  return (foreground & 15) | ((background & 7) << 4) | ((foreground & 16) << 3);
}

/** What cleared cells get. */
export function blankAttribute(): number {
  return display.mode.layout === "text" ? textAttribute() : 0;
}

export function moveCursorTo(row: number, column: number): void {
  textState.row = row;
  textState.column = column;
  setBiosCursor(display.activePage, row, Math.min(column, display.columns - 1));
}

export function applyCursorShape(): void {
  setCursorShape(textState.cursorStart | (textState.cursorIsShown ? 0 : CURSOR_HIDDEN), textState.cursorEnd);
}

/** After a change of mode or page: the default colours and scrolling area, and that page's own cursor. */
export function resetConsole(): void {
  const { mode, rows, activePage } = display;
  textState.row = Math.min(biosCursorRow(activePage), rows - 1);
  textState.column = Math.min(biosCursorColumn(activePage), display.columns - 1);
  textState.deviceWidth = undefined;
  textState.top = 0;
  textState.bottom = rows - 2;
  textState.foreground = mode.layout === "text" ? 7 : Math.min(mode.maxColor, 15);
  textState.background = 0;
}

onPowerOn(() => {
  resetConsole();
  Object.assign(textState, {
    cursorIsShown: false,
    cursorStart: 7,
    cursorEnd: 7,
    inputCursor: undefined,
    hasColorBurst: true,
  });
});
