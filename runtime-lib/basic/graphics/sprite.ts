// An image is a word of its width in bits for each plane, a word of its height, and its packed rows.

import { illegalCall } from "../../core/errors.js";
import { charge } from "../../core/clock.js";
import { display } from "../../pc/video/adapter.js";
import { repeatByte } from "../../pc/video/bit-planes.js";
import {
  enableAllPlanes,
  fetchRun,
  flushRun,
  isInMemory,
  pixels,
  pixelView,
  surface,
} from "../../pc/video/surface.js";
import { packRow, unpackRows } from "./packed-rows.js";
import { isInView, isUpsideDown, pixelIndex, viewport } from "./viewport.js";
import { Cost, planarCost } from "../screen/costs.js";

/** How PUT combines an image with the screen. */
export type PutVerb = "pset" | "preset" | "and" | "or" | "xor";

const HEADER_BYTES = 4;
/** Few enough to stay in the processor's cache from one column to the next. */
const BAND_ROWS = 32;
/** Room for the largest screen. */
const unpacked = new DataView(new ArrayBuffer(640 * 480));
const views = new WeakMap<Uint8Array, DataView>();

function viewOf(bytes: Uint8Array): DataView {
  let view = views.get(bytes);
  if (!view) views.set(bytes, (view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)));
  return view;
}

/** Copies rows of the screen into an image. It goes down columns, since a sprite's rows are only a few words. */
function copyBand(
  at: number,
  down: number,
  image: DataView,
  to: number,
  width: number,
  height: number,
): void {
  const end = to + width * height;
  let x = 0;
  for (; x + 4 <= width; x += 4) {
    for (let source = at + x, target = to + x; target < end; target = (target + width) | 0) {
      image.setInt32(target, pixelView.getInt32(source, true), true);
      source = (source + down) | 0;
    }
  }
  for (; x < width; x++) {
    for (let source = at + x, target = to + x; target < end; target += width, source += down) {
      image.setUint8(target, pixels[source]);
    }
  }
}

/**
 * Every verb is `(screen & image & both) ^ (screen & kept) ^ (image & added) ^ inverted` for some four masks,
 * so one loop without branches serves them all.
 */
function combineBand(
  image: DataView,
  from: number,
  rowBytes: number,
  at: number,
  down: number,
  width: number,
  height: number,
  verb: PutVerb,
): void {
  const both = verb === "and" || verb === "or" ? -1 : 0;
  const kept = verb === "or" || verb === "xor" ? -1 : 0;
  const added = verb === "and" ? 0 : -1;
  const inverted = verb === "preset" ? repeatByte(surface.maxColor) : 0;
  const end = from + rowBytes * height;
  let x = 0;
  for (; x + 4 <= width; x += 4) {
    for (let source = from + x, target = at + x; source < end; source = (source + rowBytes) | 0) {
      const four = image.getInt32(source, true);
      const old = pixelView.getInt32(target, true);
      pixelView.setInt32(target, (old & ((four & both) ^ kept)) ^ (four & added) ^ inverted, true);
      target = (target + down) | 0;
    }
  }
  for (; x < width; x++) {
    for (let source = from + x, target = at + x; source < end; source = (source + rowBytes) | 0) {
      const one = image.getUint8(source);
      pixels[target] = (pixels[target] & ((one & both) ^ kept)) ^ (one & added) ^ inverted;
      target = (target + down) | 0;
    }
  }
}

function crossesZero(first: number, length: number): boolean {
  return first < 0 && first + length > 0;
}

/**
 * Stores a rectangle in `bytes` from `start` on. Like BASIC, it clips nothing: past the right edge it reads on into the
 * next row. Corners on both sides of the screen's left or top edge make a rectangle too large for any array.
 */
export function readSprite(
  left: number,
  top: number,
  width: number,
  height: number,
  bytes: Uint8Array,
  start: number,
): void {
  const { bitsPerPixel, planes } = display.mode;
  const rowBytes = ((width * bitsPerPixel + 7) >> 3) * planes;
  const isTorn = crossesZero(left + viewport.originX, width) || crossesZero(top + viewport.originY, height);
  if (isTorn || start + HEADER_BYTES + rowBytes * height > bytes.length) illegalCall();
  enableAllPlanes();
  const image = viewOf(bytes);
  const { stride } = surface;
  image.setUint16(start, width * bitsPerPixel, true);
  image.setUint16(start + 2, height, true);
  const down = isUpsideDown() ? -stride : stride;
  const first = pixelIndex(left, down < 0 ? top + height - 1 : top);
  const isWhole = isInMemory(pixelIndex(left, top), (height - 1) * stride + width + 8);
  const band = bitsPerPixel === 8 && surface.direct && isWhole ? BAND_ROWS : 1;
  for (let row = 0; row < height; row += band) {
    const at = first + row * down;
    const to = start + HEADER_BYTES + row * rowBytes;
    if (!isInMemory(at, width + 8)) {
      bytes.fill(0, to, to + rowBytes);
      continue;
    }
    fetchRun(at, width);
    if (bitsPerPixel === 8) copyBand(at, down, image, to, width, Math.min(band, height - row));
    else packRow(pixelView, at, width, bytes, to);
  }
  charge(Cost.Statement + width * height * Cost.SpritePixel + planarCost("sprite", height));
}

/** BASIC holds only the far corner to the viewport, and under a WINDOW that grows upwards it wants a row to spare. */
function fits(left: number, top: number, width: number, height: number): boolean {
  const { originX, originY } = viewport;
  const isOnScreen = left + originX >= 0 && top + originY >= 0 && top + originY < display.mode.height;
  return (
    isOnScreen &&
    width > 0 &&
    height > 0 &&
    isInView(left + width - 1, isUpsideDown() ? top - height : top + height - 1)
  );
}

/** Draws the image in `bytes` from `start` on. Like BASIC, it trusts the header. */
export function drawSprite(left: number, top: number, bytes: Uint8Array, start: number, verb: PutVerb): void {
  if (start + HEADER_BYTES > bytes.length) illegalCall();
  const { bitsPerPixel } = display.mode;
  const image = viewOf(bytes);
  const width = (image.getUint16(start, true) / bitsPerPixel) | 0;
  const height = image.getUint16(start + 2, true);
  if (!fits(left, top, width, height)) illegalCall();
  enableAllPlanes();
  const down = isUpsideDown() ? -surface.stride : surface.stride;
  const planeBytes = (width * bitsPerPixel + 7) >> 3;
  const rowBytes = ((planeBytes * 8) / bitsPerPixel) | 0;
  const isPacked = bitsPerPixel < 8 || start + HEADER_BYTES + width * height > bytes.length;
  if (isPacked) unpackRows(bytes, start + HEADER_BYTES, planeBytes, height, unpacked);
  const first = pixelIndex(left, top);
  const band = surface.direct ? BAND_ROWS : 1;
  for (let row = 0; row < height; row += band) {
    const from = (isPacked ? 0 : start + HEADER_BYTES) + row * rowBytes;
    const at = first + row * down;
    fetchRun(at, width);
    combineBand(
      isPacked ? unpacked : image,
      from,
      rowBytes,
      at,
      down,
      width,
      Math.min(band, height - row),
      verb,
    );
    flushRun(at, width);
  }
  charge(Cost.Statement + width * height * Cost.SpritePixel + planarCost("sprite", height));
}
