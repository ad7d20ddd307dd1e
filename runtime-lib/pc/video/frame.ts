// The visible screen, for hosts: snapshots, their pixels and their text.

import { glyphOf } from "../../core/code-page.js";
import {
  Attribute,
  attributes,
  Crtc,
  crtc,
  dac,
  display,
  FONT_BYTES,
  GLYPH_SLOT_BYTES,
  Sequencer,
  sequencer,
} from "./adapter.js";
import { biosCursorColumn, biosCursorRow, CURSOR_HIDDEN } from "./bios.js";
import { colorBands } from "./color-bands.js";
import { shownFonts } from "./fonts.js";
import { BLINK_REGISTERS } from "./modes.js";
import { frameHeight, frameWidth, scanCells, scanLinesPerRow, scanPixels } from "./scan-out.js";
import type { Frame } from "../../core/frame.js";

export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8ClampedArray<ArrayBuffer>;
}

export interface RenderOptions {
  /** Draws the cursor, if the program shows one. */
  readonly cursor?: boolean;
  /** Hides blinking text and shows the other shades of SCREEN 10, as during half of each blink. */
  readonly blink?: boolean;
}

const SCREEN_OFF = 0x20;
const BLINK_ENABLED = 8;
const SELECT_MIDDLE_BITS = 0x80;
const OPAQUE = 0xff << 24;

function dacEntryOf(pixel: number): number {
  if (display.mode.layout === "linear") return pixel;
  const register = attributes[pixel & attributes[Attribute.PlaneEnable] & 15] & 63;
  const select = attributes[Attribute.ColorSelect] << 4;
  const selectedBits = attributes[Attribute.Mode] & SELECT_MIDDLE_BITS ? 0xf0 : 0xc0;
  return (register & ~selectedBits) | (select & selectedBits);
}

function colorsWith(levelsOf: Uint8Array): Int32Array {
  const colors = new Int32Array(display.mode.layout === "linear" ? 256 : 16).fill(OPAQUE);
  if (sequencer[Sequencer.Clocking] & SCREEN_OFF) return colors;
  for (let pixel = 0; pixel < colors.length; pixel++) {
    const at = (dacEntryOf(pixel) & display.dacMask) * 3;
    const levels = levelsOf[at] | (levelsOf[at + 1] << 8) | (levelsOf[at + 2] << 16);
    colors[pixel] |= (levels << 2) | ((levels >> 4) & 0x030303);
  }
  return colors;
}

function currentRowColors(height: number): Int32Array[] | undefined {
  const bands = colorBands();
  if (!bands) return undefined;
  const linesPerRow = display.mode.layout === "text" ? 1 : scanLinesPerRow();
  const rows: Int32Array[] = [];
  for (const band of bands) {
    const colors = colorsWith(band.dac);
    while (rows.length < Math.min(height, band.endLine / linesPerRow)) rows.push(colors);
  }
  return rows;
}

function currentCursor(): number[] {
  const { visiblePage } = display;
  const cell = [biosCursorColumn(visiblePage), biosCursorRow(visiblePage)];
  return crtc[Crtc.CursorStart] & CURSOR_HIDDEN
    ? []
    : [...cell, crtc[Crtc.CursorStart], crtc[Crtc.CursorEnd] & 31];
}

/** Takes a snapshot, which is a single copy of the visible page. */
export function captureFrame(): Frame {
  const isText = display.mode.layout === "text";
  const width = frameWidth();
  const height = frameHeight();
  const cellHeight = isText ? scanLinesPerRow() : display.cellHeight;
  const firstLine = isText ? crtc[Crtc.PresetRow] & 31 : 0;
  const rows = Math.ceil((height + firstLine) / cellHeight);
  const contents = new Uint8Array(isText ? (width / 8) * rows * 2 : width * height);
  if (isText) scanCells(new Uint16Array(contents.buffer), width / 8);
  else scanPixels(contents, width);
  const font = isText ? shownFonts() : undefined;
  const blinks = isText ? (attributes[Attribute.Mode] & BLINK_ENABLED) !== 0 : display.mode.screen === 10;
  const cursor = isText ? currentCursor() : [];
  const [colors, rowColors] = [colorsWith(dac), currentRowColors(height)];
  return { width, height, contents, colors, rowColors, font, cellHeight, firstLine, blinks, cursor };
}

function renderText(frame: Frame, font: Uint8Array, hidesBlinking: boolean, target: Int32Array): void {
  const { width, height, contents, cellHeight, firstLine, blinks } = frame;
  const brightFont = font.length - FONT_BYTES;
  for (let y = 0, at = 0; y < height; y++) {
    const colors = frame.rowColors?.[y] ?? frame.colors;
    const line = (y + firstLine) % cellHeight;
    let cell = Math.floor((y + firstLine) / cellHeight) * (width / 4);
    for (let x = 0; x < width; x += 8, cell += 2) {
      const attribute = contents[cell + 1];
      const isBlinking = blinks && attribute >= 0x80;
      const foreground = colors[attribute & 15];
      const background = colors[(attribute >> 4) & (isBlinking ? 7 : 15)];
      const glyph = (attribute & 8 ? brightFont : 0) + contents[cell] * GLYPH_SLOT_BYTES;
      const bits = isBlinking && hidesBlinking ? 0 : font[glyph + line];
      for (let bit = 0x80; bit > 0; bit >>= 1) target[at++] = bits & bit ? foreground : background;
    }
  }
}

function renderPixels(frame: Frame, showsOtherShades: boolean, target: Int32Array): void {
  const { width, height, contents } = frame;
  const mask = frame.colors.length - 1;
  const shift = showsOtherShades && frame.blinks ? BLINK_REGISTERS : 0;
  for (let y = 0, at = 0; y < height; y++) {
    const colors = frame.rowColors?.[y] ?? frame.colors;
    for (const end = at + width; at < end; at++) target[at] = colors[(contents[at] | shift) & mask];
  }
}

function renderCursor({ width, contents, colors, cellHeight, cursor }: Frame, target: Int32Array): void {
  const [column, row, firstLine, lastLine] = cursor;
  if (column * 8 >= width) return;
  const color = colors[contents[(row * (width / 8) + column) * 2 + 1] & 15];
  for (let line = firstLine; line <= Math.min(lastLine, cellHeight - 1); line++) {
    const at = (row * cellHeight + line) * width + column * 8;
    target.fill(color, at, at + 8);
  }
}

/** The pixels of a frame at the mode's own size: 640 by 400 for text of 80 by 25. */
export function renderFrame(frame: Frame = captureFrame(), options: RenderOptions = {}): Picture {
  const { width, height, font } = frame;
  const target = new Int32Array(width * height);
  if (font) renderText(frame, font, options.blink === true, target);
  else renderPixels(frame, options.blink === true, target);
  if (options.cursor && frame.cursor.length > 0) renderCursor(frame, target);
  return { width, height, rgba: new Uint8ClampedArray(target.buffer) };
}

/** The rows of a text screen without their trailing spaces, or nothing in a graphics mode. */
export function screenText(
  { width, height, cellHeight, contents, font }: Frame = captureFrame(),
): string | undefined {
  if (!font) return undefined;
  const columns = width / 8;
  const characterAt = (cell: number): string => (contents[cell * 2] < 32 ? " " : glyphOf(contents[cell * 2]));
  const rowAt = (row: number): string =>
    Array.from({ length: columns }, (_, column) => characterAt(row * columns + column)).join("");
  return Array.from({ length: Math.floor(height / cellHeight) }, (_, row) => rowAt(row).trimEnd()).join("\n");
}
