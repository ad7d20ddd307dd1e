import { Unzlib } from "fflate";

const SIGNATURE_BYTES = 8;
/** A chunk has its length and its name before its data, and a checksum after. */
const [HEAD_BYTES, FRAME_BYTES] = [8, 12];
const PICTURE_CHUNKS: ReadonlySet<string> = new Set(["IHDR", "PLTE", "tRNS", "IDAT", "IEND"]);
/** This much unpacks to 4 MiB at most. */
const SLICE_BYTES = 4096;

/**
 * A PNG without the chunks that do not decide its pixels, some of which are packed too. It throws as soon as the
 * pixels unpack to more than `mostBytes`, where the decoder would first unpack them all.
 */
export function pictureChunks(png: Uint8Array, mostBytes: number): Uint8Array {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  const kept = Uint8Array.from(png);
  let [length, unpacked] = [SIGNATURE_BYTES, 0];
  const counter = new Unzlib((bytes) => {
    if ((unpacked += bytes.length) > mostBytes) throw new Error("it holds more pixels than its size allows");
  });
  for (let at = SIGNATURE_BYTES; at + FRAME_BYTES <= png.length;) {
    const chunk = png.subarray(at, (at += FRAME_BYTES + view.getUint32(at)));
    const name = String.fromCharCode(...chunk.subarray(4, HEAD_BYTES));
    if (!PICTURE_CHUNKS.has(name)) continue;
    const data = chunk.subarray(HEAD_BYTES, name === "IDAT" ? -4 : HEAD_BYTES);
    for (let from = 0; from < data.length; from += SLICE_BYTES)
      counter.push(data.subarray(from, from + SLICE_BYTES));
    kept.set(chunk, length);
    length += chunk.length;
    if (name === "IEND") break;
  }
  return kept.slice(0, length);
}
