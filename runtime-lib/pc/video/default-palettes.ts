// What the BIOS loads into the DAC. Each palette is 256 entries of red, green and blue, from 0 to 63.

type Rgb = readonly [red: number, green: number, blue: number];

/** The entries of `egaPalette` that the 16 attributes show in text mode and SCREEN 9. */
export const EGA_REGISTERS: readonly number[] = [0, 1, 2, 3, 4, 5, 20, 7, 56, 57, 58, 59, 60, 61, 62, 63];

/** The entries of `cgaPalette` that the 16 attributes show in the modes of 200 rows. */
export const CGA_REGISTERS: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23];

const GREYS = [0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63];

/** The five levels of each ring of hues: three saturations at each of three brightnesses. */
const RING_LEVELS = [
  [0, 16, 31, 47, 63],
  [31, 39, 47, 55, 63],
  [45, 49, 54, 58, 63],
  [0, 7, 14, 21, 28],
  [14, 17, 21, 24, 28],
  [20, 22, 24, 26, 28],
  [0, 4, 8, 12, 16],
  [8, 10, 12, 14, 16],
  [11, 12, 13, 15, 16],
];
const HUES = 24;
/** The level of red round a ring. Green lags by a third of it, and blue leads by a third. */
const RED_LEVEL = [0, 1, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0];

function buildPalette(count: number, colorOf: (entry: number) => Rgb): Uint8Array {
  const palette = new Uint8Array(768);
  for (let entry = 0; entry < count; entry++) palette.set(colorOf(entry), entry * 3);
  return palette;
}

/** Bits 2 to 0 give two thirds of red, green and blue; bits 5 to 3 give the last third. */
function egaColor(entry: number): Rgb {
  const level = (bit: number): number => ((entry >> bit) & 1) * 42 + ((entry >> (bit + 3)) & 1) * 21;
  return [level(2), level(1), level(0)];
}

function vgaColor(entry: number): Rgb {
  if (entry < 16) return egaColor(EGA_REGISTERS[entry]);
  if (entry < 32) return [GREYS[entry - 16], GREYS[entry - 16], GREYS[entry - 16]];
  const levels = RING_LEVELS[Math.floor((entry - 32) / HUES)];
  const level = (lead: number): number => levels[RED_LEVEL[(entry - 32 + lead) % HUES]];
  return [level(0), level(16), level(8)];
}

/** SCREEN 13. */
export function vgaPalette(): Uint8Array {
  return buildPalette(32 + RING_LEVELS.length * HUES, vgaColor);
}

/** Text mode and SCREEN 9: the 64 colours of an EGA. */
export function egaPalette(): Uint8Array {
  return buildPalette(64, egaColor);
}

/** SCREEN 1, 2, 7 and 8: the 16 colours of a CGA, with bit 4 of the entry as intensity. */
export function cgaPalette(): Uint8Array {
  return buildPalette(64, (entry) => egaColor(EGA_REGISTERS[(entry & 7) | ((entry >> 1) & 8)]));
}

/** SCREEN 11 and 12: the EGA's colours, with the usual 16 moved to the front. */
export function highResolutionPalette(): Uint8Array {
  const palette = buildPalette(64, (entry) => egaColor(EGA_REGISTERS[entry] ?? entry));
  // Recorded as black on the reference.
  return palette.fill(0, 16 * 3, 17 * 3);
}

/** SCREEN 10: bit 3 of the entry turns a pixel on, and bit 4 makes it bright. */
export function monochromePalette(): Uint8Array {
  return buildPalette(64, (entry) => egaColor([0, 7, 7, 63][(entry >> 3) & 3]));
}
