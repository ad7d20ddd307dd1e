/** Microseconds that the video BIOS's work takes on a 486DX2-66. */
export const BiosCost = {
  TextCharacter: 2,
  TextScroll: 100,
  GraphicsScroll: 1000,
  ModeChange: 1000,
} as const;
