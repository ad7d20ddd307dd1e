import { illegalCall } from "../../core/errors.js";
import { int, intBetween } from "../values/numbers.js";
import { charge } from "../../core/clock.js";
import { Attribute, attributes, display } from "../../pc/video/adapter.js";
import { clearCells, readCell, wholeRows } from "../../pc/video/cells.js";
import { clearScrollingArea, cursorColumn, cursorRow } from "../screen/console.js";
import { isPaletteColor, mixesColors, setPaletteColor } from "../screen/palette-colors.js";
import { drawFilledBox } from "../graphics/line.js";
import { pen, resetPen, viewport } from "../graphics/viewport.js";
import { redrawLastRow, softKeysAreShown } from "../screen/soft-key-row.js";
import { fillBox, fillRectangle, surface, surfaceOrigin } from "../../pc/video/surface.js";
import { applyCursorShape, blankAttribute, moveCursorTo, textState } from "../screen/text-state.js";
import { Cost, fillCost } from "../screen/costs.js";
import { BiosCost } from "../../pc/video/costs.js";

const Area = { Default: -1, Everything: 0, Graphics: 1, Text: 2 } as const;
const SPACE = 32;

function clearEverything(): void {
  const { layout, width, height } = display.mode;
  if (layout === "planar") fillBox(surfaceOrigin(), width, height, 0);
  else clearCells(wholeRows(0, display.rows - 1), blankAttribute());
  // The graphics statements may have been sent elsewhere.
  if (layout === "linear") fillRectangle(surfaceOrigin(), width, height, 0);
  if (softKeysAreShown()) redrawLastRow();
  moveCursorTo(textState.top, 0);
}

/**
 * CLS: clears everything (0), the graphics viewport (1) or the text that scrolls (2).
 * By default it clears the graphics viewport in a graphics mode, and otherwise the text and the last row.
 */
export function cls(area: number = Area.Default): void {
  const choice = intBetween(area, Area.Default, Area.Text);
  const isText = display.mode.layout === "text";
  if (choice === Area.Text || (isText && choice === Area.Default)) {
    clearScrollingArea();
    if (choice === Area.Default) redrawLastRow();
  } else if (choice === Area.Everything || (!isText && !viewport.isSet)) {
    clearEverything();
  } else if (!isText) {
    drawFilledBox(viewport.left, viewport.top, viewport.right, viewport.bottom, 0);
  }
  if (choice !== Area.Text) {
    resetPen();
    pen.color = textState.foreground;
  }
  charge(isText ? BiosCost.TextScroll : fillCost(display.mode.width, display.mode.height));
}

function setTextColors(foreground: number, background: number, border: number | undefined): void {
  const nextForeground = intBetween(foreground, 0, 31);
  const nextBackground = intBetween(background, 0, 15);
  if (border !== undefined) attributes[Attribute.Overscan] = intBetween(border, 0, 15);
  textState.foreground = nextForeground;
  textState.background = nextBackground;
}

/** An even palette is green, red and brown; an odd one is cyan, magenta and white. */
function setCgaColors(background: number | undefined, palette: number | undefined): void {
  const blue = intBetween(palette ?? 0, 0, 255) & 1;
  if (background !== undefined) setPaletteColor(0, intBetween(background, 0, 255) & 15);
  if (palette === undefined) return;
  for (let attribute = 1; attribute <= 3; attribute++) setPaletteColor(attribute, attribute * 2 + blue);
}

/** An argument too many is an error only after the others have taken effect. */
function setGraphicsColors(
  foreground: number,
  background: number | undefined,
  border: number | undefined,
): void {
  const nextForeground = intBetween(foreground, 0, surface.maxColor);
  if (background !== undefined && !mixesColors()) {
    if (!isPaletteColor(int(background))) illegalCall();
    setPaletteColor(0, int(background));
  }
  textState.foreground = nextForeground;
  if (border !== undefined || (background !== undefined && mixesColors())) illegalCall();
}

export interface ColorArguments {
  readonly foreground?: number;
  readonly background?: number;
  readonly border?: number;
}

/**
 * COLOR: sets the colours of what is printed and drawn from now on. In text mode, 16 more makes the foreground blink.
 * In SCREEN 7 to 10 the background recolours attribute 0. In SCREEN 1 the arguments are the background and the palette.
 */
export function color(foreground?: number | ColorArguments, background?: number, border?: number): void {
  if (typeof foreground === "object")
    return color(foreground.foreground, foreground.background, foreground.border);
  const { screen, maxColor } = display.mode;
  charge(Cost.Statement);
  if (screen === 0)
    setTextColors(foreground ?? textState.foreground, background ?? textState.background, border);
  else if (screen === 1) setCgaColors(foreground, border ?? background);
  else if (maxColor === 1) illegalCall();
  else setGraphicsColors(foreground ?? textState.foreground, background, border);
}

function checkedRow(row: number): number {
  const index = int(row) - 1;
  const isOnLastRow = index === display.rows - 1;
  const isAllowed = isOnLastRow ? !softKeysAreShown() : index >= textState.top && index <= textState.bottom;
  return isAllowed ? index : illegalCall();
}

function setCursorLooks(
  cursor: number | undefined,
  start: number | undefined,
  stop: number | undefined,
): void {
  if (cursor !== undefined) textState.cursorIsShown = intBetween(cursor, 0, 1) === 1;
  if (start !== undefined) {
    textState.cursorStart = intBetween(start, 0, 31);
    textState.cursorEnd = intBetween(stop ?? start, 0, 31);
  } else if (stop !== undefined) {
    illegalCall();
  }
  applyCursorShape();
}

export interface LocateArguments {
  readonly row?: number;
  readonly column?: number;
  /** 1 shows the cursor and 0 hides it. */
  readonly cursor?: number;
  /** The cursor's first and last scan lines. */
  readonly start?: number;
  readonly stop?: number;
}

/** LOCATE: moves the text cursor, counting from 1. It can also show (1) or hide (0) it, and set its scan lines. */
export function locate(
  row?: number | LocateArguments,
  column?: number,
  cursor?: number,
  start?: number,
  stop?: number,
): void {
  if (typeof row === "object") return locate(row.row, row.column, row.cursor, row.start, row.stop);
  const nextRow = row === undefined ? textState.row : checkedRow(row);
  const nextColumn = column === undefined ? textState.column : intBetween(column, 1, display.columns) - 1;
  if ((cursor ?? start ?? stop) !== undefined) setCursorLooks(cursor, start, stop);
  moveCursorTo(nextRow, nextColumn);
  charge(Cost.Statement);
}

/** VIEW PRINT: confines text and scrolling to these rows, or to all of them, and homes the cursor. */
export function viewPrint(top = 1, bottom: number = display.rows - (softKeysAreShown() ? 1 : 0)): void {
  const last = intBetween(bottom, 1, display.rows);
  textState.top = intBetween(top, 1, last) - 1;
  textState.bottom = last - 1;
  moveCursorTo(textState.top, 0);
}

/** CSRLIN: the text cursor's row, from 1. */
export function csrlin(): number {
  return cursorRow();
}

/** POS: the text cursor's column, from 1. BASIC wants an argument, and ignores it. */
export function pos(unused?: number): number;
export function pos(): number {
  return cursorColumn();
}

/** The SCREEN function: the code of the character in a cell, or its attribute if the third argument is not 0. */
export function screenAt(row: number, column: number, attribute = 0): number {
  const cell = readCell(intBetween(row, 1, display.rows) - 1, intBetween(column, 1, display.columns) - 1);
  return int(attribute) === 0 ? cell & 0xff || SPACE : cell >> 8;
}

export { Color } from "../screen/color-names.js";
