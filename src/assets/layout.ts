import type { Raster } from "./raster.js";

export interface Sprite extends Raster {
  /** Of its GET header, in bytes from the start of the array. */
  readonly offset: number;
}

/** How a palette file stores a colour. */
export interface PaletteLayout {
  readonly kind: "palette";
  readonly start: number;
  readonly count: number;
  /** From one colour to the next. */
  readonly stride: number;
  /** From red to green, and from green to blue. */
  readonly step: number;
  /** The VGA's 63, or 255. */
  readonly brightest: number;
}

export interface TextLayout {
  readonly kind: "text";
  readonly start: number;
  readonly columns: number;
  readonly rows: number;
}

export interface PixelLayout {
  readonly kind: "screen" | "sprites";
  readonly mode: number;
  readonly pictures: readonly (Raster | Sprite)[];
}

/** What a file holds, and where. None of these formats says so itself. */
export type Layout = PaletteLayout | TextLayout | PixelLayout;

export interface Reading {
  readonly layout: Layout;
  /** Doubts about it, for the user. */
  readonly notes: readonly string[];
}

export function ambiguity(chosen: number, others: readonly number[]): string[] {
  if (others.length === 0) return [];
  return [`read as SCREEN ${chosen}, but it also fits SCREEN ${others.join(", ")}: choose with --mode`];
}
