import { display } from "../../pc/video/adapter.js";

/** Microseconds that QBasic takes on a 486DX2-66, measured in DOSBox at 23,880 cycles. */
export const Cost = {
  Statement: 12,
  GraphicsCharacter: 11,
  Point: 40,
  LinePixel: 0.6,
  Circle: 100,
  CircleRadius: 20,
  FilledRow: 2,
  FilledPixel: 0.04,
  PaintedPixel: 0.6,
  DrawCharacter: 5,
  CopiedByte: 0.05,
  SpritePixel: 0.2,
  PaletteEntry: 20,
} as const;

/** What a row of pixels takes on top of that in the 16-colour modes, where it goes through the card's ports. */
const PLANAR_ROW = { glyph: 33, sprite: 50, paint: 40 } as const;

export function planarCost(kind: keyof typeof PLANAR_ROW, rows: number): number {
  return display.mode.layout === "planar" ? PLANAR_ROW[kind] * rows : 0;
}

export function fillCost(width: number, height: number): number {
  return Cost.Statement + height * (Cost.FilledRow + width * Cost.FilledPixel);
}
