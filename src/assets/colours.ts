import { graphicsMode, textMode } from "../../runtime-lib/pc/video/modes.js";

/** 0xRRGGBB. */
export type Colour = number;

export function colourOf([red, green, blue]: readonly number[]): Colour {
  return (red << 16) | (green << 8) | blue;
}

export function channelsOf(colour: Colour): number[] {
  return [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
}

/** Widens one of the VGA's levels, 0 to 63, so that dropping the low two bits gives it back. */
export function eightBits(level: number): number {
  return (level << 2) | (level >> 4);
}

/** The first colours of a SCREEN mode as it starts. */
export function defaultPalette(screen: number, count: number): Colour[] {
  const { palette, registers } = graphicsMode(screen) ?? textMode(80, 25);
  const dac = palette();
  return Array.from({ length: count }, (_, index) => {
    const entry = registers[index] ?? index;
    return colourOf(Array.from(dac.subarray(entry * 3, entry * 3 + 3), eightBits));
  });
}

/** Makes a function that finds the number of the closest colour in a palette. */
export function nearestIn(palette: readonly Colour[]): (colour: Colour) => number {
  const entries = palette.map(channelsOf);
  const known = new Map<Colour, number>();
  return (colour) => {
    let index = known.get(colour);
    if (index === undefined) {
      const [red, green, blue] = channelsOf(colour);
      const distances = entries.map(
        (entry) => (entry[0] - red) ** 2 + (entry[1] - green) ** 2 + (entry[2] - blue) ** 2,
      );
      index = distances.indexOf(Math.min(...distances));
      known.set(colour, index);
    }
    return index;
  };
}
