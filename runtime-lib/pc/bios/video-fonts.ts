// INT 10h's functions for fonts.
import { setVector, vectorOf } from "../bios-data.js";
import type { FarAddress } from "../memory.js";
import { display, GLYPH_SLOT_BYTES, Sequencer, sequencer, visibleScanLines } from "../video/adapter.js";
import { setTextGrid } from "../video/bios.js";
import {
  FONT_VECTOR,
  loadTextGlyphs,
  ROM_FONT_OFFSETS,
  UPPER_FONT_VECTOR,
  VIDEO_ROM_SEGMENT,
} from "../video/fonts.js";
import { answer, chosenBy, type Functions, inEs, registers } from "./registers.js";
import { client } from "./client.js";

const [FONT_INTERRUPT, UPPER_FONT_INTERRUPT] = [FONT_VECTOR / 4, UPPER_FONT_VECTOR / 4];
const RECALCULATES = 0x10;
const MAX_ROWS = 100;

function romFont(height: number, firstGlyph = 0): FarAddress {
  return { segment: VIDEO_ROM_SEGMENT, offset: ROM_FONT_OFFSETS[height] + firstGlyph * height };
}

const userFont = (): FarAddress => ({ segment: registers.es, offset: registers.bp });

function fitRows(height: number): void {
  const { layout, height: pixelRows } = display.mode;
  const cellHeight = Math.min(Math.max(height, 1), GLYPH_SLOT_BYTES);
  const rows = Math.min(
    Math.floor((layout === "text" ? visibleScanLines() : pixelRows) / cellHeight),
    MAX_ROWS,
  );
  const isNewGrid = rows !== display.rows;
  setTextGrid(rows, cellHeight);
  if (isNewGrid) client.textGridChanged();
}

function loadTextFont(address: number, height: number, first: number, count: number): void {
  if (display.mode.layout !== "text") return;
  loadTextGlyphs(address, Math.min(height, GLYPH_SLOT_BYTES), first, Math.min(count, 256), registers.bl);
  if (registers.al & RECALCULATES) fitRows(height);
}

function setGraphicsFont(font: FarAddress, height: number): void {
  setVector(FONT_INTERRUPT, font);
  if (display.mode.layout !== "text") fitRows(height);
}

const loadUserFont = (): void => loadTextFont(inEs(registers.bp), registers.bh, registers.dx, registers.cx);

function romFunctions(number: number, graphicsNumber: number, height: number): Functions {
  const load = (): void => loadTextFont(VIDEO_ROM_SEGMENT * 16 + ROM_FONT_OFFSETS[height], height, 0, 256);
  return {
    [number]: load,
    [number + RECALCULATES]: load,
    [graphicsNumber]: () => setGraphicsFont(romFont(height), height),
  };
}

function locateFont(): void {
  const vectors = [UPPER_FONT_INTERRUPT, FONT_INTERRUPT].map(vectorOf);
  const font =
    [...vectors, romFont(14), romFont(8), romFont(8, 128), romFont(14)][registers.bh] ?? romFont(16);
  answer({ es: font.segment, bp: font.offset, cx: display.cellHeight, dl: display.rows - 1 });
}

export const fontService = chosenBy("al", 0x10, {
  ...romFunctions(0x01, 0x22, 14),
  ...romFunctions(0x02, 0x23, 8),
  ...romFunctions(0x04, 0x24, 16),
  0x00: loadUserFont,
  0x03: () => void (sequencer[Sequencer.FontSelect] = registers.bl),
  0x10: loadUserFont,
  0x20: () => setVector(UPPER_FONT_INTERRUPT, userFont()),
  0x21: () => setGraphicsFont(userFont(), registers.cx),
  0x30: locateFont,
});
