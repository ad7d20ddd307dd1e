/** Microseconds that QBasic takes on a 486DX2-66, measured in DOSBox at 23,880 cycles. */
export const Cost = {
  Statement: 12,
  TextCharacter: 8,
  GraphicsCharacter: 8,
  TextScroll: 100,
  GraphicsScroll: 1000,
  LinePixel: 0.6,
  Circle: 100,
  CircleRadius: 20,
  FilledRow: 2,
  FilledPixel: 0.04,
  PaintedPixel: 0.6,
  DrawCharacter: 5,
  ModeChange: 1000,
  CopiedByte: 0.05,
  SpritePixel: 0.2,
  PaletteEntry: 20,
} as const;
