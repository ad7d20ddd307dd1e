import { type ArrayPart, elementSizeOf, startOf, wholeBytes } from "../arrays/index.js";
import { illegalCall } from "../../core/errors.js";
import { int, long } from "../values/numbers.js";
import { charge } from "../../core/clock.js";
import { display } from "../../pc/video/adapter.js";
import {
  isPaletteColor,
  mixesColors,
  restorePaletteColors,
  setPaletteColor,
} from "../screen/palette-colors.js";
import { Cost } from "../screen/costs.js";

/** The colour that leaves its attribute as it is. */
const UNCHANGED = -1;

function setColors(firstAttribute: number, colors: readonly number[]): void {
  if (!colors.every((color) => color === UNCHANGED || isPaletteColor(color))) illegalCall();
  for (const [index, color] of colors.entries()) {
    if (color !== UNCHANGED) setPaletteColor(firstAttribute + index, color);
  }
  charge(colors.length * Cost.PaletteEntry);
}

/**
 * PALETTE: changes the colour that an attribute shows. In SCREEN 11 to 13 that is red + 256 * green + 65536 * blue,
 * each from 0 to 63; elsewhere it is one of 16 or 64 fixed colours. Without arguments, restores the default colours.
 */
export function palette(attribute?: number, color: number = UNCHANGED): void {
  if (attribute === undefined) return restorePaletteColors();
  const index = int(attribute) & 0xff;
  if (index > display.mode.maxColor) illegalCall();
  setColors(index, [long(color)]);
}

/** PALETTE USING: changes the colours of all attributes to those in an INTEGER or LONG array. -1 keeps a colour. */
export function paletteUsing(colors: ArrayPart): void {
  const elementSize = elementSizeOf(colors);
  const bytes = wholeBytes(colors).subarray(startOf(colors));
  const count = display.mode.maxColor + 1;
  const isLong = elementSize === 4;
  if (bytes.length < count * elementSize || (!isLong && (elementSize !== 2 || mixesColors()))) illegalCall();
  const values = new (isLong ? Int32Array : Int16Array)(bytes.slice(0, count * elementSize).buffer);
  setColors(0, Array.from(values));
}
