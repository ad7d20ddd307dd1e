// The screen as a teletype: what PRINT and the line editor write to.

import { byteOf } from "../../core/code-page.js";
import { charge } from "../../core/clock.js";
import { host } from "../../core/host.js";
import { display } from "../../pc/video/adapter.js";
import { biosCursorColumn, biosCursorRow, setCursorShape } from "../../pc/video/bios.js";
import { clearCells, invertCell, scrollCells, wholeRows, writeCell } from "../../pc/video/cells.js";
import { redrawLastRow } from "./soft-key-row.js";
import { applyCursorShape, blankAttribute, moveCursorTo, textAttribute, textState } from "./text-state.js";
import { ringBell } from "../../pc/sound/bell.js";
import { Cost, planarCost } from "./costs.js";
import { BiosCost } from "../../pc/video/costs.js";

const Control = {
  Bell: 7,
  Tab: 9,
  LineFeed: 10,
  Home: 11,
  FormFeed: 12,
  Return: 13,
  Right: 28,
  Left: 29,
  Up: 30,
  Down: 31,
} as const;

/** A bit for each code below 32 that does not print a glyph. */
const CONTROL_CODES = Object.values<number>(Control).reduce((bits, code) => bits | (1 << code), 0);
const SPACE = 32;
const TAB_STOP = 8;

export function textColumns(): number {
  return display.columns;
}

/** How many cells of the cursor's row lie behind it: all of them, while a wrap is pending. */
export function usedColumns(): number {
  return textState.column;
}

/** From 1, as CSRLIN reports it. */
export function cursorRow(): number {
  const { row, column, bottom } = textState;
  return (column < display.columns ? row : Math.min(row + 1, bottom)) + 1;
}

/** From 1, as POS reports it. */
export function cursorColumn(): number {
  return textState.column < display.columns ? textState.column + 1 : 1;
}

function startNextRow(): void {
  const { row, top, bottom } = textState;
  moveCursorTo(Math.min(row + 1, bottom), 0);
  if (row < bottom) return;
  scrollCells(wholeRows(top, bottom), 1, blankAttribute());
  charge(display.mode.layout === "text" ? BiosCost.TextScroll : BiosCost.GraphicsScroll);
}

function putGlyph(code: number, attribute: number): void {
  if (textState.column >= display.columns) startNextRow();
  writeCell(textState.row, textState.column++, code, attribute);
}

function finishWriting(characters: number): void {
  moveCursorTo(textState.row, textState.column);
  const each = display.mode.layout === "text" ? BiosCost.TextCharacter : Cost.GraphicsCharacter;
  charge(Cost.Statement + characters * (each + planarCost("glyph", display.cellHeight)));
}

/** Clears the rows that scroll and puts the cursor at their start. */
export function clearScrollingArea(): void {
  clearCells(wholeRows(textState.top, textState.bottom), blankAttribute());
  moveCursorTo(textState.top, 0);
}

/** The cursor never leaves the scrolling area, nor the last row if it is there. */
function stepCursor(code: number): void {
  const { row, column, top, bottom } = textState;
  const lastColumn = display.columns - 1;
  const canRise = row > top && row <= bottom;
  if (code === Control.Right && column < lastColumn) moveCursorTo(row, column + 1);
  else if (code === Control.Right && row < bottom) moveCursorTo(row + 1, 0);
  else if (code === Control.Left && column > 0) moveCursorTo(row, column - 1);
  else if (code === Control.Left && canRise) moveCursorTo(row - 1, lastColumn);
  else if (code === Control.Up && canRise) moveCursorTo(row - 1, column);
  else if (code === Control.Down && row < bottom) moveCursorTo(row + 1, column);
}

function obeyControl(code: number): void {
  if (code === Control.LineFeed || code === Control.Return) startNextRow();
  else if (code === Control.Bell) ringBell();
  else if (code === Control.Home) moveCursorTo(textState.top, 0);
  else if (code === Control.FormFeed) {
    clearScrollingArea();
    redrawLastRow();
  } else if (code !== Control.Tab) stepCursor(code);
  else {
    do putGlyph(SPACE, textAttribute());
    while (textState.column % TAB_STOP !== 0);
  }
}

/** Keeps the line ends and tabs of a text, so that no control code reaches the host's terminal. */
function forTranscript(text: string): string {
  const keep = (character: string): string =>
    character >= " " || "\t\n".includes(character) ? character : "";
  return Array.from(text.replaceAll("\r", "\n"), keep).join("");
}

/** Writes at the cursor, obeying control characters, wrapping and scrolling. */
export function writeText(text: string): void {
  const attribute = textAttribute();
  let isPlain = true;
  for (let index = 0; index < text.length; index++) {
    const code = byteOf(text.charCodeAt(index));
    if (code < SPACE) isPlain = false;
    if (code < SPACE && (CONTROL_CODES >> code) & 1) obeyControl(code);
    else putGlyph(code, attribute);
  }
  host.print?.(isPlain ? text : forTranscript(text));
  finishWriting(text.length);
}

export function newLine(): void {
  host.print?.("\n");
  startNextRow();
}

/** Writes an item of a PRINT list, which moves whole to the next row if it does not fit in this one. */
export function writeItem(text: string): void {
  if (textState.column > 0 && textState.column + text.length > display.columns) newLine();
  writeText(text);
}

/** Shows the line editor's text: every character as its glyph, and nothing for the transcript. */
export function echoText(text: string): void {
  for (let index = 0; index < text.length; index++) putGlyph(byteOf(text.charCodeAt(index)), textAttribute());
  finishWriting(text.length);
}

/** The line editor does not leave a wrap pending: it blanks the first cell of the next row. */
export function finishWrap(): void {
  if (textState.column < display.columns) return;
  putGlyph(SPACE, textAttribute());
  moveCursorTo(textState.row, 0);
}

/** Goes on where DOS has left the cursor, but not on the last row, which BASIC keeps for the function keys. */
export function followBiosCursor(): void {
  const { activePage, rows, columns } = display;
  const row = Math.min(biosCursorRow(activePage), rows - 1);
  const scrolls = row === rows - 1 && textState.bottom < row;
  if (scrolls) scrollCells(wholeRows(0, row), 1, blankAttribute());
  moveCursorTo(scrolls ? row - 1 : row, Math.min(biosCursorColumn(activePage), columns - 1));
}

/** Moves the cursor through the cells in reading order, backwards for a negative count. */
export function moveCursorBy(cells: number): void {
  const { columns } = display;
  const { row, column, top, bottom } = textState;
  const lastRow = Math.max(row, bottom);
  const target = Math.min(Math.max(row * columns + column + cells, top * columns), (lastRow + 1) * columns);
  const targetRow = Math.min(Math.floor(target / columns), lastRow);
  moveCursorTo(targetRow, target - targetRow * columns);
}

type CursorStyle = "overwrite" | "insert";

/** Graphics modes have no cursor, so BASIC flips a block of pixels to show one, and again to hide it. */
function flipBlock(style: CursorStyle | undefined): void {
  if (!style) return;
  const firstLine = style === "insert" ? display.cellHeight >> 1 : 0;
  invertCell(cursorRow() - 1, cursorColumn() - 1, firstLine, textState.foreground);
}

/** Shows the cursor while the program waits for a line. With nothing, it goes back to what LOCATE set. */
export function showInputCursor(style: CursorStyle | undefined): void {
  if (display.mode.layout !== "text") {
    flipBlock(textState.inputCursor);
    flipBlock(style);
    textState.inputCursor = style;
  } else if (style === undefined) applyCursorShape();
  else if (style === "insert") setCursorShape(4, 7);
  else setCursorShape(textState.cursorStart, textState.cursorEnd);
}
