// Single pixels. The common case has functions of its own, small enough for the engine to inline into a program's loops.

import { enableAllPlanes, fetchRun, notePixelOffset, plot, surface, surfaceOrigin } from "../surface.js";
import {
  isInView,
  movePen,
  pen,
  pixelIndex,
  pixelX,
  pixelY,
  requireGraphics,
  takeColor,
  viewport,
} from "./viewport.js";

/** The offset of a point that needs no rounding, scaling or clipping while the card takes pixels as they are, or -1. */
function plainOffset(x: number, y: number): number {
  const view = viewport;
  const isPlain = x >>> 0 === x && y >>> 0 === y && x < view.plainWidth && y <= view.bottom && surface.direct;
  return isPlain ? (y * surface.stride + x) | 0 : -1;
}

/** Does nothing and gives false unless the point and the colour can be taken as they are. */
export function setPlainPixel(x: number, y: number, color: number): boolean {
  const offset = plainOffset(x, y);
  if (offset < 0 || (color & surface.maxColor) !== color) return false;
  const cursor = pen;
  cursor.x = x | 0;
  cursor.y = y | 0;
  cursor.color = color | 0;
  cursor.wasMovedByDraw = false;
  notePixelOffset(offset);
  surface.pixels[surfaceOrigin() + offset] = color;
  return true;
}

export function readPixel(x: number, y: number): number {
  const offset = plainOffset(x, y);
  return offset < 0 ? readAnyPixel(x, y) : surface.pixels[surfaceOrigin() + offset] & surface.maxColor;
}

export function setPixel(
  x: number,
  y: number,
  color: number | undefined,
  options?: { step?: boolean },
): void {
  movePen(x, y, options?.step);
  const pixel = takeColor(color);
  if (!isInView(pen.x, pen.y)) return;
  const offset = viewport.originOffset + pen.y * surface.stride + pen.x;
  notePixelOffset(offset);
  plot(surfaceOrigin() + offset, pixel);
}

function readAnyPixel(x: number, y: number): number {
  requireGraphics();
  const column = pixelX(x);
  const row = pixelY(y);
  if (!isInView(column, row)) return -1;
  const at = pixelIndex(column, row);
  enableAllPlanes();
  fetchRun(at, 1);
  return surface.pixels[at] & surface.maxColor;
}
