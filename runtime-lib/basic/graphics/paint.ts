// PAINT works span by span, and goes on from a span only if it changed it. Programs see that, so it is kept.

import { charge } from "../../core/clock.js";
import { Sequencer, sequencer } from "../../pc/video/adapter.js";
import { repeatByte } from "../../pc/video/bit-planes.js";
import {
  enableAllPlanes,
  fetchRun,
  fillRun,
  flushRun,
  isInMemory,
  pixels,
  pixelView,
  surface,
} from "../../pc/video/surface.js";
import { type Tile, TILE_ROW_BYTES } from "./tile.js";
import { isInView, pen, pixelIndex, viewport } from "./viewport.js";
import { Cost, planarCost } from "../screen/costs.js";

/** Spans whose neighbours are yet to be looked at: left, right, row and direction of each. */
let pending = new Int32Array(1024);
let pendingLength = 0;
let paintedPixels = 0;

const job: { origin: number; color: number; border: number; tile: Tile | undefined } = {
  origin: 0,
  color: 0,
  border: 0,
  tile: undefined,
};
/** Spans of a tile that were passed without a change, so that none is passed twice. */
const passedSpans = new Set<number>();

function schedule(left: number, right: number, y: number, direction: number): void {
  if (y < viewport.top || y > viewport.bottom || left > right) return;
  if (pendingLength === pending.length) {
    const larger = new Int32Array(pending.length * 2);
    larger.set(pending);
    pending = larger;
  }
  pending[pendingLength++] = left;
  pending[pendingLength++] = right;
  pending[pendingLength++] = y;
  pending[pendingLength++] = direction;
}

function tileSpan(tile: Tile, start: number, end: number): boolean {
  const { stride } = surface;
  const corner = job.origin - viewport.originOffset;
  const row = Math.floor((start - corner) / stride) % tile.height;
  const pattern = tile.pixels;
  const first = row * TILE_ROW_BYTES;
  let changes = 0;
  let at = start;
  for (; at + 4 <= end; at += 4) {
    const four = pattern.getInt32(first + ((at - corner) & 7), true);
    changes |= pixelView.getInt32(at, true) ^ four;
    pixelView.setInt32(at, four, true);
  }
  for (; at < end; at++) {
    const one = pattern.getUint8(first + ((at - corner) & 7));
    changes |= pixelView.getUint8(at) ^ one;
    pixelView.setUint8(at, one);
  }
  flushRun(start, end - start);
  if (changes !== 0) return true;
  const span = start * stride + end - start;
  if (!tile.isBackground[row] || passedSpans.has(span)) return false;
  passedSpans.add(span);
  return true;
}

/** The first border pixel from `at` on, or `end`. It looks at four pixels at once. */
function findBorder(at: number, end: number): number {
  const { border } = job;
  const borders = repeatByte(border);
  for (; at + 4 <= end; at += 4) {
    const others = pixelView.getInt32(at, true) ^ borders;
    if (((others - 0x01010101) & ~others & 0x80808080) !== 0) break;
  }
  while (at < end && pixels[at] !== border) at++;
  return at;
}

/** Paints the pixels from `start` up to `end`, and tells whether to go on from them. */
function paintSpan(start: number, end: number): boolean {
  paintedPixels += end - start;
  if (job.tile) return tileSpan(job.tile, start, end);
  const { color } = job;
  let at = start;
  while (at < end && pixels[at] === color) at++;
  if (at === end) return false;
  fillRun(start, end - start, color);
  if (!surface.direct) pixels.fill(color, start, end);
  return true;
}

/** Paints every span of a row that touches the stretch from `left` to `right`. */
function paintRow(left: number, right: number, y: number, direction: number): void {
  const { stride } = surface;
  const { border } = job;
  const row = job.origin + y * stride;
  const first = row + viewport.left;
  const last = row + viewport.right;
  for (let at = row + left; at <= row + right; at++) {
    if (pixels[at] === border) continue;
    let start = at;
    while (start > first && pixels[start - 1] !== border) start--;
    at = findBorder(at, last + 1);
    const goesOn = paintSpan(start, at);
    if (direction === 0) {
      schedule(start - row, at - row - 1, y + 1, 1);
      schedule(start - row, at - row - 1, y - 1, -1);
    } else if (goesOn) {
      schedule(start - row, at - row - 1, y + direction, direction);
      schedule(start - row, left - 2, y - direction, -direction);
      schedule(right + 2, at - row - 1, y - direction, -direction);
    }
  }
}

/** Fills outwards from the graphics cursor up to the border colour, with a tile if there is one. */
export function floodFill(color: number, border: number, tile?: Tile): void {
  const viewEnd = pixelIndex(viewport.right, viewport.bottom) + 1;
  if (!isInView(pen.x, pen.y) || !isInMemory(viewEnd, 0)) return;
  const planes = surface.isLinear || surface.direct ? undefined : sequencer[Sequencer.MapMask];
  enableAllPlanes();
  job.origin = pixelIndex(0, 0);
  job.color = color;
  job.border = border;
  job.tile = tile;
  fetchRun(job.origin, viewEnd - job.origin);
  const seed = pixelIndex(pen.x, pen.y);
  const firstRun =
    planes === undefined
      ? undefined
      : pixels.slice(seed, findBorder(seed, pixelIndex(viewport.right, pen.y) + 1));
  paintedPixels = pendingLength = 0;
  paintRow(pen.x, pen.x, pen.y, 0);
  while (pendingLength > 0) {
    const at = (pendingLength -= 4);
    paintRow(pending[at], pending[at + 1], pending[at + 2], pending[at + 3]);
  }
  // The run from the starting point to the right obeys a map mask that the program left.
  if (planes !== undefined)
    firstRun?.forEach((old, x) => (pixels[seed + x] ^= (pixels[seed + x] ^ old) & ~planes));
  if (tile) passedSpans.clear();
  charge(Cost.Statement + paintedPixels * Cost.PaintedPixel + planarCost("paint", Math.sqrt(paintedPixels)));
}
