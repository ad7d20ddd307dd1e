import { ram, ramView } from "../memory.js";
import { display, fontRam, GLYPH_SLOT_BYTES } from "./adapter.js";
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

const decodedFonts = new Map<number, Uint8Array>();

function decodeFont(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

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
  if (decodedFonts.size === 0) {
    decodedFonts.set(8, decodeFont(FONT_8X8)).set(14, decodeFont(FONT_8X14)).set(16, decodeFont(FONT_8X16));
  }
  for (const [height, font] of decodedFonts) ram.set(font, romFontAddress(height));
  ram.copyWithin(PC_FONT_ADDRESS, romFontAddress(8), romFontAddress(8) + HALF_FONT_BYTES);
  pointToRom(UPPER_FONT_VECTOR, ROM_FONT_OFFSETS[8] + HALF_FONT_BYTES);
}

/** Copies `count` glyphs of `height` rows from main memory into text mode's font, from glyph `first` on. */
export function loadTextGlyphs(address: number, height: number, first: number, count: number): void {
  for (let glyph = 0; glyph < count; glyph++) {
    const slot = (first + glyph) * GLYPH_SLOT_BYTES;
    for (let row = 0; row < height; row++) fontRam[slot + row] = ram[address + glyph * height + row];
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
