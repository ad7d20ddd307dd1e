import { long } from "./numbers.js";

/** A positive number as 0.`digits` times ten to the power of `point`. The digits have no trailing zeros. */
export interface Decimal {
  readonly digits: string;
  readonly point: number;
}

/** The first `precision` significant digits of a magnitude, with halves rounded up. Zero has no digits. */
export function decimalOf(magnitude: number, precision: number): Decimal {
  if (magnitude === 0) return { digits: "", point: 0 };
  const text = magnitude.toExponential(precision - 1);
  let end = precision + 1;
  while (end > 2 && text[end - 1] === "0") end--;
  return { digits: text[0] + text.slice(2, end), point: Number(text.slice(precision + 2)) + 1 };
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
  return (value | 0) === value && Math.abs(value) < 1e7
    ? strLong(value)
    : floatText(Math.fround(value), 7, "E");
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
