import { isTieRoundedDown } from "./decimal-ties.js";
import { long, single } from "./numbers.js";

/** A positive number as 0.`digits` times ten to the power of `point`. The digits have no trailing zeros. */
export interface Decimal {
  readonly digits: string;
  readonly point: number;
}

const ZERO: Decimal = { digits: "", point: 0 };
/** Those that a double holds exactly. */
const POWERS_OF_TEN = /* @__PURE__ */ Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

/** How many digits a magnitude has before its point, or minus the zeros after it. */
export function pointOf(magnitude: number): number {
  return Math.floor(Math.log10(magnitude)) + 1;
}

/** Rounds to so many places after the point by arithmetic, which is quick; undefined where that could be wrong. */
export function quickDecimal(magnitude: number, places: number): Decimal | undefined {
  const scaled = places >= 0 ? magnitude * POWERS_OF_TEN[places] : magnitude / POWERS_OF_TEN[-places];
  let whole = Math.round(scaled);
  if (!(scaled < 1e12 && Math.abs(scaled - whole) < 0.499)) return undefined;
  if (whole === 0) return ZERO;
  let zeros = 0;
  for (; whole % 10 === 0; whole /= 10) zeros++;
  const digits = String(whole);
  return { digits, point: digits.length + zeros - places };
}

/** The first `precision` significant digits of a magnitude, with halves rounded up. Zero has no digits. */
export function decimalOf(magnitude: number, precision: number): Decimal {
  if (magnitude === 0) return ZERO;
  const quick = precision < 12 && quickDecimal(magnitude, precision - pointOf(magnitude));
  if (quick) return quick;
  let text = magnitude.toExponential(precision - 1);
  const point = Number(text.slice(precision + 2)) + 1;
  if (precision === 16 && isTieRoundedDown(magnitude, point)) text = magnitude.toExponential(precision);
  let end = precision + 1;
  while (end > 2 && text[end - 1] === "0") end--;
  return { digits: text[0] + text.slice(2, end), point };
}

/** An exponent as BASIC writes it: a sign and at least `width` digits. */
export function exponentText(exponent: number, width: number): string {
  return (exponent < 0 ? "-" : "+") + String(Math.abs(exponent)).padStart(width, "0");
}

function floatText(value: number, precision: number, exponentLetter: string): string {
  const sign = value < 0 ? "-" : " ";
  // Only bytes read as a number can give these.
  if (!Number.isFinite(value)) return sign + (Number.isNaN(value) ? "1.#NAN" : "1.#INF");
  const { digits, point } = decimalOf(Math.abs(value), precision);
  if (point > 0 && point <= precision) {
    return (
      sign +
      (digits.length <= point
        ? digits.padEnd(point, "0")
        : `${digits.slice(0, point)}.${digits.slice(point)}`)
    );
  }
  if (point <= 0 && digits.length - point <= precision) return `${sign}.${"0".repeat(-point)}${digits}`;
  const fraction = digits.length > 1 ? `.${digits.slice(1)}` : "";
  return sign + digits[0] + fraction + exponentLetter + exponentText(point - 1, 2);
}

/** STR$ of a LONG: the digits after a blank or a minus sign. */
export function strLong(value: number): string {
  return value < 0 ? `${value}` : ` ${value}`;
}

/** STR$ of an INTEGER or a SINGLE: up to 7 digits after a blank or a minus sign. */
export function str(value: number): string {
  const rounded = Number.isFinite(value) ? single(value) : value;
  return (rounded | 0) === rounded && Math.abs(rounded) < 1e7 ? strLong(rounded) : floatText(rounded, 7, "E");
}

/** STR$ of a DOUBLE: up to 16 digits after a blank or a minus sign. */
export function strDouble(value: number): string {
  return (value | 0) === value ? strLong(value) : floatText(value, 16, "D");
}

/** HEX$ of an INTEGER, whose negative values have 16 bits. */
export function hex(value: number): string {
  return hexLong(long(value) & 0xffff);
}

/** HEX$ of any other type, whose negative values have 32 bits. */
export function hexLong(value: number): string {
  return (long(value) >>> 0).toString(16).toUpperCase();
}

/** OCT$ of an INTEGER, whose negative values have 16 bits. */
export function oct(value: number): string {
  return octLong(long(value) & 0xffff);
}

/** OCT$ of any other type, whose negative values have 32 bits. */
export function octLong(value: number): string {
  return (long(value) >>> 0).toString(8);
}
