// The state of the VGA card: its registers and its own memory.

import { ram } from "../memory.js";
import { textMode, type VideoMode } from "./modes.js";

export const GRAPHICS_WINDOW = 0xa0000;
export const TEXT_WINDOW = 0xb8000;

export const Sequencer = { Clocking: 1, MapMask: 2, FontSelect: 3, MemoryMode: 4 } as const;

export const Graphics = {
  SetReset: 0,
  EnableSetReset: 1,
  ColorCompare: 2,
  Rotate: 3,
  ReadMap: 4,
  Mode: 5,
  Miscellaneous: 6,
  ColorDontCare: 7,
  BitMask: 8,
} as const;

export const Crtc = {
  DisplayEnd: 1,
  VerticalTotal: 6,
  Overflow: 7,
  PresetRow: 8,
  MaxScanLine: 9,
  CursorStart: 0x0a,
  CursorEnd: 0x0b,
  StartHigh: 0x0c,
  StartLow: 0x0d,
  CursorHigh: 0x0e,
  CursorLow: 0x0f,
  RetraceStart: 0x10,
  RetraceEnd: 0x11,
  VerticalDisplayEnd: 0x12,
  Offset: 0x13,
  LineCompare: 0x18,
} as const;

export const Attribute = {
  Mode: 0x10,
  Overscan: 0x11,
  PlaneEnable: 0x12,
  Panning: 0x13,
  ColorSelect: 0x14,
} as const;

export const sequencer = new Uint8Array(8);
export const graphics = new Uint8Array(16);
export const crtc = new Uint8Array(32);
/** The first 16 are the palette registers. */
export const attributes = new Uint8Array(32);
/** Red, green and blue of 256 colours, from 0 to 63. */
export const dac = new Uint8Array(768);

/**
 * The picture in the interlaced and planar modes, at one byte for each pixel, so that drawing is the same in every
 * mode; planes.ts shows it to the processor as the card would. Text and SCREEN 13 lie in main memory instead.
 */
export const videoRam = new Uint8Array(ram.buffer, ram.length);

export const GLYPH_SLOT_BYTES = 32;
export const FONT_BYTES = 256 * GLYPH_SLOT_BYTES;
/** Plane 2 in text mode: eight blocks of the glyphs that cells show. */
export const fontRam = new Uint8Array(8 * FONT_BYTES);

/** The mode that the BIOS set last, with its text grid. */
export const display: {
  mode: VideoMode;
  columns: number;
  rows: number;
  cellHeight: number;
  activePage: number;
  visiblePage: number;
  dacMask: number;
  miscellaneousOutput: number;
} = {
  mode: textMode(80, 25),
  columns: 80,
  rows: 25,
  cellHeight: 16,
  activePage: 0,
  visiblePage: 0,
  dacMask: 0xff,
  miscellaneousOutput: 0,
};

const CHAIN_FOUR = 8;

/** Whether SCREEN 13 has been turned into Mode X. */
export function isUnchained(): boolean {
  return display.mode.layout === "linear" && (sequencer[Sequencer.MemoryMode] & CHAIN_FOUR) === 0;
}

/** A vertical position of the CRT controller, whose ninth and tenth bits lie in the overflow register. */
export function verticalRegister(index: number, ninthBit: number, tenthBit: number): number {
  const overflow = crtc[Crtc.Overflow];
  return crtc[index] | (((overflow >> ninthBit) & 1) << 8) | (((overflow >> tenthBit) & 1) << 9);
}

export function visibleScanLines(): number {
  return verticalRegister(Crtc.VerticalDisplayEnd, 1, 6) + 1;
}

/** Stores a 16-bit address in a pair of registers of the CRT controller. */
export function setCrtcAddress(highIndex: number, address: number): void {
  crtc[highIndex] = address >> 8;
  crtc[highIndex + 1] = address;
}

export function crtcAddress(highIndex: number): number {
  return (crtc[highIndex] << 8) | crtc[highIndex + 1];
}
