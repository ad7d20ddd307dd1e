import { toBytes } from "../../../language/code-page.js";
import { illegalCall } from "../../../language/errors.js";
import { display } from "../adapter.js";
import { unpackRow } from "./packed-rows.js";

const MAX_TILE_ROWS = 64;

/** A pattern for PAINT, which repeats from the corner of the screen. */
export interface Tile {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
  /** For each row, whether PAINT goes on through it where the screen looks like it already. */
  readonly isBackground: readonly boolean[];
}

function unpackTile(text: string): Uint8Array {
  const { bitsPerPixel, planes } = display.mode;
  const width = 8 / bitsPerPixel;
  const height = Math.ceil(text.length / planes);
  const bytes = toBytes(text);
  const view = new DataView(new ArrayBuffer(width * height));
  for (let row = 0; row < height; row++) unpackRow(bytes, row * planes, 1, view, row * width);
  return new Uint8Array(view.buffer);
}

export function parseTile(text: string, backgroundText?: string): Tile {
  const pixels = unpackTile(text);
  const background = unpackTile(backgroundText ?? "\0");
  const width = 8 / display.mode.bitsPerPixel;
  const height = pixels.length / width;
  if (height === 0 || height > MAX_TILE_ROWS) illegalCall();
  const isBackground = Array.from({ length: height }, (_, row) =>
    pixels.subarray(row * width, (row + 1) * width).every((pixel, x) => pixel === background[x]),
  );
  const startsThreeRows = (_: boolean, row: number): boolean =>
    [0, 1, 2].every((step) => isBackground[(row + step) % height]);
  if (backgroundText === "" || (backgroundText !== undefined && isBackground.some(startsThreeRows)))
    illegalCall();
  return { width, height, pixels, isBackground };
}
