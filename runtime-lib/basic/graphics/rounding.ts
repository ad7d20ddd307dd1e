// From a number to a pixel, which wraps at 16 bits.

import { long, single, wrapInt } from "../values/numbers.js";

/** BASIC passes a coordinate as a SINGLE, so one that is a hair from a half rounds as that half does. */
export function toCoordinate(value: number): number {
  return wrapInt(long(single(value)));
}

/** The upper half of a number's bits, so that products of halves are exact. */
function upperHalf(value: number): number {
  const spread = value * (2 ** 27 + 1);
  return spread - (spread - value);
}

/** BASIC multiplies with 64 bits, which decide whether the middle of a window, at 319.5, is pixel 319 or 320. */
export function scaleToPixel(distance: number, scale: number): number {
  const product = distance * scale;
  if (product - Math.floor(product) !== 0.5) return wrapInt(long(product));
  const [a, b] = [upperHalf(distance), upperHalf(scale)];
  const lost = a * b - product + a * (scale - b) + (distance - a) * b + (distance - a) * (scale - b);
  return wrapInt(long(product + Math.sign(lost) / 4));
}
