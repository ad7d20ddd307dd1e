import type { Body } from "./bsave.js";
import { channelsOf, colourOf, eightBits, type Colour } from "./colours.js";
import type { PaletteLayout } from "./layout.js";

/** Three bytes a colour; a LONG, as PALETTE takes it and PixelPlus 256 saves it; or three INTEGERs. */
const STORAGE = [
  { stride: 3, step: 1 },
  { stride: 4, step: 1 },
  { stride: 6, step: 2 },
];

export function findPalette(file: Uint8Array, { start, length }: Body): PaletteLayout | undefined {
  for (const count of [256, 16]) {
    // DIM colours(256) has one element too many.
    const storage = STORAGE.find(({ stride }) => length >= count * stride && length <= (count + 1) * stride);
    if (!storage) continue;
    const isVga = file.subarray(start, start + count * storage.stride).every((level) => level <= 63);
    return { kind: "palette", start, count, ...storage, brightest: isVga ? 63 : 255 };
  }
  return undefined;
}

export function coloursOf(
  file: Uint8Array,
  { start, count, stride, step, brightest }: PaletteLayout,
): Colour[] {
  return Array.from({ length: count }, (_, index) => {
    const levels = [0, 1, 2].map((channel) => {
      const level = file[start + index * stride + channel * step];
      return brightest === 63 ? eightBits(level) : level;
    });
    return colourOf(levels);
  });
}

export function setColour(file: Uint8Array, layout: PaletteLayout, index: number, colour: Colour): void {
  for (const [channel, level] of channelsOf(colour).entries()) {
    file[layout.start + index * layout.stride + channel * layout.step] =
      layout.brightest === 63 ? level >> 2 : level;
  }
}
