import { ram, ramView } from "../memory.js";
import { display, FONT_BYTES, fontRam, GLYPH_SLOT_BYTES, Sequencer, sequencer } from "./adapter.js";
import { FONT_8X14, FONT_8X16, FONT_8X8 } from "./font-data.js";

export const VIDEO_ROM_SEGMENT = 0xc000;
/** Where each font lies in the card's ROM, by its height. */
export const ROM_FONT_OFFSETS: Readonly<Record<number, number>> = { 8: 0x0100, 14: 0x0900, 16: 0x1700 };
/** The first 128 glyphs of the 8x8 font, where the first PC had them. */
const PC_FONT_ADDRESS = 0xffa6e;
const HALF_FONT_BYTES = 128 * 8;

/** The interrupt vectors that point to the font of the graphics modes, and to the upper half of a CGA's. */
export const FONT_VECTOR = 0x43 * 4;
export const UPPER_FONT_VECTOR = 0x1f * 4;

const ROM_FONTS = new Map(
  (
    [
      [8, FONT_8X8],
      [14, FONT_8X14],
      [16, FONT_8X16],
    ] as const
  ).map(([height, base64]) => [height, Uint8Array.fromBase64(base64)]),
);

function romFontAddress(height: number): number {
  return VIDEO_ROM_SEGMENT * 16 + ROM_FONT_OFFSETS[height];
}

function pointToRom(vector: number, offset: number): void {
  ramView.setUint16(vector, offset, true);
  ramView.setUint16(vector + 2, VIDEO_ROM_SEGMENT, true);
}

function vectorTarget(vector: number): number {
  return ramView.getUint16(vector + 2, true) * 16 + ramView.getUint16(vector, true);
}

export function installRomFonts(): void {
  fontRam.fill(0);
  for (const [height, font] of ROM_FONTS) ram.set(font, romFontAddress(height));
  ram.copyWithin(PC_FONT_ADDRESS, romFontAddress(8), romFontAddress(8) + HALF_FONT_BYTES);
  pointToRom(UPPER_FONT_VECTOR, ROM_FONT_OFFSETS[8] + HALF_FONT_BYTES);
}

function fontBlock(block: number): Uint8Array {
  const start = ((block & 3) * 2 + ((block >> 2) & 1)) * FONT_BYTES;
  return fontRam.subarray(start, start + FONT_BYTES);
}

/** A copy of the glyphs that cells show. If those with a bright colour have others, they follow. */
export function shownFonts(): Uint8Array {
  const select = sequencer[Sequencer.FontSelect];
  const [dim, bright] = [(select & 3) | ((select >> 2) & 4), ((select >> 2) & 3) | ((select >> 3) & 4)];
  const fonts = new Uint8Array(dim === bright ? FONT_BYTES : 2 * FONT_BYTES);
  fonts.set(fontBlock(dim));
  if (dim !== bright) fonts.set(fontBlock(bright), FONT_BYTES);
  return fonts;
}

/** Copies `count` glyphs of `height` rows from main memory into one of text mode's fonts, from glyph `first` on. */
export function loadTextGlyphs(
  address: number,
  height: number,
  first: number,
  count: number,
  block = 0,
): void {
  const font = fontBlock(block);
  for (let glyph = 0; glyph < count; glyph++) {
    const slot = (first + glyph) * GLYPH_SLOT_BYTES;
    for (let row = 0; row < height; row++) font[slot + row] = ram[address + glyph * height + row];
  }
}

export function selectRomFont(height: number): void {
  pointToRom(FONT_VECTOR, ROM_FONT_OFFSETS[height]);
  if (display.mode.layout === "text") loadTextGlyphs(romFontAddress(height), height, 0, 256);
}

/** Where a glyph of the graphics modes lies in main memory. Programs bring their own by changing the vectors. */
export function glyphAddress(code: number): number {
  if (code >= 128 && display.mode.layout === "interlaced")
    return vectorTarget(UPPER_FONT_VECTOR) + (code - 128) * 8;
  return vectorTarget(FONT_VECTOR) + code * display.cellHeight;
}
