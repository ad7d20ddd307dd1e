// The pictures in a replay. Each is stored as its change from the one before, which compresses well.
import type { Picture } from "../../pc/video/frame.js";

const SIZE_BYTES = 4;
/** More than any video mode has. */
const MOST_BYTES = SIZE_BYTES + 1024 * 1024 * 4;

function streamOf(bytes: Uint8Array<ArrayBuffer>): ReadableStream<Uint8Array<ArrayBuffer>> {
  return new Blob([bytes]).stream();
}

function mixIn(pixels: Uint8Array | Uint8ClampedArray, before: Picture | undefined): void {
  if (before?.rgba.length !== pixels.length) return;
  for (let at = 0; at < pixels.length; at++) pixels[at] ^= before.rgba[at];
}

export async function packPicture(picture: Picture, before: Picture | undefined): Promise<string> {
  const bytes = new Uint8Array(SIZE_BYTES + picture.rgba.length);
  new Uint16Array(bytes.buffer, 0, 2).set([picture.width, picture.height]);
  bytes.set(picture.rgba, SIZE_BYTES);
  mixIn(bytes.subarray(SIZE_BYTES), before);
  // Long runs leave a pattern that a second pass takes out.
  const packed = streamOf(bytes)
    .pipeThrough(new CompressionStream("deflate"))
    .pipeThrough(new CompressionStream("deflate"));
  return (await new Response(packed).bytes()).toBase64();
}

/** Throws if the text is damaged. */
export async function unpackPicture(text: string, before: Picture | undefined): Promise<Picture> {
  const reader = streamOf(Uint8Array.fromBase64(text))
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const bytes = new Uint8Array(MOST_BYTES);
  let length = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    bytes.set(chunk.value, length);
    length += chunk.value.length;
  }
  const [width, height] = new Uint16Array(bytes.buffer, 0, 2);
  const rgba = new Uint8ClampedArray(bytes.buffer.slice(SIZE_BYTES, length));
  if (rgba.length !== width * height * 4) throw new RangeError("The picture has the wrong size");
  mixIn(rgba, before);
  return { width, height, rgba };
}
