// PSET and POINT. Each writes out the case that needs no rounding, scaling or clipping: the engine inlines only so
// much code into a program's loop, and helpers would use that up.
import { chargeWhole } from "../../core/clock.js";
import { readPixel, setPixel } from "../graphics/pixel.js";
import { pen } from "../graphics/viewport.js";
import { pixelPointer, pixels, surface, surfaceOrigin } from "../../pc/video/surface.js";
import { textState } from "../screen/text-state.js";
import type { PointOptions } from "./graphics.js";
import { Cost } from "../screen/costs.js";

const { Statement: PSET_COST, Point: POINT_COST } = Cost;

/** PSET: sets one pixel, by default to the foreground colour. */
export function pset(x: number, y: number, color?: number | PointOptions, options?: PointOptions): void {
  const page = surface;
  const column = x & 0x3ff;
  const row = y & 0x3ff;
  const pixel = ((color ??= textState.foreground) as number) & page.maxColor;
  if (
    x === column &&
    y === row &&
    color === pixel &&
    column < page.plainWidth &&
    row < page.plainHeight &&
    !options
  ) {
    const offset = row * page.stride + column;
    const cursor = pen;
    cursor.x = column;
    cursor.y = row;
    cursor.color = pixel;
    cursor.wasMovedByDraw = false;
    pixelPointer[0] = offset;
    pixels[surfaceOrigin() + offset] = pixel;
  } else {
    setPixel(x, y, color, options);
  }
  chargeWhole(PSET_COST);
}

/** PRESET: sets one pixel, by default to the background colour. */
export function preset(x: number, y: number, color: number | PointOptions = 0, options?: PointOptions): void {
  if (typeof color === "object") pset(x, y, 0, color);
  else pset(x, y, color, options);
}

/** POINT: the colour of a pixel, or -1 outside the viewport. */
export function point(x: number, y: number): number {
  const page = surface;
  chargeWhole(POINT_COST);
  return x === (x & 0x3ff) && y === (y & 0x3ff) && x < page.plainWidth && y < page.plainHeight
    ? pixels[surfaceOrigin() + y * page.stride + x] & page.maxColor
    : readPixel(x, y);
}
