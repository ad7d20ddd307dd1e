// INT 10h's functions for characters. They use the BIOS's cursors, which BASIC sets but does not follow.
import { glyphOf } from "../../core/code-page.js";
import { charge } from "../../core/clock.js";
import { host } from "../../core/host.js";
import { readBytes, readWord } from "../memory.js";
import { display } from "../video/adapter.js";
import { BiosData, biosCursorColumn, biosCursorRow, setBiosCursor } from "../video/bios.js";
import { readCell, scrollCells, wholeRows, writeCell } from "../video/cells.js";
import { selectSurface } from "../video/surface.js";
import { answer, type Functions, inEs, registers } from "./registers.js";
import { ringBell } from "../sound/bell.js";
import { BiosCost } from "../video/costs.js";

const Control = { Bell: 7, Backspace: 8, LineFeed: 10, Return: 13 } as const;
const StringMode = { MovesCursor: 1, HasAttributes: 2 } as const;
const LIGHT_GREY = 7;

const isText = (): boolean => display.mode.layout === "text";

/** Works on a page other than the one that BASIC draws on. */
export function onPage(page: number, work: () => void): void {
  const { activePage } = display;
  const select = (chosen: number): void => {
    display.activePage = chosen;
    selectSurface();
  };
  select(page < display.mode.pages ? page : 0);
  work();
  select(activePage);
}

function cursor(page: number = display.activePage): [row: number, column: number] {
  return [biosCursorRow(page), biosCursorColumn(page)];
}

/** The cell so many places after the cursor, unless that is off the screen. */
function cellAfterCursor(places: number): [row: number, column: number] | undefined {
  const [row, column] = cursor();
  const index = row * display.columns + column + places;
  return index < display.rows * display.columns
    ? [Math.floor(index / display.columns), index % display.columns]
    : undefined;
}

function cellAtCursor(): number {
  const cell = cellAfterCursor(0);
  return cell ? readCell(...cell) : 0;
}

/** On a text screen the cells can keep their attributes. In graphics modes `attribute` is always the colour. */
function repeatCharacter(code: number, count: number, attribute: number, keepsAttributes: boolean): void {
  for (let done = 0, cell; done < count && (cell = cellAfterCursor(done)); done++) {
    writeCell(...cell, code, keepsAttributes && isText() ? readCell(...cell) >> 8 : attribute);
    charge(BiosCost.TextCharacter);
  }
}

function type(code: number, attribute: number, keepsAttributes: boolean): void {
  let [row, column] = cursor();
  if (code === Control.Bell) ringBell();
  else if (code === Control.Backspace) column = Math.max(column - 1, 0);
  else if (code === Control.Return) column = 0;
  else if (code === Control.LineFeed) row++;
  else {
    repeatCharacter(code, 1, attribute, keepsAttributes);
    if (++column >= display.columns) [row, column] = [row + 1, 0];
  }
  if (code >= 32 || code === Control.LineFeed) host.print?.(glyphOf(code));
  if (row >= display.rows) {
    row = display.rows - 1;
    scrollCells(wholeRows(0, row), 1, isText() ? readCell(row, 0) >> 8 : 0);
    charge(isText() ? BiosCost.TextScroll : BiosCost.GraphicsScroll);
  }
  setBiosCursor(display.activePage, row, column);
}

/** Writes at the cursor of the visible page, and moves it on. */
export function teletype(code: number, color: number = LIGHT_GREY, keepsAttributes = true): void {
  onPage(display.visiblePage, () => type(code, color, keepsAttributes));
}

function scroll(direction: number): void {
  const { al, bh, ch: top, cl: left, dh, dl } = registers;
  const area = {
    top,
    left,
    bottom: Math.min(dh, display.rows - 1),
    right: Math.min(dl, display.columns - 1),
  };
  if (area.bottom < top || area.right < left) return;
  const attribute = isText() ? bh : bh & display.mode.maxColor;
  onPage(display.visiblePage, () => scrollCells(area, direction * (al || display.rows), attribute));
  charge(BiosCost.TextScroll);
}

function writeString(): void {
  const { al: mode, bl, cx, dh, dl, bp } = registers;
  const step = mode & StringMode.HasAttributes ? 2 : 1;
  const bytes = readBytes(inEs(bp), cx * step);
  const before = cursor();
  setBiosCursor(display.activePage, dh, dl);
  for (let at = 0; at < bytes.length; at += step) type(bytes[at], step === 2 ? bytes[at + 1] : bl, false);
  if (!(mode & StringMode.MovesCursor)) setBiosCursor(display.activePage, ...before);
}

function writeRepeated(): void {
  repeatCharacter(registers.al, registers.cx, registers.bl, registers.ah === 0x0a);
}

export const TEXT_FUNCTIONS: Functions = {
  0x02: () => setBiosCursor(registers.bh & 7, registers.dh, registers.dl),
  0x03() {
    const [dh, dl] = cursor(registers.bh & 7);
    answer({ dh, dl, cx: readWord(BiosData.CursorShape) });
  },
  0x06: () => scroll(1),
  0x07: () => scroll(-1),
  0x08: () => onPage(registers.bh, () => answer({ ax: cellAtCursor() })),
  0x09: () => onPage(registers.bh, writeRepeated),
  0x0a: () => onPage(registers.bh, writeRepeated),
  0x0e: () => teletype(registers.al, registers.bl),
  0x13: () => onPage(registers.bh, writeString),
};
