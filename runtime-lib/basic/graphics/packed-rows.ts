// Rows of pixels in the form that GET stores and that PAINT's tiles have: packed into bytes, one plane after another.

import { display } from "../../pc/video/adapter.js";
import {
  gatherBits,
  gatherPairs,
  loadNibbles,
  spreadBits,
  spreadPairs,
  storeNibbles,
} from "../../pc/video/bit-planes.js";

/** Turns packed rows into a byte for each pixel, with their padding. Bytes past the end of `source` count as 0. */
export function unpackRows(
  source: Uint8Array,
  from: number,
  planeBytes: number,
  rows: number,
  target: DataView,
): void {
  const { bitsPerPixel, planes } = display.mode;
  const length = planeBytes * planes * rows;
  if (from + length > source.length) {
    const padded = new Uint8Array(length);
    padded.set(source.subarray(from));
    unpackRows(padded, 0, planeBytes, rows, target);
  } else if (bitsPerPixel === 8) {
    for (let index = 0; index < length; index++) target.setUint8(index, source[from + index]);
  } else if (bitsPerPixel === 2) {
    for (let index = 0; index < length; index++)
      target.setInt32(index * 4, spreadPairs(source[from + index]), true);
  } else {
    for (let row = from, to = 0; row < from + length; row += planeBytes * planes) {
      for (let at = row; at < row + planeBytes; at++, to += 8) {
        let nibbles = spreadBits(source[at]);
        if (planes > 1) nibbles |= spreadBits(source[at + planeBytes]) << 1;
        if (planes > 2)
          nibbles |=
            (spreadBits(source[at + 2 * planeBytes]) << 2) | (spreadBits(source[at + 3 * planeBytes]) << 3);
        storeNibbles(target, to, nibbles);
      }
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
      const nibbles = loadNibbles(source, from + index * 8);
      for (let plane = 0; plane < planes; plane++)
        target[to + plane * planeBytes + index] = gatherBits(nibbles, plane) & used;
    }
  }
}
