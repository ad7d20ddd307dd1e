import { type ArrayPart, startOf, wholeBytes } from "../arrays/index.js";
import { drawSprite, type PutVerb, readSprite } from "../graphics/sprite.js";
import { movePen, pen } from "../graphics/viewport.js";
import type { CornerOptions, PointOptions } from "./graphics.js";

export type { PutVerb };

/** GET: copies the rectangle between two corners into an array, in BASIC's own byte layout. */
export function getSprite(
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  image: ArrayPart,
  options?: CornerOptions,
): void {
  movePen(x1, y1, options?.stepFrom);
  const { x, y } = pen;
  movePen(x2, y2, options?.step);
  const width = Math.abs(pen.x - x) + 1;
  const height = Math.abs(pen.y - y) + 1;
  readSprite(Math.min(x, pen.x), Math.min(y, pen.y), width, height, wholeBytes(image), startOf(image));
}

/** PUT: draws an image from GET with its top left corner at a point. All of it must fit in the viewport. */
export function putSprite(
  x: number,
  y: number,
  image: ArrayPart,
  verb: PutVerb | PointOptions = "xor",
  options?: PointOptions,
): void {
  if (typeof verb === "object") return putSprite(x, y, image, "xor", verb);
  movePen(x, y, options?.step);
  drawSprite(pen.x, pen.y, wholeBytes(image), startOf(image), verb);
}
