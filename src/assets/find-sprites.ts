import type { VideoMode } from "../../runtime-lib/pc/video/modes.js";
import { wordAt, type Body } from "./bsave.js";
import { ambiguity, type Reading, type Sprite } from "./layout.js";

const HEADER_BYTES = 4;

interface Attempt {
  readonly mode: VideoMode;
  readonly sprites: readonly Sprite[];
  /** Bytes after the last sprite that are not zero. */
  readonly unexplained: number;
}

/** Reads an array of GET images, such as a PixelPlus 256 set, in whichever mode explains most of it. */
export function findSprites(file: Uint8Array, body: Body, modes: readonly VideoMode[]): Reading | undefined {
  const attempts = modes.flatMap((mode) => attempt(file, body, mode) ?? []);
  if (attempts.length === 0) return undefined;
  // An array is often longer than its images, and then four planes would fit where one is enough.
  const [best] = attempts.toSorted((a, b) => a.unexplained - b.unexplained || a.mode.planes - b.mode.planes);
  const { mode, sprites, unexplained } = best;
  // With no BSAVE header either, a few plausible bytes prove nothing.
  if (unexplained > 0 && body.address === undefined && modes.length > 1) return undefined;
  const others = attempts.filter(
    (other) => other !== best && other.unexplained === unexplained && other.mode.planes === mode.planes,
  );
  const notes = ambiguity(
    mode.screen,
    others.map((other) => other.mode.screen),
  );
  if (unexplained > 0)
    notes.push(`${unexplained} bytes after the last image are not in the PNG; they are kept as they are`);
  return { layout: { kind: "sprites", mode: mode.screen, pictures: sprites }, notes };
}

function attempt(file: Uint8Array, body: Body, mode: VideoMode): Attempt | undefined {
  const end = body.start + body.length;
  const sprites: Sprite[] = [];
  let at = body.start;
  while (at + HEADER_BYTES < end) {
    const width = wordAt(file, at) / mode.bitsPerPixel;
    const height = wordAt(file, at + 2);
    // Images in slots of one size have zeros between them.
    if (width === 0 && sprites.length > 0) {
      at += 2;
      continue;
    }
    const rowBytes = Math.ceil((width * mode.bitsPerPixel) / 8);
    const stride = rowBytes * mode.planes;
    const top = at + HEADER_BYTES;
    const isPlausible =
      Number.isInteger(width) && width > 0 && width <= mode.width && height > 0 && height <= mode.height;
    if (!isPlausible || top + stride * height > end) break;
    const planes = Array.from({ length: mode.planes }, (_, plane) => top + plane * rowBytes);
    sprites.push({ offset: at - body.start, width, height, bits: mode.bitsPerPixel, planes, stride });
    at = top + stride * height + ((stride * height) % 2);
  }
  if (sprites.length === 0) return undefined;
  return { mode, sprites, unexplained: file.subarray(at, end).filter((byte) => byte !== 0).length };
}
