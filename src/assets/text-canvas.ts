import { FONT_8X16 } from "../../runtime-lib/pc/video/font-data.js";
import { AssetError } from "./asset-error.js";
import type { Canvas } from "./canvas.js";
import { nearestIn, type Colour } from "./colours.js";
import type { TextLayout } from "./layout.js";
import type { EditedPicture } from "./picture.js";

const CELL_WIDTH = 8;
const CELL_HEIGHT = 16;
const BLINK = 0x80;

/** A text screen in the VGA's font. On the way back, each changed cell must be some character in two colours. */
export function textCanvas(
  file: Uint8Array,
  { start, columns, rows }: TextLayout,
  palette: readonly Colour[],
): Canvas {
  const font = Uint8Array.fromBase64(FONT_8X16);
  const [width, height] = [columns * CELL_WIDTH, rows * CELL_HEIGHT];
  const cellPixels = Array.from({ length: CELL_WIDTH * CELL_HEIGHT }, (_, at) => [
    at % CELL_WIDTH,
    Math.floor(at / CELL_WIDTH),
  ]);

  function colourIn(character: number, attribute: number, x: number, y: number): number {
    const isInk = (font[character * CELL_HEIGHT + y] << x) & 0x80;
    return isInk ? attribute & 0x0f : (attribute >> 4) & 7;
  }

  const pixels = Uint8Array.from({ length: width * height }, (_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    const cell = start + 2 * (Math.floor(y / CELL_HEIGHT) * columns + Math.floor(x / CELL_WIDTH));
    return colourIn(file[cell], file[cell + 1], x % CELL_WIDTH, y % CELL_HEIGHT);
  });

  /** The character and attribute that draw these colours. The old ones come first, as many pairs look alike. */
  function recognise(
    wanted: readonly number[],
    oldCharacter: number,
    oldAttribute: number,
  ): [number, number] | undefined {
    const draws = (character: number, attribute: number): boolean =>
      cellPixels.every(([x, y], at) => palette[colourIn(character, attribute, x, y)] === palette[wanted[at]]);
    if (draws(oldCharacter, oldAttribute)) return [oldCharacter, oldAttribute];
    const [first, second = first] = new Set(wanted);
    const attributes = [
      [first, second],
      [second, first],
    ]
      .filter(([, paper]) => paper < 8)
      .map(([ink, paper]) => (paper << 4) | ink);
    // A cell of one colour is a space or, if that colour is bright, a full block.
    const candidates =
      first === second ? [(oldAttribute & 0x0f) | (first < 8 ? first << 4 : 0), first] : attributes;
    for (const character of [oldCharacter, ...Array.from({ length: 256 }, (_, code) => (code + 32) % 256)]) {
      const attribute = candidates.find((candidate) => draws(character, candidate));
      if (attribute !== undefined) return [character, attribute | (oldAttribute & BLINK)];
    }
    return undefined;
  }

  function apply(edited: EditedPicture): string[] {
    const nearest = nearestIn(palette.slice(0, 16));
    for (let cell = 0; cell < columns * rows; cell++) {
      const [column, row] = [cell % columns, Math.floor(cell / columns)];
      const wanted = cellPixels.map(([x, y]) =>
        nearest(edited.colourAt(column * CELL_WIDTH + x, row * CELL_HEIGHT + y) ?? 0),
      );
      const at = start + 2 * cell;
      const found = recognise(wanted, file[at], file[at + 1]);
      if (!found)
        throw new AssetError(`has no character of the PC's at row ${row + 1}, column ${column + 1}`);
      file.set(found, at);
    }
    return [];
  }

  return { picture: { width, height, pixels, palette }, frames: [], apply };
}
