import { illegalCall } from "../../core/errors.js";
import { int, intBetween, single } from "../values/numbers.js";
import { display } from "../../pc/video/adapter.js";
import { drawBox, drawFilledBox, SOLID } from "../graphics/line.js";
import {
  givenColor,
  pen,
  penWorldX,
  penWorldY,
  pixelX,
  pixelY,
  requireGraphics,
  resetPen,
  resetViewport,
  setViewport,
  setWindow,
  takeColor,
  resetWindow,
  worldX,
  worldY,
} from "../graphics/viewport.js";

export interface ScreenOptions {
  /** The keyword SCREEN: coordinates run as the screen's own do. */
  readonly screen?: boolean;
}

export interface ViewArguments extends ScreenOptions {
  readonly fill?: number;
  readonly border?: number;
}

function sortedEdges(first: number, second: number): [number, number] {
  if (first === second) illegalCall();
  return first < second ? [first, second] : [second, first];
}

/**
 * VIEW: confines drawing to a rectangle, whose corner becomes the origin unless `screen` is set.
 * Without arguments, the whole screen is used again.
 */
export function view(
  x1?: number,
  y1 = 0,
  x2 = 0,
  y2 = 0,
  fill?: number | ViewArguments,
  border?: number,
  options?: ScreenOptions,
): void {
  if (typeof fill === "object") return view(x1, y1, x2, y2, fill.fill, fill.border, fill);
  requireGraphics();
  resetViewport();
  resetPen();
  if (x1 === undefined) return;
  const { width, height } = display.mode;
  const [left, right] = sortedEdges(intBetween(x1, 0, width - 1), intBetween(x2, 0, width - 1));
  const [top, bottom] = sortedEdges(intBetween(y1, 0, height - 1), intBetween(y2, 0, height - 1));
  if (givenColor(fill) !== undefined) drawFilledBox(left, top, right, bottom, takeColor(fill));
  if (givenColor(border) !== undefined)
    drawBox(left - 1, top - 1, right + 1, bottom + 1, takeColor(border), SOLID);
  setViewport(left, top, right, bottom, options?.screen === true);
}

/**
 * WINDOW: lays coordinates of the program's own over the viewport, with y growing upwards unless `screen` is set.
 * Without arguments, coordinates are pixels again.
 */
export function logicalWindow(x1?: number, y1 = 0, x2 = 0, y2 = 0, options?: ScreenOptions): void {
  requireGraphics();
  if (x1 === undefined) return resetWindow();
  const [left, right] = sortedEdges(single(x1), single(x2));
  const [low, high] = sortedEdges(single(y1), single(y2));
  if (options?.screen) setWindow(left, low, right, high);
  else setWindow(left, high, right, low);
}

/** PMAP: turns WINDOW's x (mapping 0) or y (1) into pixels, or a pixel's x (2) or y (3) into WINDOW's. */
export function pmap(value: number, mapping: number): number {
  requireGraphics();
  const choice = intBetween(mapping, 0, 3);
  if (choice < 2) return choice === 0 ? pixelX(value) : pixelY(value);
  return choice === 2 ? worldX(int(single(value))) : worldY(int(single(value)));
}

/** POINT with one argument: the graphics cursor's x (0) or y (1) in pixels, or its x (2) or y (3) under WINDOW. */
export function graphicsCursor(coordinate: number): number {
  requireGraphics();
  const choice = intBetween(coordinate, 0, 3);
  if (choice < 2) return choice === 0 ? pen.x : pen.y;
  return choice === 2 ? penWorldX() : penWorldY();
}
