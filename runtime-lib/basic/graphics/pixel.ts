// Single pixels, in any mode and under any VIEW or WINDOW.

import {
  enableAllPlanes,
  fetchRun,
  notePixelOffset,
  pixels,
  plot,
  surface,
  surfaceOrigin,
} from "../../pc/video/surface.js";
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
import { textState } from "../screen/text-state.js";

export function setPixel(
  x: number,
  y: number,
  color: number | { step?: boolean },
  options?: { step?: boolean },
): void {
  if (typeof color === "object") return setPixel(x, y, textState.foreground, color);
  movePen(x, y, options?.step);
  const pixel = takeColor(color);
  if (!isInView(pen.x, pen.y)) return;
  const offset = viewport.originOffset + pen.y * surface.stride + pen.x;
  notePixelOffset(offset);
  plot(surfaceOrigin() + offset, pixel);
}

export function readPixel(x: number, y: number): number {
  requireGraphics();
  const column = pixelX(x);
  const row = pixelY(y);
  if (!isInView(column, row)) return -1;
  const at = pixelIndex(column, row);
  enableAllPlanes();
  fetchRun(at, 1);
  return pixels[at] & surface.maxColor;
}
