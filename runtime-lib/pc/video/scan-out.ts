// Reads the picture out of video memory as the CRT controller does, with its start address, row length and split screen.

import { ram } from "../memory.js";
import {
  Attribute,
  attributes,
  Crtc,
  crtc,
  crtcAddress,
  display,
  GRAPHICS_WINDOW,
  isUnchained,
  videoRam,
  visibleScanLines,
} from "./adapter.js";
import { textCells } from "./bios.js";
import { interlacedPixel } from "./planes.js";

const PAN_ONLY_ABOVE_SPLIT = 0x20;
const chainedMemory = ram.subarray(GRAPHICS_WINDOW, GRAPHICS_WINDOW + 0x10000);
const unchainedMemory = videoRam.subarray(0, 4 * 0x10000);

export function scanLinesPerRow(): number {
  const register = crtc[Crtc.MaxScanLine];
  return ((register & 31) + 1) << (register >> 7);
}

export function frameWidth(): number {
  return (crtc[Crtc.DisplayEnd] + 1) * (display.mode.layout === "linear" ? 4 : 8);
}

export function frameHeight(): number {
  return Math.ceil(visibleScanLines() / (display.mode.layout === "text" ? 1 : scanLinesPerRow()));
}

/** The first row that comes from the start of memory again. */
function splitRow(): number {
  const ninthBit = (crtc[Crtc.Overflow] & 0x10) << 4;
  const tenthBit = (crtc[Crtc.MaxScanLine] & 0x40) << 3;
  return Math.floor((crtc[Crtc.LineCompare] | ninthBit | tenthBit) / scanLinesPerRow()) + 1;
}

/** Copies rows out of a memory whose addresses wrap round at its end. */
function copyRows<Elements extends Uint8Array | Uint16Array>(
  memory: Elements,
  start: number,
  stride: number,
  target: Elements,
  width: number,
): void {
  const rowLength = stride === width ? Math.min(target.length, memory.length) : width;
  for (let done = 0, at = start; done < target.length; done += rowLength) {
    at %= memory.length;
    const wanted = Math.min(rowLength, target.length - done);
    const beforeWrap = Math.min(wanted, memory.length - at);
    target.set(memory.subarray(at, at + beforeWrap), done);
    if (beforeWrap < wanted) target.set(memory.subarray(0, wanted - beforeWrap), done + beforeWrap);
    at += stride === width ? rowLength : stride;
  }
}

export function scanPixels(target: Uint8Array, width: number): void {
  const { layout } = display.mode;
  const address = crtcAddress(Crtc.StartHigh);
  if (layout === "interlaced") {
    copyRows(videoRam, interlacedPixel((address * 2) & 0x1fff), width, target, width);
    return;
  }
  const isLinear = layout === "linear";
  const memory = isLinear ? (isUnchained() ? unchainedMemory : chainedMemory) : videoRam;
  const pixelsPerAddress = isLinear ? 4 : 8;
  const stride = crtc[Crtc.Offset] * 2 * pixelsPerAddress;
  const panning = (attributes[Attribute.Panning] & 7) >> (isLinear ? 1 : 0);
  const split = splitRow() * width;
  copyRows(memory, address * pixelsPerAddress + panning, stride, target.subarray(0, split), width);
  const lowerPanning = attributes[Attribute.Mode] & PAN_ONLY_ABOVE_SPLIT ? 0 : panning;
  copyRows(memory, lowerPanning, stride, target.subarray(split), width);
}

export function scanCells(target: Uint16Array, columns: number): void {
  const stride = crtc[Crtc.Offset] * 2;
  const split = splitRow() * columns;
  copyRows(textCells, crtcAddress(Crtc.StartHigh), stride, target.subarray(0, split), columns);
  copyRows(textCells, 0, stride, target.subarray(split), columns);
}
