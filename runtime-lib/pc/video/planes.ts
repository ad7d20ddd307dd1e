// Video memory as the processor sees it through the graphics controller.

import { display, fontRam, Graphics, graphics, Sequencer, sequencer, videoRam } from "./adapter.js";
import {
  gatherBits,
  gatherPairs,
  loadNibbles,
  repeatByte,
  spreadBits,
  spreadPairs,
  storeBits,
  storeNibbles,
} from "./bit-planes.js";

const words = new DataView(videoRam.buffer, videoRam.byteOffset);
const FONT_PLANE = 4;
const READ_MODE_COMPARE = 8;

/** The four planes' bytes that were read last, with plane 0 lowest. */
let latches = 0;

/** FF in the byte of each plane whose bit is set. */
function planeBytes(planes: number): number {
  return Math.imul(Math.imul(planes & 15, 0x00204081) & 0x01010101, 0xff);
}

function loadPlanes(offset: number): number {
  if (display.mode.layout === "linear") return words.getInt32(offset * 4, true);
  const nibbles = loadNibbles(words, offset * 8);
  const lower = gatherBits(nibbles, 0) | (gatherBits(nibbles, 1) << 8);
  return lower | (gatherBits(nibbles, 2) << 16) | (gatherBits(nibbles, 3) << 24);
}

function merge(old: number, value: number, mask: number): number {
  return (old & ~mask) | (value & mask);
}

function storePlanes(offset: number, planes: number): void {
  const mapMask = sequencer[Sequencer.MapMask] & 15;
  if (display.mode.layout === "linear") {
    words.setInt32(offset * 4, merge(words.getInt32(offset * 4, true), planes, planeBytes(mapMask)), true);
    return;
  }
  const lower = spreadBits(planes & 0xff) | (spreadBits((planes >> 8) & 0xff) << 1);
  const nibbles = lower | (spreadBits((planes >> 16) & 0xff) << 2) | (spreadBits(planes >>> 24) << 3);
  storeNibbles(words, offset * 8, merge(loadNibbles(words, offset * 8), nibbles, repeatByte(mapMask * 0x11)));
}

export function readPlanes(offset: number): number {
  latches = loadPlanes(offset);
  if ((graphics[Graphics.Mode] & READ_MODE_COMPARE) === 0) {
    return (latches >> ((graphics[Graphics.ReadMap] & 3) * 8)) & 0xff;
  }
  const differences =
    (latches ^ planeBytes(graphics[Graphics.ColorCompare])) & planeBytes(graphics[Graphics.ColorDontCare]);
  return ~(differences | (differences >> 8) | (differences >> 16) | (differences >> 24)) & 0xff;
}

function combineWithLatches(planes: number, bitMask: number): number {
  const operation = (graphics[Graphics.Rotate] >> 3) & 3;
  if (operation === 1) planes &= latches;
  else if (operation === 2) planes |= latches;
  else if (operation === 3) planes ^= latches;
  return merge(latches, planes, repeatByte(bitMask));
}

function applyWriteMode(value: number): number {
  const writeMode = graphics[Graphics.Mode] & 3;
  const bitMask = graphics[Graphics.BitMask];
  if (writeMode === 1) return latches;
  if (writeMode === 2) return combineWithLatches(planeBytes(value), bitMask);
  const rotated = ((value * 0x101) >> (graphics[Graphics.Rotate] & 7)) & 0xff;
  const setReset = planeBytes(graphics[Graphics.SetReset]);
  if (writeMode === 3) return combineWithLatches(setReset, bitMask & rotated);
  const enabled = planeBytes(graphics[Graphics.EnableSetReset]);
  return combineWithLatches((repeatByte(rotated) & ~enabled) | (setReset & enabled), bitMask);
}

export function writePlanes(offset: number, value: number): void {
  storePlanes(offset, applyWriteMode(value & 0xff));
}

const BANK_BYTES = 0x2000;
const BANK_ROW_BYTES = 80;

/** The first pixel of a byte in SCREEN 1 or 2, where the odd rows lie in a second bank. */
export function interlacedPixel(offset: number): number {
  const inBank = offset % BANK_BYTES;
  const row = Math.floor(inBank / BANK_ROW_BYTES) * 2 + (offset & BANK_BYTES ? 1 : 0);
  return ((row * BANK_ROW_BYTES + (inBank % BANK_ROW_BYTES)) * 8) / display.mode.bitsPerPixel;
}

export function readInterlaced(offset: number): number {
  const at = interlacedPixel(offset);
  return display.mode.bitsPerPixel === 2
    ? gatherPairs(words.getInt32(at, true))
    : gatherBits(loadNibbles(words, at), 0);
}

export function writeInterlaced(offset: number, value: number): void {
  const at = interlacedPixel(offset);
  if (display.mode.bitsPerPixel === 2) {
    words.setInt32(at, spreadPairs(value & 0xff), true);
  } else {
    storeBits(words, at, value & 0xff, 1);
  }
}

/** In text mode, programs reach the glyphs by mapping plane 2 to A000h. */
export function readFontPlane(offset: number): number {
  return graphics[Graphics.ReadMap] === 2 ? fontRam[offset] : 0;
}

export function writeFontPlane(offset: number, value: number): void {
  if (sequencer[Sequencer.MapMask] & FONT_PLANE) fontRam[offset] = value;
}
