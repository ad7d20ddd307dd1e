const COLORS = {
  Black: 0,
  Blue: 1,
  Green: 2,
  Cyan: 3,
  Red: 4,
  Magenta: 5,
  Brown: 6,
  LightGray: 7,
  DarkGray: 8,
  LightBlue: 9,
  LightGreen: 10,
  LightCyan: 11,
  LightRed: 12,
  LightMagenta: 13,
  Yellow: 14,
  White: 15,
};

/** What the first sixteen attributes show in text and in SCREEN 7 to 9, 12 and 13, until the palette is changed. */
export const Color: Readonly<typeof COLORS> = COLORS;
