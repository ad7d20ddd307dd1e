// Characters on the text grid of any mode. Rows and columns count from 0.

import { ram } from "../memory.js";
import { display } from "./adapter.js";
import { textCells } from "./bios.js";
import { storeBits } from "./bit-planes.js";
import { glyphAddress } from "./fonts.js";
import { enableAllPlanes, fetchRun, fillRectangle, flushRun, pixels, pixelView, surface } from "./surface.js";

const SPACE = 32;

/** Both corners are inside it. */
export interface CellArea {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/** The index in `textCells` of a cell of the active page. */
function cellIndex(row: number, column: number): number {
  return display.activePage * (display.mode.pageBytes >> 1) + row * display.columns + column;
}

/** Text always goes to the screen, even while the graphics statements are sent elsewhere. */
function cellPixel(row: number, column: number): number {
  return surface.pageStart + row * display.cellHeight * surface.stride + column * 8;
}

function drawGlyph(row: number, column: number, code: number, color: number): void {
  enableAllPlanes();
  const { stride, direct } = surface;
  const glyph = glyphAddress(code);
  const end = glyph + display.cellHeight;
  for (let from = glyph, at = cellPixel(row, column); from < end; from++, at += stride) {
    storeBits(pixelView, at, ram[from], color);
    if (!direct) flushRun(at, 8);
  }
}

/** In graphics modes the attribute is the colour of the glyph, which is drawn on colour 0. */
export function writeCell(row: number, column: number, code: number, attribute: number): void {
  if (display.mode.layout === "text") textCells[cellIndex(row, column)] = code | (attribute << 8);
  else drawGlyph(row, column, code, attribute & surface.maxColor);
}

/** Flips the bits of `color` in a cell of a graphics mode, from one of its scan lines down. */
export function invertCell(row: number, column: number, firstLine: number, color: number): void {
  enableAllPlanes();
  const { stride } = surface;
  for (let line = firstLine; line < display.cellHeight; line++) {
    const at = cellPixel(row, column) + line * stride;
    fetchRun(at, 8);
    for (let x = 0; x < 8; x++) pixels[at + x] ^= color;
    flushRun(at, 8);
  }
}

const seenGlyph = new Uint8Array(32);

/** The first character whose glyph has just the pixels that are lit in a cell, or 0. */
function recognizeGlyph(row: number, column: number): number {
  const { stride, maxColor } = surface;
  const { cellHeight } = display;
  for (let line = 0, at = cellPixel(row, column); line < cellHeight; line++, at += stride) {
    let bits = 0;
    for (let x = 0; x < 8; x++) bits = (bits << 1) | (pixels[at + x] & maxColor ? 1 : 0);
    seenGlyph[line] = bits;
  }
  for (let code = 0; code < 256; code++) {
    const glyph = glyphAddress(code);
    let line = 0;
    while (line < cellHeight && ram[glyph + line] === seenGlyph[line]) line++;
    if (line === cellHeight) return code;
  }
  return 0;
}

/** The character in the low byte, and its attribute, which graphics modes lack, in the high one. */
export function readCell(row: number, column: number): number {
  return display.mode.layout === "text" ? textCells[cellIndex(row, column)] : recognizeGlyph(row, column);
}

/** In graphics modes the attribute is the colour to fill with. */
export function clearCells({ top, left, bottom, right }: CellArea, attribute: number): void {
  const width = right - left + 1;
  if (display.mode.layout !== "text") {
    fillRectangle(cellPixel(top, left), width * 8, (bottom - top + 1) * display.cellHeight, attribute);
  } else if (width === display.columns) {
    textCells.fill(SPACE | (attribute << 8), cellIndex(top, 0), cellIndex(bottom + 1, 0));
  } else {
    for (let row = top; row <= bottom; row++) {
      textCells.fill(SPACE | (attribute << 8), cellIndex(row, left), cellIndex(row, right + 1));
    }
  }
}

/** Copies `count` rows of `width` cells. More than one at once must be of the full width. */
function copyCells(from: number, to: number, count: number, left: number, width: number): void {
  if (display.mode.layout === "text") {
    const start = cellIndex(from, left);
    textCells.copyWithin(cellIndex(to, left), start, start + count * width);
    return;
  }
  enableAllPlanes();
  const isWhole = width === display.columns;
  const length = width * 8 * (isWhole ? count * display.cellHeight : 1);
  for (let line = 0; line < (isWhole ? 1 : display.cellHeight); line++) {
    const source = cellPixel(from, left) + line * surface.stride;
    const target = cellPixel(to, left) + line * surface.stride;
    fetchRun(source, length);
    pixels.copyWithin(target, source, source + length);
    flushRun(target, length);
  }
}

/** Moves an area's rows up, or down for a negative count, and clears those that come in. */
export function scrollCells(area: CellArea, rowsUp: number, attribute: number): void {
  const { top, left, bottom, right } = area;
  const width = right - left + 1;
  const kept = Math.max(0, bottom - top + 1 - Math.abs(rowsUp));
  if (rowsUp > 0 && width === display.columns) {
    copyCells(top + rowsUp, top, kept, left, width);
  } else {
    for (let step = 0; step < kept; step++) {
      const row = rowsUp > 0 ? top + step : bottom - step;
      copyCells(row + rowsUp, row, 1, left, width);
    }
  }
  clearCells(
    { top: rowsUp > 0 ? top + kept : top, left, bottom: rowsUp > 0 ? bottom : bottom - kept, right },
    attribute,
  );
}

export function wholeRows(top: number, bottom: number): CellArea {
  return { top, left: 0, bottom, right: display.columns - 1 };
}
