// SCREEN, WIDTH and PCOPY: modes, text sizes and pages.

import { illegalCall } from "../../core/errors.js";
import { intBetween } from "../values/numbers.js";
import { charge } from "../../core/clock.js";
import { ram } from "../../pc/memory.js";
import { display } from "../../pc/video/adapter.js";
import { BiosData, copyPage, loadBiosColors, selectPages, setVideoMode } from "../../pc/video/bios.js";
import { cursorColumn, cursorRow } from "../screen/console.js";
import { graphicsMode, textMode, type VideoMode } from "../../pc/video/modes.js";
import { pen, resetGraphics } from "../graphics/viewport.js";
import { redrawLastRow, softKeysAreShown } from "../screen/soft-key-row.js";
import { applyCursorShape, moveCursorTo, resetConsole, textState } from "../screen/text-state.js";
import { Cost } from "../screen/costs.js";
import { BiosCost } from "../../pc/video/costs.js";

/** The SCREEN that a WIDTH of the other number of columns leads to. */
const OTHER_WIDTH_SCREEN: Readonly<Record<number, number | undefined>> = {
  1: 2,
  2: 1,
  7: 8,
  8: 7,
  9: 7,
  10: 10,
};

function optionalByte(value: number | undefined): number | undefined {
  return value === undefined ? undefined : intBetween(value, 0, 255);
}

function enterMode(mode: VideoMode, rows: number): void {
  setVideoMode(mode, rows);
  // The BIOS has modes of its own for no colour, which a VGA shows alike.
  if (!textState.hasColorBurst && mode.screen <= 1) ram[BiosData.Mode] ^= 1;
  resetConsole();
  resetGraphics();
  applyCursorShape();
  if (softKeysAreShown()) redrawLastRow();
  charge(BiosCost.ModeChange);
}

/** A new mode keeps the number of rows if it can. */
function rowsIn({ rowChoices }: VideoMode): number {
  return rowChoices.includes(display.rows) ? display.rows : rowChoices[0];
}

function modeOf(number: number): VideoMode {
  if (number === display.mode.screen) return display.mode;
  if (number !== 0) return graphicsMode(number) ?? illegalCall();
  return textMode(display.columns, rowsIn(textMode(display.columns, 25)));
}

/** SCREEN's second argument turns colour on in text mode, and off in SCREEN 1. */
function colorBurstOf(number: number, colorSwitch: number | undefined): boolean {
  return colorSwitch === undefined || number > 1 || (colorSwitch !== 0) === (number === 0);
}

export interface ScreenArguments {
  readonly mode?: number;
  readonly colorSwitch?: number;
  readonly activePage?: number;
  readonly visiblePage?: number;
}

/**
 * SCREEN: chooses the video mode, the page that is drawn on and the page that is shown. A new mode starts cleared,
 * with its default colours. The visible page follows the active one unless it is given.
 */
export function screen(
  mode?: number | ScreenArguments,
  colorSwitch?: number,
  activePage?: number,
  visiblePage?: number,
): void {
  if (typeof mode === "object") return screen(mode.mode, mode.colorSwitch, mode.activePage, mode.visiblePage);
  const next = modeOf(optionalByte(mode) ?? display.mode.screen);
  const keepsBurst = mode === undefined && colorSwitch === undefined;
  const hasColorBurst = keepsBurst
    ? textState.hasColorBurst
    : colorBurstOf(next.screen, optionalByte(colorSwitch));
  const isNew = next !== display.mode || hasColorBurst !== textState.hasColorBurst;
  const active = optionalByte(activePage) ?? (isNew ? 0 : display.activePage);
  const visible =
    optionalByte(visiblePage) ?? (isNew || activePage !== undefined ? active : display.visiblePage);
  if (Math.max(active, visible) >= next.pages) illegalCall();
  textState.hasColorBurst = hasColorBurst;
  if (isNew) enterMode(next, rowsIn(next));
  if (active === display.activePage && visible === display.visiblePage) return;
  // The page keeps its cursor as if a pending wrap had happened.
  moveCursorTo(cursorRow() - 1, cursorColumn() - 1);
  selectPages(active, visible);
  resetConsole();
  pen.color = textState.foreground;
  charge(Cost.Statement);
}

function modeForGrid(columns: number, rows: number): VideoMode {
  const { mode } = display;
  const candidate = columns === display.columns ? mode : graphicsMode(OTHER_WIDTH_SCREEN[mode.screen] ?? 0);
  if (candidate && candidate.layout !== "text" && candidate.rowChoices.includes(rows)) return candidate;
  const text = textMode(columns, rows);
  return text.rowChoices.includes(rows) ? text : illegalCall();
}

/**
 * WIDTH: chooses 40 or 80 columns and 25, 30, 43, 50 or 60 rows of text, and clears the screen if that is a change.
 * A size that the graphics mode lacks selects another mode.
 */
export function width(
  columns: number | { readonly rows: number } = display.columns,
  rows: number = display.rows,
): void {
  if (typeof columns === "object") return width(display.columns, columns.rows);
  const nextColumns = intBetween(columns, 40, 80);
  const nextRows = intBetween(rows, 25, 60);
  if (nextColumns % 40 !== 0) illegalCall();
  if (nextColumns === display.columns && nextRows === display.rows) return;
  const next = modeForGrid(nextColumns, nextRows);
  const keepsColors = next.screen === display.mode.screen;
  const { foreground, background } = textState;
  enterMode(next, nextRows);
  loadBiosColors();
  if (keepsColors) Object.assign(textState, { foreground, background });
  redrawLastRow();
}

/** PCOPY: copies one page of the screen onto another. */
export function pcopy(source: number, destination: number): void {
  const { pages, pageBytes } = display.mode;
  copyPage(intBetween(source, 0, pages - 1), intBetween(destination, 0, pages - 1));
  charge(pageBytes * Cost.CopiedByte);
}
