// What the video BIOS does for BASIC and for INT 10h: modes, pages and cursors, and its notes about them in low memory.

import { ram, ramView } from "../memory.js";
import { onPowerOn } from "../../core/power.js";
import {
  attributes,
  Crtc,
  crtc,
  dac,
  display,
  GRAPHICS_WINDOW,
  setCrtcAddress,
  TEXT_WINDOW,
  videoRam,
} from "./adapter.js";
import { installRomFonts, selectRomFont } from "./fonts.js";
import { mapVideoMemory } from "./memory-map.js";
import { loadModeRegisters } from "./mode-registers.js";
import { textMode, type VideoMode } from "./modes.js";
import { resetVideoPorts } from "./ports.js";
import { selectSurface } from "./surface.js";
import { EGA_REGISTERS, egaPalette } from "./default-palettes.js";

export const BiosData = {
  Mode: 0x449,
  Columns: 0x44a,
  PageBytes: 0x44c,
  PageStart: 0x44e,
  Cursors: 0x450,
  CursorShape: 0x460,
  VisiblePage: 0x462,
  CrtcPort: 0x463,
  LastRow: 0x484,
  CellHeight: 0x485,
} as const;

/** The port of the CRT controller, then the CGA's mode and colour registers. */
const CRTC_NOTES = [0xd4, 0x03, 0x29, 0x30];
/** The card's memory size, switches and features. */
const CARD_NOTES = [0x60, 0x09, 0x51, 0x0b];
const TEXT_BYTES = 0x8000;
const BLANK_CELL = 0x0720;
export const CURSOR_HIDDEN = 0x20;

/** Text memory, with the character in the low byte of each cell and its attribute in the high one. */
export const textCells = new Uint16Array(ram.buffer, TEXT_WINDOW, TEXT_BYTES / 2);

function clearVideoMemory({ layout }: VideoMode): void {
  if (layout === "text") {
    textCells.fill(BLANK_CELL);
  } else {
    videoRam.fill(0);
    ram.fill(0, GRAPHICS_WINDOW, TEXT_WINDOW + TEXT_BYTES);
  }
}

/** Changes the height of text cells, as loading a font does. */
export function setTextGrid(rows: number, cellHeight: number): void {
  display.rows = rows;
  display.cellHeight = cellHeight;
  ram[BiosData.LastRow] = rows - 1;
  ram.set([cellHeight, 0, ...CARD_NOTES], BiosData.CellHeight);
  if (display.mode.layout === "text")
    crtc[Crtc.MaxScanLine] = (crtc[Crtc.MaxScanLine] & ~31) | (cellHeight - 1);
}

/** Sets a mode with its default colours and font. */
export function setVideoMode(mode: VideoMode, rows = mode.rowChoices[0], keepsMemory = false): void {
  display.mode = mode;
  display.columns = mode.width / 8;
  setTextGrid(rows, Math.floor(mode.height / rows));
  loadModeRegisters();
  selectRomFont(display.cellHeight);
  if (!keepsMemory) clearVideoMemory(mode);
  mapVideoMemory();
  ram[BiosData.Mode] = mode.biosMode;
  ramView.setUint16(BiosData.Columns, display.columns, true);
  ramView.setUint16(BiosData.PageBytes, mode.pageBytes, true);
  ram.fill(0, BiosData.Cursors, BiosData.CursorShape);
  ram.set(CRTC_NOTES, BiosData.CrtcPort);
  setCursorShape(CURSOR_HIDDEN | 7, 7);
  selectPages(0, 0);
}

/**
 * In SCREEN 11 and 12 the BIOS sends attributes through an EGA's palette, and only SCREEN and a bare PALETTE undo that.
 * So after WIDTH, changing colours 6 and 8 to 15 shows nothing.
 */
export function loadBiosColors(): void {
  const { layout, height, registers } = display.mode;
  if (layout !== "planar" || height < 480) return;
  attributes.set(registers.map((register) => EGA_REGISTERS[register]));
  dac.set(egaPalette());
}

export function selectPages(active: number, visible: number): void {
  const start = visible * display.mode.pageBytes;
  display.activePage = active;
  display.visiblePage = ram[BiosData.VisiblePage] = visible;
  ramView.setUint16(BiosData.PageStart, start, true);
  setCrtcAddress(Crtc.StartHigh, display.mode.layout === "text" ? start / 2 : start);
  selectSurface();
}

export function copyPage(source: number, destination: number): void {
  const { layout, pageBytes, width, height } = display.mode;
  if (layout === "text") {
    const cells = pageBytes / 2;
    textCells.copyWithin(destination * cells, source * cells, (source + 1) * cells);
  } else if (layout === "planar") {
    const start = source * pageBytes * 8;
    videoRam.copyWithin(destination * pageBytes * 8, start, start + width * height);
  }
}

/** Rows and columns count from 0 here. */
export function setBiosCursor(page: number, row: number, column: number): void {
  ram[BiosData.Cursors + page * 2] = column;
  ram[BiosData.Cursors + page * 2 + 1] = row;
}

export function biosCursorRow(page: number): number {
  return ram[BiosData.Cursors + page * 2 + 1];
}

export function biosCursorColumn(page: number): number {
  return ram[BiosData.Cursors + page * 2];
}

/** Takes scan lines of a CGA's cell of eight, which the BIOS stretches to the real one. */
export function setCursorShape(start: number, end: number): void {
  const { cellHeight } = display;
  const stretch = (line: number): number => (line < 8 ? Math.floor(((line + 1) * cellHeight - 1) / 8) : line);
  ram.set([end, start], BiosData.CursorShape);
  crtc[Crtc.CursorStart] = (start & CURSOR_HIDDEN) | Math.max(0, stretch(start & 31) - 1);
  crtc[Crtc.CursorEnd] = stretch(end & 31);
}

function startCard(): void {
  installRomFonts();
  resetVideoPorts();
  setVideoMode(textMode(80, 25));
}

startCard();
onPowerOn(startCard);
