// fast-png takes the pixels of an interlaced picture for whole bytes. Each pass is a small picture of its own, though.
import { decode, type DecodedPng } from "fast-png";
import { unzlibSync, zlibSync } from "fflate";
import { crc32 } from "./crc32.js";
import { type Chunk, chunksOf, SIGNATURE_BYTES } from "./png-chunks.js";

/** Places in the data of IHDR. */
const [WIDTH, HEIGHT, DEPTH, INTERLACE] = [0, 4, 8, 12];
const ADAM7 = [
  { left: 0, top: 0, across: 8, down: 8 },
  { left: 4, top: 0, across: 8, down: 8 },
  { left: 0, top: 4, across: 4, down: 8 },
  { left: 2, top: 0, across: 4, down: 4 },
  { left: 0, top: 2, across: 2, down: 4 },
  { left: 1, top: 0, across: 2, down: 2 },
  { left: 0, top: 1, across: 1, down: 2 },
];

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

function joined(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

function chunkOf(name: string, data: Uint8Array): Uint8Array {
  const chunk = joined([new Uint8Array(4), new TextEncoder().encode(name), data, new Uint8Array(4)]);
  viewOf(chunk).setUint32(0, data.length);
  viewOf(chunk).setUint32(chunk.length - 4, crc32(chunk.subarray(4, -4)));
  return chunk;
}

function checkCrc({ name, data, bytes }: Chunk): void {
  if (chunkOf(name, data).some((byte, at) => byte !== bytes[at]))
    throw new Error(`CRC mismatch for chunk ${name}`);
}

/** The pixel at `x` of the row that starts at `row`, where a byte holds several. */
export function packedSample(data: ArrayLike<number>, row: number, x: number, depth: number): number {
  const bit = x * depth;
  return (data[row + (bit >> 3)] >> (8 - depth - (bit & 7))) & (2 ** depth - 1);
}

/** Decodes any PNG. Pixels of less than a byte stay packed, in rows of whole bytes. */
export function decodePng(png: Uint8Array): DecodedPng {
  const chunks = [...chunksOf(png)];
  const header = chunks.find(({ name }) => name === "IHDR")?.data;
  if (header?.[INTERLACE] !== 1 || header[DEPTH] >= 8) return decode(png, { checkCrc: true });
  chunks.forEach(checkCrc);
  const [width, height] = [WIDTH, HEIGHT].map((at) => viewOf(header).getUint32(at));
  const depth = header[DEPTH];
  const rowBytes = (pixels: number): number => Math.ceil((pixels * depth) / 8);
  const colours = chunks.filter(({ name }) => name === "PLTE" || name === "tRNS").map(({ bytes }) => bytes);
  let rows = unzlibSync(joined(chunks.filter(({ name }) => name === "IDAT").map(({ data }) => data)));

  function decodePass(passWidth: number, passHeight: number): DecodedPng {
    const length = (1 + rowBytes(passWidth)) * passHeight;
    if (rows.length < length) throw new Error("it holds fewer pixels than its size needs");
    const own = Uint8Array.from(header!).fill(0, INTERLACE);
    viewOf(own).setUint32(WIDTH, passWidth);
    viewOf(own).setUint32(HEIGHT, passHeight);
    const pixels = chunkOf("IDAT", zlibSync(rows.subarray(0, length), { level: 0 }));
    rows = rows.subarray(length);
    const end = chunkOf("IEND", new Uint8Array());
    return decode(joined([png.subarray(0, SIGNATURE_BYTES), chunkOf("IHDR", own), ...colours, pixels, end]));
  }

  const data = new Uint8Array(rowBytes(width) * height);
  const passes = ADAM7.filter(({ left, top }) => left < width && top < height).map(
    ({ left, top, across, down }) => {
      const pass = decodePass(Math.ceil((width - left) / across), Math.ceil((height - top) / down));
      for (let y = 0; y < pass.height; y++) {
        for (let x = 0; x < pass.width; x++) {
          const sample = packedSample(pass.data, y * rowBytes(pass.width), x, depth);
          const bit = (left + x * across) * depth;
          data[(top + y * down) * rowBytes(width) + (bit >> 3)] |= sample << (8 - depth - (bit & 7));
        }
      }
      return pass;
    },
  );
  return { ...passes[0], width, height, data };
}
