import type { Canvas } from "./canvas.js";
import type { PaletteLayout } from "./layout.js";
import { coloursOf, setColour } from "./palette-file.js";
import type { EditedPicture } from "./picture.js";

const SWATCH = 16;
const ACROSS = 16;

/** A palette as rows of square swatches. The middle of each gives its colour. */
export function paletteCanvas(file: Uint8Array, layout: PaletteLayout): Canvas {
  const width = ACROSS * SWATCH;
  const height = (layout.count / ACROSS) * SWATCH;
  const pixels = Uint8Array.from({ length: width * height }, (_, at) => {
    return Math.floor(at / width / SWATCH) * ACROSS + Math.floor((at % width) / SWATCH);
  });

  function apply(edited: EditedPicture): string[] {
    for (let index = 0; index < layout.count; index++) {
      const colour = edited.colourAt(
        ((index % ACROSS) + 0.5) * SWATCH,
        (Math.floor(index / ACROSS) + 0.5) * SWATCH,
      );
      setColour(file, layout, index, colour ?? 0);
    }
    return [];
  }

  return { picture: { width, height, pixels, palette: coloursOf(file, layout) }, frames: [], apply };
}
