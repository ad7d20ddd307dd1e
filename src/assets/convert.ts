import { AssetError } from "./asset-error.js";
import { bodyOf } from "./bsave.js";
import type { Canvas } from "./canvas.js";
import { defaultPalette, type Colour } from "./colours.js";
import { identify, type AssetFile } from "./identify.js";
import { parseIndex, printIndex } from "./index-file.js";
import type { Layout } from "./layout.js";
import { TEXT_MODE } from "./modes.js";
import { paletteCanvas } from "./palette-canvas.js";
import { coloursOf, findPalette } from "./palette-file.js";
import { readPng, writePng } from "./picture.js";
import { pixelCanvas } from "./pixel-canvas.js";
import { colourCount } from "./raster.js";
import { textCanvas } from "./text-canvas.js";

/** Four times what BSAVE can write, and as much as a VGA holds. */
export const MAX_ASSET_BYTES = 256 * 1024;

export interface ExtractOptions {
  /** The SCREEN mode. Without it, the likeliest is taken. */
  readonly mode?: number;
  /** Replaces the first colours of the mode's own palette. */
  readonly palette?: readonly Colour[];
}

export interface Extracted {
  readonly png: Uint8Array;
  /** JSON: where each image lies, and all that `restoreAsset` needs. */
  readonly index: string;
  /** Such as "12 sprites for SCREEN 13". */
  readonly summary: string;
  readonly notes: readonly string[];
}

export interface Restored {
  readonly files: readonly AssetFile[];
  readonly notes: readonly string[];
}

/**
 * Turns a saved screen, sprite array or palette into a PNG. Several files are the planes of one screen.
 * @returns Nothing when the file is none of these.
 */
export function extractAsset(
  files: readonly AssetFile[],
  options: ExtractOptions = {},
): Extracted | undefined {
  const reading = files.every(({ bytes }) => bytes.length <= MAX_ASSET_BYTES)
    ? identify(files, options.mode)
    : undefined;
  if (!reading) return undefined;
  const { layout, notes } = reading;
  const palette = paletteFor(layout).map((colour, index) => options.palette?.[index] ?? colour);
  const { picture, frames } = canvasOf(joined(files), layout, palette);

  const index = printIndex(
    { kind: layout.kind, mode: modeOf(layout), givenMode: options.mode, palette: picture.palette, files },
    picture,
    frames,
  );
  return { png: writePng(picture), index, summary: summaryOf(layout), notes };
}

/** Puts a PNG, edited or not, back into the files that it came from. Every other byte stays as it was. */
export function restoreAsset(png: Uint8Array, index: string): Restored {
  const { kind, mode, givenMode, palette, files } = parseIndex(index);
  const layout = identify(files, givenMode)?.layout;
  if (layout?.kind !== kind || modeOf(layout) !== mode || palette.length < paletteFor(layout).length) {
    throw new AssetError("has an index that does not match the file that is stored in it");
  }
  const bytes = joined(files);
  const canvas = canvasOf(bytes, layout, palette);
  const notes = canvas.apply(readPng(png, canvas.picture));
  let end = 0;
  return {
    files: files.map(({ name, bytes: { length } }) => ({ name, bytes: bytes.slice(end, (end += length)) })),
    notes,
  };
}

/** The colours of a palette file, for `ExtractOptions`. */
export function readPalette(bytes: Uint8Array): Colour[] | undefined {
  const layout = findPalette(bytes, bodyOf(bytes));
  return layout && coloursOf(bytes, layout);
}

function modeOf(layout: Layout): number | undefined {
  if (layout.kind === "palette") return undefined;
  return layout.kind === "text" ? TEXT_MODE : layout.mode;
}

function paletteFor(layout: Layout): Colour[] {
  if (layout.kind === "palette") return [];
  if (layout.kind === "text") return defaultPalette(TEXT_MODE, 16);
  return defaultPalette(layout.mode, colourCount(layout.pictures[0]));
}

function canvasOf(file: Uint8Array, layout: Layout, palette: readonly Colour[]): Canvas {
  if (layout.kind === "palette") return paletteCanvas(file, layout);
  return layout.kind === "text" ? textCanvas(file, layout, palette) : pixelCanvas(file, layout, palette);
}

function summaryOf(layout: Layout): string {
  switch (layout.kind) {
    case "palette":
      return `a palette of ${layout.count} colours`;
    case "text":
      return `a text screen of ${layout.columns}x${layout.rows}`;
    case "screen":
      return `a SCREEN ${layout.mode} picture`;
    case "sprites":
      return `${layout.pictures.length === 1 ? "a sprite" : `${layout.pictures.length} sprites`} for SCREEN ${layout.mode}`;
  }
}

function joined(files: readonly AssetFile[]): Uint8Array {
  return Uint8Array.from(files.flatMap(({ bytes }) => Array.from(bytes)));
}
