import { illegalCall } from "../../core/errors.js";
import { int } from "../values/numbers.js";
import { charge } from "../../core/clock.js";
import { drawCircle } from "../graphics/circle.js";
import { runDrawCommands } from "../graphics/draw-language.js";
import { drawBox, drawFilledBox, drawLine, SOLID } from "../graphics/line.js";
import { floodFill } from "../graphics/paint.js";
import { parseTile } from "../graphics/tile.js";
import {
  givenColor,
  movePen,
  pen,
  pixelLength,
  requireGraphics,
  takeColor,
  toColor,
} from "../graphics/viewport.js";
import { Cost } from "../screen/costs.js";

export interface PointOptions {
  /** STEP: the point is relative to the graphics cursor. Of two points, this is the second, relative to the first. */
  readonly step?: boolean;
}

export interface CornerOptions extends PointOptions {
  /** STEP on the first point, which is then relative to the graphics cursor. */
  readonly stepFrom?: boolean;
}

export interface LineOptions extends CornerOptions {
  /** Sixteen bits that repeat along the line, from the highest; a 0 leaves its pixel alone. */
  readonly style?: number;
}

export interface CircleOptions extends PointOptions {
  /** Where an arc starts, in radians anticlockwise from the east. A negative angle also draws the radius. */
  readonly start?: number;
  /** Where an arc ends. */
  readonly end?: number;
  /** Height over width, in pixels. The default looks round on a screen of 4 by 3. */
  readonly aspect?: number;
}

export interface PaintOptions extends PointOptions {
  /** A row of the tile that does not stop the painting where the screen has it already. */
  readonly background?: string;
}

export interface PaintArguments extends PaintOptions {
  readonly fill?: number | string;
  readonly border?: number;
}

type Figure = (x1: number, y1: number, x2: number, y2: number, color: number, style: number) => void;

function drawFromPen(figure: Figure, x: number, y: number, color?: number, options?: LineOptions): void {
  const { x: fromX, y: fromY } = pen;
  movePen(x, y, options?.step);
  const style = options?.style === undefined ? SOLID : int(options.style) & SOLID;
  figure(fromX, fromY, pen.x, pen.y, takeColor(givenColor(color)), style);
}

/** LINE: draws a line between two points. */
export function line(
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  color?: number | LineOptions,
  options?: LineOptions,
): void {
  if (typeof color === "object") return line(x1, y1, x2, y2, undefined, color);
  movePen(x1, y1, options?.stepFrom);
  drawFromPen(drawLine, x2, y2, color, options);
}

/** LINE without a first point: draws a line from the graphics cursor. */
export function lineTo(
  x: number,
  y: number,
  color?: number | Omit<LineOptions, "stepFrom">,
  options?: Omit<LineOptions, "stepFrom">,
): void {
  if (typeof color === "object") return lineTo(x, y, undefined, color);
  drawFromPen(drawLine, x, y, color, options);
}

/** LINE with B: draws the outline of a rectangle between two corners. */
export function box(
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  color?: number | LineOptions,
  options?: LineOptions,
): void {
  if (typeof color === "object") return box(x1, y1, x2, y2, undefined, color);
  movePen(x1, y1, options?.stepFrom);
  drawFromPen(drawBox, x2, y2, color, options);
}

/** LINE with BF: fills a rectangle between two corners. */
export function fillBox(
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  color?: number | CornerOptions,
  options?: CornerOptions,
): void {
  if (typeof color === "object") return fillBox(x1, y1, x2, y2, undefined, color);
  movePen(x1, y1, options?.stepFrom);
  drawFromPen(drawFilledBox, x2, y2, color, options);
}

/** CIRCLE: draws a circle, an ellipse, an arc or a slice of pie. */
export function circle(
  x: number,
  y: number,
  radius: number,
  color?: number | CircleOptions,
  options?: CircleOptions,
): void {
  if (typeof color === "object") return circle(x, y, radius, undefined, color);
  movePen(x, y, options?.step);
  if (radius < 0 || int(color ?? 0) < -1) illegalCall();
  drawCircle(
    pixelLength(radius),
    takeColor(givenColor(color)),
    options?.start,
    options?.end,
    options?.aspect,
  );
}

/**
 * PAINT: fills outwards from a point until it meets the border colour, which is the fill colour by default.
 * A string is a tile, with a byte for each plane of each row.
 */
export function paint(
  x: number,
  y: number,
  fill?: number | string | PaintArguments,
  border?: number,
  options?: PaintOptions,
): void {
  if (typeof fill === "object") return paint(x, y, fill.fill, fill.border, fill);
  movePen(x, y, options?.step);
  const isTiled = typeof fill === "string";
  const color = takeColor(isTiled ? undefined : givenColor(fill));
  floodFill(
    color,
    toColor(givenColor(border) ?? color),
    isTiled ? parseTile(fill, options?.background) : undefined,
  );
}

/** DRAW: follows commands such as `"C4 BM10,10 R20 D20"` from the graphics cursor. */
export function draw(commands: string): void {
  requireGraphics();
  runDrawCommands(commands);
  charge(commands.length * Cost.DrawCharacter);
}
