import { Unzlib } from "fflate";

export const SIGNATURE_BYTES = 8;
/** A chunk has its length and its name before its data, and a checksum after. */
const [HEAD_BYTES, FRAME_BYTES] = [8, 12];
const PICTURE_CHUNKS: ReadonlySet<string> = new Set(["IHDR", "PLTE", "tRNS", "IDAT", "IEND"]);
/** This much unpacks to 4 MiB at most. */
const SLICE_BYTES = 4096;

export interface Chunk {
  readonly name: string;
  readonly data: Uint8Array;
  /** All of it, from its length to its checksum. */
  readonly bytes: Uint8Array;
}

export function* chunksOf(png: Uint8Array): Generator<Chunk> {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  for (let at = SIGNATURE_BYTES; at + FRAME_BYTES <= png.length;) {
    const bytes = png.subarray(at, (at += FRAME_BYTES + view.getUint32(at)));
    const name = String.fromCharCode(...bytes.subarray(4, HEAD_BYTES));
    yield { name, data: bytes.subarray(HEAD_BYTES, -4), bytes };
    if (name === "IEND") return;
  }
}

/**
 * A PNG without the chunks that do not decide its pixels, some of which are packed too. It throws as soon as the
 * pixels unpack to more than `mostBytes`, where the decoder would first unpack them all.
 */
export function pictureChunks(png: Uint8Array, mostBytes: number): Uint8Array {
  const kept = Uint8Array.from(png);
  let [length, unpacked] = [SIGNATURE_BYTES, 0];
  const counter = new Unzlib((bytes) => {
    if ((unpacked += bytes.length) > mostBytes) throw new Error("it holds more pixels than its size allows");
  });
  for (const { name, data, bytes } of chunksOf(png)) {
    if (!PICTURE_CHUNKS.has(name)) continue;
    for (let from = 0; name === "IDAT" && from < data.length; from += SLICE_BYTES)
      counter.push(data.subarray(from, from + SLICE_BYTES));
    kept.set(bytes, length);
    length += bytes.length;
  }
  return kept.slice(0, length);
}
