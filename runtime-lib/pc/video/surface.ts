// The active page as rows of one byte for each pixel. Every drawing algorithm works on this, in every mode.

import { ram, readByte, VIDEO_SEGMENT_ADDRESS, writeByte } from "../memory.js";
import {
  display,
  Graphics,
  graphics,
  GRAPHICS_WINDOW,
  isUnchained,
  Sequencer,
  sequencer,
  videoRam,
} from "./adapter.js";
import { repeatByte } from "./bit-planes.js";

/** Main memory, and the card's after it. Being constant, these cost the engine no look-up. */
export const pixels = new Uint8Array(ram.buffer);
export const pixelView = new DataView(ram.buffer);
/** BASIC's far pointer to its last pixel. Programs find it by its value, and change the segment to draw elsewhere. */
export const pixelPointer = new Uint16Array(ram.buffer, VIDEO_SEGMENT_ADDRESS - 2, 2);
const ALL_PLANES = 15;
/** From this length on, the library's fill makes up for the cost of calling it. */
const LONG_RUN = 160;

export const surface = {
  stride: 0,
  maxColor: 0,
  /** Whether it lies in main memory, as SCREEN 13 does. */
  isLinear: false,
  /** Where the active page starts in `pixels`. */
  pageStart: 0,
  /** False while the program has set the card so that a stored pixel does not simply land in `pixels`. */
  direct: true,
  /** The area in which coordinates are pixels of the screen as they are, while it is `direct`. */
  plainWidth: 0,
  plainHeight: 0,
};
let unscaledWidth = 0;

/** Says how much of the screen, from its corner, VIEW and WINDOW leave as it is. */
export function setUnscaledArea(width: number, height: number): void {
  unscaledWidth = width;
  surface.plainHeight = height;
  setDirect(surface.direct);
}

function setDirect(isDirect: boolean): void {
  surface.direct = isDirect;
  surface.plainWidth = isDirect ? unscaledWidth : 0;
}

export function selectSurface(): void {
  const { mode, activePage } = display;
  surface.isLinear = mode.layout === "linear";
  surface.stride = mode.width;
  surface.maxColor = mode.maxColor;
  surface.pageStart = surface.isLinear
    ? GRAPHICS_WINDOW
    : videoRam.byteOffset + activePage * mode.pageBytes * 8;
  noteRegisterChange();
}

export function noteRegisterChange(): void {
  setDirect(display.mode.layout !== "planar" && !isUnchained());
}

/** The index of the top left pixel, for the graphics statements. */
export function surfaceOrigin(): number {
  // The engine takes five branches to test a field for truth.
  return surface.isLinear === true ? pixelPointer[1] << 4 : surface.pageStart;
}

/** Whether a run lies in the memory that the surface is part of. */
export function isInMemory(at: number, length: number): boolean {
  return surface.isLinear
    ? at >= 0 && at + length <= ram.length
    : at >= ram.length && at + length <= pixels.length;
}

export function notePixelOffset(offset: number): void {
  pixelPointer[0] = offset;
}

/** BASIC's planar drawing leaves the graphics controller in its first state. */
function restoreGraphicsController(): void {
  graphics.fill(0, Graphics.SetReset, Graphics.Miscellaneous);
  graphics[Graphics.BitMask] = 0xff;
  setDirect((sequencer[Sequencer.MapMask] & ALL_PLANES) === ALL_PLANES);
}

/**
 * Every statement but PSET leaves all planes enabled. Lines, circles and the first row of a box do that only at their
 * end, so they obey a map mask that the program left.
 */
export function enableAllPlanes(): void {
  if (surface.direct || display.mode.layout !== "planar") return;
  sequencer[Sequencer.MapMask] = ALL_PLANES;
  restoreGraphicsController();
}

function plotThroughCard(at: number, color: number): void {
  if (surface.isLinear) {
    writeByte(at, color);
  } else {
    restoreGraphicsController();
    const planes = sequencer[Sequencer.MapMask];
    pixels[at] = (pixels[at] & ~planes) | (color & planes);
  }
}

export function plot(at: number, color: number): void {
  if (surface.direct) pixels[at] = color;
  else plotThroughCard(at, color);
}

/**
 * In Mode X, BASIC still draws as in SCREEN 13, a byte at a time through the card. `pixels` is then only a copy:
 * fetch a run before reading it there, and flush it after changing it.
 */
export function fetchRun(at: number, length: number): void {
  if (surface.direct || !surface.isLinear) return;
  for (let index = at; index < at + length; index++) ram[index] = readByte(index);
}

export function flushRun(at: number, length: number): void {
  if (surface.direct) return;
  for (let index = at; index < at + length; index++) plotThroughCard(index, pixels[index]);
}

export function fillRun(at: number, length: number, color: number): void {
  const end = at + length;
  if (!surface.direct || length < 4) {
    for (let index = at; index < end; index++) plot(index, color);
  } else if (length < LONG_RUN) {
    const four = repeatByte(color);
    for (let index = at; index < end - 4; index += 4) pixelView.setInt32(index, four, true);
    pixelView.setInt32(end - 4, four, true);
  } else {
    pixels.fill(color, at, end);
  }
}

export function fillRectangle(at: number, width: number, height: number, color: number): void {
  const { stride } = surface;
  enableAllPlanes();
  if (width === stride) fillRun(at, width * height, color);
  else for (let row = 0; row < height; row++) fillRun(at + row * stride, width, color);
}

/** As `fillRectangle`, but the first row obeys a map mask that the program left. */
export function fillBox(at: number, width: number, height: number, color: number): void {
  fillRun(at, width, color);
  fillRectangle(at + surface.stride, width, height - 1, color);
}
