// VIEW, WINDOW and the graphics cursor: from a program's coordinates to pixels.

import { illegalCall } from "../../core/errors.js";
import { int, single, wrapInt } from "../values/numbers.js";
import { onPowerOn } from "../../core/power.js";
import { display } from "../../pc/video/adapter.js";
import { notePixelOffset, setUnscaledArea, surface, surfaceOrigin } from "../../pc/video/surface.js";
import { textState } from "../screen/text-state.js";
import { scaleToPixel, toCoordinate } from "./rounding.js";

const { fround } = Math;

/** Drawing is clipped to `left` to `right` and `top` to `bottom`, which count from the origin, as coordinates do. */
export const viewport = {
  left: 0,
  top: 0,
  right: -1,
  bottom: -1,
  /** The origin, on the screen. */
  originX: 0,
  originY: 0,
  /** The origin's distance in `pixels` from the corner of the screen. */
  originOffset: 0,
  /** The area that WINDOW spans and whose centre the cursor returns to. Under VIEW SCREEN, the whole screen. */
  width: 0,
  height: 0,
  isSet: false,
  hasWindow: false,
};

/** WINDOW. `top` is the coordinate of the top row, so `scaleY` is negative when y grows upwards. */
const world = { left: 0, top: 0, right: 0, bottom: 0, scaleX: 1, scaleY: 1, penX: 0, penY: 0 };

/** The graphics cursor in pixels from the origin, and what DRAW remembers. */
export const pen = { x: 0, y: 0, color: 0, wasMovedByDraw: false };
export const turtle = { scale: 4, degrees: 0, fractionX: 0, fractionY: 0 };

export function requireGraphics(): void {
  if (viewport.width === 0) illegalCall();
}

export function pixelX(x: number): number {
  return viewport.hasWindow ? scaleToPixel(fround(x) - world.left, world.scaleX) : toCoordinate(x);
}

export function pixelY(y: number): number {
  return viewport.hasWindow ? scaleToPixel(fround(y) - world.top, world.scaleY) : toCoordinate(y);
}

/** Under a WINDOW whose y grows upwards, GET and PUT go through an image from its bottom row. */
export function isUpsideDown(): boolean {
  return viewport.hasWindow && world.scaleY < 0;
}

export function worldX(x: number): number {
  return viewport.hasWindow ? fround(x / world.scaleX + world.left) : x;
}

export function worldY(y: number): number {
  return viewport.hasWindow ? fround(y / world.scaleY + world.top) : y;
}

/** A distance along x, in pixels. */
export function pixelLength(length: number): number {
  return int(single(length) * (viewport.hasWindow ? world.scaleX : 1));
}

/** DRAW moves the cursor in pixels only, so under WINDOW it is still where the last other statement left it. */
export function penWorldX(): number {
  return viewport.hasWindow ? world.penX : pen.x;
}

export function penWorldY(): number {
  return viewport.hasWindow ? world.penY : pen.y;
}

function movePenInWindow(x: number, y: number, isStep: boolean): void {
  const targetX = fround(isStep ? penWorldX() + fround(x) : x);
  const targetY = fround(isStep ? penWorldY() + fround(y) : y);
  world.penX = targetX;
  world.penY = targetY;
  pen.x = pixelX(targetX);
  pen.y = pixelY(targetY);
}

/** Moves the graphics cursor to a statement's point. */
export function movePen(x: number, y: number, isStep: boolean | undefined): void {
  requireGraphics();
  if (viewport.hasWindow) {
    movePenInWindow(x, y, isStep === true);
  } else {
    pen.x = wrapInt(toCoordinate(x) + (isStep ? pen.x : 0));
    pen.y = wrapInt(toCoordinate(y) + (isStep ? pen.y : 0));
  }
  pen.wasMovedByDraw = false;
}

/** A colour is cut to its low byte, then held to the highest of the mode. */
export function toColor(color: number): number {
  return Math.min(int(color) & 0xff, surface.maxColor);
}

/** Figures take a colour of -1 for none. To PSET it is the highest colour. */
export function givenColor(color: number | undefined): number | undefined {
  return color === undefined || int(color) === -1 ? undefined : color;
}

/** The colour of a statement, which DRAW goes on with. */
export function takeColor(color: number | undefined): number {
  return (pen.color = color === undefined ? textState.foreground : toColor(color));
}

export function isInView(x: number, y: number): boolean {
  return x >= viewport.left && x <= viewport.right && y >= viewport.top && y <= viewport.bottom;
}

export function pixelIndex(x: number, y: number): number {
  return surfaceOrigin() + viewport.originOffset + y * surface.stride + x;
}

function centerPen(): void {
  pen.x = viewport.width >> 1;
  pen.y = viewport.height >> 1;
  pen.wasMovedByDraw = false;
  notePixelOffset(viewport.originOffset + pen.y * surface.stride + pen.x);
  fitWindowToView();
}

/** The graphics cursor stays on its pixel. */
function fitWindowToView(): void {
  const isPlain = !viewport.hasWindow && viewport.originOffset + viewport.left + viewport.top === 0;
  setUnscaledArea(isPlain && display.mode.layout !== "text" ? viewport.right + 1 : 0, viewport.bottom + 1);
  world.scaleX = (viewport.width - 1) / (world.right - world.left);
  world.scaleY = (viewport.height - 1) / (world.bottom - world.top);
  world.penX = worldX(pen.x);
  world.penY = worldY(pen.y);
}

/** Takes sorted screen coordinates. `keepsOrigin` is VIEW SCREEN. */
export function setViewport(
  left: number,
  top: number,
  right: number,
  bottom: number,
  keepsOrigin: boolean,
): void {
  const { width, height } = display.mode;
  const [originX, originY] = keepsOrigin ? [0, 0] : [left, top];
  viewport.left = left - originX;
  viewport.right = right - originX;
  viewport.top = top - originY;
  viewport.bottom = bottom - originY;
  viewport.originX = originX;
  viewport.originY = originY;
  viewport.originOffset = originY * width + originX;
  viewport.width = keepsOrigin ? width : right - left + 1;
  viewport.height = keepsOrigin ? height : bottom - top + 1;
  viewport.isSet = true;
  centerPen();
}

export function resetViewport(): void {
  setViewport(0, 0, display.mode.width - 1, display.mode.height - 1, true);
  viewport.isSet = false;
  if (display.mode.layout === "text") viewport.width = 0;
}

/** Takes the coordinates of the viewport's edges. */
export function setWindow(left: number, top: number, right: number, bottom: number): void {
  Object.assign(world, { left, top, right, bottom });
  viewport.hasWindow = true;
  fitWindowToView();
}

export function resetWindow(): void {
  viewport.hasWindow = false;
  fitWindowToView();
}

/** What CLS and VIEW do to the graphics cursor and to DRAW. */
export function resetPen(): void {
  centerPen();
  turtle.scale = 4;
  turtle.degrees = 0;
}

/** After a change of mode. */
export function resetGraphics(): void {
  viewport.hasWindow = false;
  resetViewport();
  resetPen();
  pen.color = textState.foreground;
}

onPowerOn(resetGraphics);
