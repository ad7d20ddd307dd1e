// An image is a word of its width in bits for each plane, a word of its height, and its packed rows.

import { illegalCall } from "../../../language/errors.js";
import { charge } from "../../clock.js";
import { display } from "../adapter.js";
import { repeatByte } from "../bit-planes.js";
import { Cost, planarCost } from "../costs.js";
import { enableAllPlanes, fetchRun, flushRun, surface } from "../surface.js";
import { packRow, unpackRow } from "./packed-rows.js";
import { isInView, isUpsideDown, pixelIndex, viewport } from "./viewport.js";

/** How PUT combines an image with the screen. */
export type PutVerb = "pset" | "preset" | "and" | "or" | "xor";

const HEADER_BYTES = 4;
const WIDEST_ROW = 640;
const unpacked = new DataView(new ArrayBuffer(WIDEST_ROW + 8));
const views = new WeakMap<Uint8Array, DataView>();

function viewOf(bytes: Uint8Array): DataView {
  let view = views.get(bytes);
  if (!view) views.set(bytes, (view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)));
  return view;
}

function copyRow(source: DataView, from: number, target: DataView, to: number, width: number): void {
  let x = 0;
  for (; x + 4 <= width; x += 4) target.setInt32(to + x, source.getInt32(from + x, true), true);
  for (; x < width; x++) target.setUint8(to + x, source.getUint8(from + x));
}

/**
 * Every verb is `(screen & image & both) ^ (screen & kept) ^ (image & added) ^ inverted` for some four masks,
 * so one loop without branches serves them all.
 */
const masks = { both: 0, kept: 0, added: 0, inverted: 0 };

function chooseMasks(verb: PutVerb): void {
  masks.both = verb === "and" || verb === "or" ? -1 : 0;
  masks.kept = verb === "or" || verb === "xor" ? -1 : 0;
  masks.added = verb === "and" ? 0 : -1;
  masks.inverted = verb === "preset" ? surface.maxColor : 0;
}

function combineRow(source: DataView, from: number, target: DataView, to: number, width: number): void {
  const { both, kept, added } = masks;
  const inverted = repeatByte(masks.inverted);
  let x = 0;
  for (; x + 4 <= width; x += 4) {
    const image = source.getInt32(from + x, true);
    const screen = target.getInt32(to + x, true);
    target.setInt32(to + x, (screen & ((image & both) ^ kept)) ^ (image & added) ^ inverted, true);
  }
  for (; x < width; x++) {
    const image = source.getUint8(from + x);
    target.setUint8(to + x, (target.getUint8(to + x) & ((image & both) ^ kept)) ^ (image & added) ^ inverted);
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
  const { view, stride, pixels } = surface;
  image.setUint16(start, width * bitsPerPixel, true);
  image.setUint16(start + 2, height, true);
  const down = isUpsideDown() ? -stride : stride;
  let at = pixelIndex(left, down < 0 ? top + height - 1 : top);
  for (let row = 0, to = start + HEADER_BYTES; row < height; row++, at += down, to += rowBytes) {
    if (at < 0 || at + width + 8 > pixels.length) {
      bytes.fill(0, to, to + rowBytes);
      continue;
    }
    fetchRun(at, width);
    if (bitsPerPixel === 8) copyRow(view, at, image, to, width);
    else packRow(view, at, width, bytes, to);
  }
  charge(Cost.Statement + width * height * Cost.SpritePixel + planarCost("sprite", height));
}

/** Draws the image in `bytes` from `start` on. Like BASIC, it trusts the header, and holds only the far corner to the viewport. */
export function drawSprite(left: number, top: number, bytes: Uint8Array, start: number, verb: PutVerb): void {
  if (start + HEADER_BYTES > bytes.length) illegalCall();
  const { bitsPerPixel, planes } = display.mode;
  const image = viewOf(bytes);
  const bits = image.getUint16(start, true);
  const height = image.getUint16(start + 2, true);
  const width = (bits / bitsPerPixel) | 0;
  const direction = isUpsideDown() ? -1 : 1;
  const isOnScreen = left + viewport.originX >= 0 && top + viewport.originY >= 0;
  if (
    !isOnScreen ||
    !isInView(left + width - 1, direction > 0 ? top + height - 1 : top - height) ||
    width === 0 ||
    height === 0
  )
    illegalCall();
  enableAllPlanes();
  chooseMasks(verb);
  const { view, stride, pixels } = surface;
  const planeBytes = (width * bitsPerPixel + 7) >> 3;
  let at = pixelIndex(left, top);
  let from = start + HEADER_BYTES;
  for (
    let row = 0;
    row < height && at + width <= pixels.length;
    row++, at += direction * stride, from += planeBytes * planes
  ) {
    fetchRun(at, width);
    if (bitsPerPixel === 8 && from + width <= bytes.length) {
      combineRow(image, from, view, at, width);
    } else {
      unpackRow(bytes, from, planeBytes, unpacked, 0);
      combineRow(unpacked, 0, view, at, width);
    }
    flushRun(at, width);
  }
  charge(Cost.Statement + width * height * Cost.SpritePixel + planarCost("sprite", height));
}
