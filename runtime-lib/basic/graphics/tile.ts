import { toBytes } from "../../core/code-page.js";
import { illegalCall } from "../../core/errors.js";
import { display } from "../../pc/video/adapter.js";
import { unpackRows } from "./packed-rows.js";

const MAX_TILE_ROWS = 64;

/** A row repeats after eight pixels, and is stored with three more so that four can be read from any of those. */
export const TILE_ROW_BYTES = 11;

/** A pattern for PAINT, which repeats from the corner of the screen. */
export interface Tile {
  readonly height: number;
  readonly pixels: DataView;
  /** For each row, whether PAINT goes on through it where the screen looks like it already. */
  readonly isBackground: readonly boolean[];
}

function unpackTile(text: string): Uint8Array {
  const { bitsPerPixel, planes } = display.mode;
  const width = 8 / bitsPerPixel;
  const height = Math.ceil(text.length / planes);
  const view = new DataView(new ArrayBuffer(width * height));
  unpackRows(toBytes(text), 0, 1, height, view);
  return new Uint8Array(height * TILE_ROW_BYTES).map((_, at) =>
    view.getUint8(Math.floor(at / TILE_ROW_BYTES) * width + ((at % TILE_ROW_BYTES) % width)),
  );
}

export function parseTile(text: string, backgroundText?: string): Tile {
  const pixels = unpackTile(text);
  const background = unpackTile(backgroundText ?? "\0");
  const height = pixels.length / TILE_ROW_BYTES;
  if (height === 0 || height > MAX_TILE_ROWS) illegalCall();
  const isBackground = Array.from({ length: height }, (_, row) =>
    pixels
      .subarray(row * TILE_ROW_BYTES, (row + 1) * TILE_ROW_BYTES)
      .every((pixel, x) => pixel === background[x]),
  );
  const startsThreeRows = (_: boolean, row: number): boolean =>
    [0, 1, 2].every((step) => isBackground[(row + step) % height]);
  if (backgroundText === "" || (backgroundText !== undefined && isBackground.some(startsThreeRows)))
    illegalCall();
  return { height, pixels: new DataView(pixels.buffer), isBackground };
}
