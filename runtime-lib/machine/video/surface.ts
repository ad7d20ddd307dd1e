// The active page as rows of one byte for each pixel. Every drawing algorithm works on this, in every mode.

import { ram, ramView, readByte, VIDEO_SEGMENT_ADDRESS, writeByte } from "../memory.js";
import { display, Graphics, graphics, isUnchained, Sequencer, sequencer, videoRam } from "./adapter.js";
import { repeatByte } from "./bit-planes.js";

const videoRamView = new DataView(videoRam.buffer);
/** BASIC's far pointer to its last pixel. Programs find it by its value, and change the segment to draw elsewhere. */
const pixelPointer = new Uint16Array(ram.buffer, VIDEO_SEGMENT_ADDRESS - 2, 2);
const ALL_PLANES = 15;
/** From this length on, the library's fill makes up for the cost of calling it. */
const LONG_RUN = 160;

export const surface: {
  pixels: Uint8Array;
  view: DataView;
  stride: number;
  maxColor: number;
  /** Where the active page starts, or -1 when a word in the default segment says so, as in SCREEN 13. */
  pageStart: number;
  /** False while the program has set the card so that a stored pixel does not simply land in `pixels`. */
  direct: boolean;
} = { pixels: videoRam, view: videoRamView, stride: 0, maxColor: 0, pageStart: 0, direct: true };

export function selectSurface(): void {
  const { mode, activePage } = display;
  const isLinear = mode.layout === "linear";
  surface.pixels = isLinear ? ram : videoRam;
  surface.view = isLinear ? ramView : videoRamView;
  surface.stride = mode.width;
  surface.maxColor = mode.maxColor;
  surface.pageStart = isLinear ? -1 : activePage * mode.pageBytes * 8;
  noteRegisterChange();
}

export function noteRegisterChange(): void {
  surface.direct = display.mode.layout !== "planar" && !isUnchained();
}

/** The index of the top left pixel, for the graphics statements. */
export function surfaceOrigin(): number {
  const start = surface.pageStart;
  return start >= 0 ? start : pixelPointer[1] << 4;
}

export function notePixelOffset(offset: number): void {
  pixelPointer[0] = offset;
}

/** BASIC's planar drawing leaves the graphics controller in its first state. */
function restoreGraphicsController(): void {
  graphics.fill(0, Graphics.SetReset, Graphics.Miscellaneous);
  graphics[Graphics.BitMask] = 0xff;
  surface.direct = (sequencer[Sequencer.MapMask] & ALL_PLANES) === ALL_PLANES;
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
  if (surface.pixels === ram) {
    writeByte(at, color);
  } else {
    restoreGraphicsController();
    const planes = sequencer[Sequencer.MapMask];
    videoRam[at] = (videoRam[at] & ~planes) | (color & planes);
  }
}

export function plot(at: number, color: number): void {
  if (surface.direct) surface.pixels[at] = color;
  else plotThroughCard(at, color);
}

/**
 * In Mode X, BASIC still draws as in SCREEN 13, a byte at a time through the card. `pixels` is then only a copy:
 * fetch a run before reading it there, and flush it after changing it.
 */
export function fetchRun(at: number, length: number): void {
  if (surface.direct || surface.pixels !== ram) return;
  for (let index = at; index < at + length; index++) ram[index] = readByte(index);
}

export function flushRun(at: number, length: number): void {
  if (surface.direct) return;
  for (let index = at; index < at + length; index++) plotThroughCard(index, surface.pixels[index]);
}

export function fillRun(at: number, length: number, color: number): void {
  const { pixels, view } = surface;
  const end = at + length;
  if (!surface.direct || length < 4) {
    for (let index = at; index < end; index++) plot(index, color);
  } else if (length < LONG_RUN) {
    const four = repeatByte(color);
    for (let index = at; index < end - 4; index += 4) view.setInt32(index, four, true);
    view.setInt32(end - 4, four, true);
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
