// PSET and POINT. Each writes out the case that needs no rounding, scaling or clipping: the engine inlines only so
// much code into a program's loop, and helpers would use that up.
import { charge } from "../machine/clock.js";
import { Cost } from "../machine/video/costs.js";
import { readPixel, setPixel } from "../machine/video/raster/pixel.js";
import { pen, viewport } from "../machine/video/raster/viewport.js";
import { pixelPointer, pixels, surface, surfaceOrigin } from "../machine/video/surface.js";
import { textState } from "../machine/video/text-state.js";
import type { PointOptions } from "./graphics.js";

const { Statement: PSET_COST, Point: POINT_COST } = Cost;

/** PSET: sets one pixel, by default to the foreground colour. */
export function pset(x: number, y: number, color?: number, options?: PointOptions): void {
  const page = surface;
  color ??= textState.foreground;
  if (
    x === (x | 0) &&
    y === (y | 0) &&
    x >>> 0 < viewport.plainWidth >>> 0 &&
    y >>> 0 <= viewport.bottom >>> 0 &&
    color === (color & page.maxColor) &&
    page.direct === true &&
    !options
  ) {
    const offset = (y * page.stride + x) | 0;
    const cursor = pen;
    cursor.x = x | 0;
    cursor.y = y | 0;
    cursor.color = color | 0;
    cursor.wasMovedByDraw = false;
    pixelPointer[0] = offset;
    pixels[(surfaceOrigin() + offset) | 0] = color;
  } else {
    setPixel(x, y, color, options);
  }
  charge(PSET_COST);
}

/** PRESET: sets one pixel, by default to the background colour. */
export function preset(x: number, y: number, color = 0, options?: PointOptions): void {
  pset(x, y, color, options);
}

/** POINT: the colour of a pixel, or -1 outside the viewport. */
export function point(x: number, y: number): number {
  const page = surface;
  charge(POINT_COST);
  return x === (x | 0) &&
    y === (y | 0) &&
    x >>> 0 < viewport.plainWidth >>> 0 &&
    y >>> 0 <= viewport.bottom >>> 0 &&
    page.direct === true
    ? pixels[(surfaceOrigin() + y * page.stride + x) | 0] & page.maxColor
    : readPixel(x, y);
}
