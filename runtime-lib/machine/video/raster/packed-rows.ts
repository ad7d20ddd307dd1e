// Rows of pixels in the form that GET stores and that PAINT's tiles have: packed into bytes, one plane after another.

import { display } from "../adapter.js";
import { gatherBits, gatherPairs, spreadBits, spreadPairs } from "../bit-planes.js";

/** Turns a packed row into a byte for each pixel. Bytes past the end of `source` count as 0. */
export function unpackRow(
  source: Uint8Array,
  from: number,
  planeBytes: number,
  target: DataView,
  to: number,
): void {
  const { bitsPerPixel, planes } = display.mode;
  for (let index = 0; index < planeBytes; index++) {
    if (bitsPerPixel === 8) {
      target.setUint8(to + index, source[from + index] ?? 0);
    } else if (bitsPerPixel === 2) {
      target.setInt32(to + index * 4, spreadPairs(source[from + index] ?? 0), true);
    } else {
      let left = 0;
      let right = 0;
      for (let plane = 0; plane < planes; plane++) {
        const bits = source[from + plane * planeBytes + index] ?? 0;
        left |= spreadBits(bits >> 4) << plane;
        right |= spreadBits(bits & 15) << plane;
      }
      target.setInt32(to + index * 8, left, true);
      target.setInt32(to + index * 8 + 4, right, true);
    }
  }
}

/** Packs a row of pixels of fewer than eight bits, with zero bits after the last of each plane. */
export function packRow(source: DataView, from: number, width: number, target: Uint8Array, to: number): void {
  const { bitsPerPixel, planes } = display.mode;
  const bits = width * bitsPerPixel;
  const planeBytes = (bits + 7) >> 3;
  for (let index = 0; index < planeBytes; index++) {
    const used = 0xff00 >> Math.min(bits - index * 8, 8);
    if (bitsPerPixel === 2) {
      target[to + index] = gatherPairs(source.getInt32(from + index * 4, true)) & used;
    } else {
      const left = source.getInt32(from + index * 8, true);
      const right = source.getInt32(from + index * 8 + 4, true);
      for (let plane = 0; plane < planes; plane++) {
        target[to + plane * planeBytes + index] = gatherBits(left, right, plane) & used;
      }
    }
  }
}
