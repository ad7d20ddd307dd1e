import type { Canvas, Frame } from "./canvas.js";
import { nearestIn, type Colour } from "./colours.js";
import type { PixelLayout } from "./layout.js";
import type { EditedPicture } from "./picture.js";
import { colourCount, pixelAt, setPixel, type Raster } from "./raster.js";

const SHEET_WIDTH = 320;
const GAP = 1;

/** A screen, or a sheet of sprites in rows. */
export function pixelCanvas(file: Uint8Array, { pictures }: PixelLayout, palette: readonly Colour[]): Canvas {
  const frames = arrange(pictures);
  const width = frames.reduce((widest, frame) => Math.max(widest, frame.x + frame.width), 0);
  const height = frames.reduce((lowest, frame) => Math.max(lowest, frame.y + frame.height), 0);
  const pixels = new Uint8Array(width * height);

  function eachPixel(visit: (raster: Raster, x: number, y: number, frame: Frame) => void): void {
    for (const [index, frame] of frames.entries()) {
      for (let y = 0; y < frame.height; y++)
        for (let x = 0; x < frame.width; x++) visit(pictures[index], x, y, frame);
    }
  }

  eachPixel(
    (raster, x, y, frame) => (pixels[(frame.y + y) * width + frame.x + x] = pixelAt(file, raster, x, y)),
  );

  function apply(edited: EditedPicture): string[] {
    const usable = palette.slice(0, colourCount(pictures[0]));
    const nearest = nearestIn(usable);
    let approximated = 0;
    eachPixel((raster, x, y, frame) => {
      const colour = edited.colourAt(frame.x + x, frame.y + y);
      if (colour === undefined) return setPixel(file, raster, x, y, 0);
      // Palettes repeat colours, and programs tell such pixels apart, so an unchanged pixel keeps its number.
      const index =
        [pixelAt(file, raster, x, y), edited.indexAt(frame.x + x, frame.y + y) ?? -1].find(
          (known) => usable[known] === colour,
        ) ?? nearest(colour);
      if (usable[index] !== colour) approximated++;
      setPixel(file, raster, x, y, index);
    });
    return approximated > 0
      ? [`${approximated} pixel(s) had colours outside the palette and got the nearest`]
      : [];
  }

  return { picture: { width, height, pixels, palette }, frames, apply };
}

function arrange(pictures: PixelLayout["pictures"]): Frame[] {
  let [x, y, rowHeight] = [0, 0, 0];
  return pictures.map((picture) => {
    const { width, height } = picture;
    if (x > 0 && x + width > SHEET_WIDTH) [x, y, rowHeight] = [0, y + rowHeight + GAP, 0];
    const frame = { x, y, width, height, offset: "offset" in picture ? picture.offset : undefined };
    x += width + GAP;
    rowHeight = Math.max(rowHeight, height);
    return frame;
  });
}
