import { crc32, deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { readPng } from "../../src/assets/picture.js";

/** The pass of each pixel in a tile of 8 by 8, as the PNG specification draws it. */
const PASSES = [
  "16462646",
  "77777777",
  "56565656",
  "77777777",
  "36463646",
  "77777777",
  "56565656",
  "77777777",
];
const upTo = (length: number) => Array.from({ length }, (_, index) => index);
const pixel = (x: number, y: number, depth: number) => (x * x + 3 * y + (x >> 2)) % 2 ** depth;

function chunk(name: string, data: Uint8Array) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** Every row has the filter Up, which must start afresh in each pass. */
function interlaced(width: number, height: number, depth: number) {
  const rows = "1234567".split("").flatMap((pass) => {
    let above: number[] = [];
    return upTo(height).flatMap((y) => {
      const columns = upTo(width).filter((x) => PASSES[y % 8][x % 8] === pass);
      const bits = columns.map((x) => pixel(x, y, depth).toString(2).padStart(depth, "0")).join("");
      const row = (bits.match(/.{1,8}/g) ?? []).map((byte) => parseInt(byte.padEnd(8, "0"), 2));
      if (row.length === 0) return [];
      const filtered = [2, ...row.map((byte, at) => byte - (above[at] ?? 0))];
      above = row;
      return filtered;
    });
  });
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", Uint8Array.of(0, 0, 0, width, 0, 0, 0, height, depth, 3, 0, 0, 1)),
    chunk("PLTE", Uint8Array.from(upTo(2 ** depth).flatMap((index) => [0, 0, index]))),
    chunk("IDAT", deflateSync(Uint8Array.from(rows))),
    chunk("IEND", new Uint8Array()),
  ]);
}

test.each([1, 2, 4, 8])("an interlaced PNG of %i bits gives its pixels", (depth) => {
  for (const [width, height] of [
    [1, 1],
    [11, 3],
    [3, 9],
    [21, 17],
  ]) {
    const picture = readPng(interlaced(width, height, depth), { width, height });
    const all = (read: (x: number, y: number) => unknown) =>
      upTo(height).map((y) => upTo(width).map((x) => read(x, y)));
    const expected = all((x, y) => pixel(x, y, depth));
    expect(all((x, y) => picture.indexAt(x, y))).toEqual(expected);
    expect(all((x, y) => picture.colourAt(x, y))).toEqual(expected);
  }
});

test("one with a changed byte is damaged", () => {
  const png = interlaced(11, 3, 4);
  png[45] ^= 1;
  expect(() => readPng(png, { width: 11, height: 3 })).toThrow(/damaged.*CRC/);
});
