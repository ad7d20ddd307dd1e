import { charge } from "../../core/clock.js";
import { enableAllPlanes, fillBox, fillRun, pixels, plot, surface } from "../../pc/video/surface.js";
import { isInView, pixelIndex, viewport } from "./viewport.js";
import { Cost, fillCost } from "../screen/costs.js";

export const SOLID = 0xffff;

const ends = { x1: 0, y1: 0, x2: 0, y2: 0 };

/** Where a line that goes from `from` to `to` on one axis is, after `part` of its `whole` run on the other. */
function interpolate(from: number, to: number, part: number, whole: number): number {
  const distance = ((to - from) * part) / whole;
  return (from + Math.sign(distance) * Math.round(Math.abs(distance))) | 0;
}

function swapEnds(): void {
  const { x1, y1 } = ends;
  ends.x1 = ends.x2;
  ends.y1 = ends.y2;
  ends.x2 = x1;
  ends.y2 = y1;
}

function sidesOutside(x: number, y: number): number {
  const { left, top, right, bottom } = viewport;
  return (x < left ? 1 : x > right ? 2 : 0) | (y < top ? 4 : y > bottom ? 8 : 0);
}

/** Moves the first end into the viewport, unless the line misses it. */
function clipFirstEnd(): boolean {
  const { x2, y2 } = ends;
  for (let sides = sidesOutside(ends.x1, ends.y1); sides !== 0; sides = sidesOutside(ends.x1, ends.y1)) {
    if (sides & sidesOutside(x2, y2)) return false;
    const { x1, y1 } = ends;
    if (sides & 3) {
      ends.x1 = sides & 1 ? viewport.left : viewport.right;
      ends.y1 = interpolate(y1, y2, ends.x1 - x1, x2 - x1);
    } else {
      ends.y1 = sides & 4 ? viewport.top : viewport.bottom;
      ends.x1 = interpolate(x1, x2, ends.y1 - y1, y2 - y1);
    }
  }
  return true;
}

/** Clipping the second end leaves the two swapped, which turns the style of a vertical line round. */
function clipEnds(): boolean {
  if (!clipFirstEnd()) return false;
  if (isInView(ends.x2, ends.y2)) return true;
  swapEnds();
  return clipFirstEnd();
}

/** Starts at the left end. BASIC's error term has 4 where Bresenham's has 2, which gives other pixels. */
function rasterize(color: number, style: number): number {
  if (ends.x2 < ends.x1) swapEnds();
  const width = ends.x2 - ends.x1;
  const height = Math.abs(ends.y2 - ends.y1);
  const major = Math.max(width, height);
  const minor = Math.min(width, height);
  const down = ends.y2 < ends.y1 ? -surface.stride : surface.stride;
  const straight = width > height ? 1 : down;
  const diagonal = down + 1;
  let at = pixelIndex(ends.x1, ends.y1);
  if (height === 0 && style === SOLID) {
    fillRun(at, width + 1, color);
  } else if (style === SOLID && surface.direct) {
    for (let left = major, error = 4 * minor - major; left >= 0; left--) {
      pixels[at] = color;
      // All ones for a straight step. A branch here would be mispredicted all along a slanted line.
      const isStraight = error >> 31;
      at = (at + diagonal + ((straight - diagonal) & isStraight)) | 0;
      error = (error + 4 * minor - ((4 * major) & ~isStraight)) | 0;
    }
  } else {
    for (let left = major, error = 4 * minor - major; left >= 0; left--) {
      if (style & 0x8000) plot(at, color);
      style = ((style << 1) | (style >> 15)) & SOLID;
      at += error >= 0 ? diagonal : straight;
      error += error >= 0 ? 4 * (minor - major) : 4 * minor;
    }
  }
  enableAllPlanes();
  charge(Cost.Statement + major * (height === 0 ? Cost.FilledPixel : Cost.LinePixel));
  return style;
}

/** Draws a clipped line, and gives the style as far as it has turned. */
export function drawLine(
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  color: number,
  style: number,
): number {
  ends.x1 = x1;
  ends.y1 = y1;
  ends.x2 = x2;
  ends.y2 = y2;
  return (isInView(x1, y1) && isInView(x2, y2)) || clipEnds() ? rasterize(color, style) : style;
}

export function drawBox(x1: number, y1: number, x2: number, y2: number, color: number, style: number): void {
  style = drawLine(x1, y2, x2, y2, color, style);
  style = drawLine(x1, y1, x2, y1, color, style);
  style = drawLine(x2, y1, x2, y2, color, style);
  drawLine(x1, y1, x1, y2, color, style);
}

function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** BASIC fails to reject a box that lies wholly left of the screen or above it, and fills the nearest edge instead. */
function isBoxHidden(x1: number, y1: number, x2: number, y2: number): boolean {
  const { left, top, right, bottom, originX, originY } = viewport;
  if (Math.max(x1, x2) + originX < 0) return false;
  if (Math.max(x1, x2) < left || Math.min(x1, x2) > right) return true;
  return Math.max(y1, y2) + originY >= 0 && (Math.max(y1, y2) < top || Math.min(y1, y2) > bottom);
}

export function drawFilledBox(x1: number, y1: number, x2: number, y2: number, color: number): void {
  if (isBoxHidden(x1, y1, x2, y2)) return;
  const left = clamp(Math.min(x1, x2), viewport.left, viewport.right);
  const top = clamp(Math.min(y1, y2), viewport.top, viewport.bottom);
  const width = clamp(Math.max(x1, x2), left, viewport.right) - left + 1;
  const height = clamp(Math.max(y1, y2), top, viewport.bottom) - top + 1;
  fillBox(pixelIndex(left, top), width, height, color);
  charge(fillCost(width, height));
}
