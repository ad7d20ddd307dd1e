// Lays out one number in a PRINT USING field.
import { illegalCall } from "../errors.js";
import { type Decimal, decimalOf, exponentText } from "../number-text.js";
import { double, single } from "../numbers.js";
import type { TypedNumber } from "./items.js";
import type { NumberField } from "./using-format.js";

const MAX_POSITIONS = 24;
/** A number that is wider than its field by more than this is given an exponent instead. */
const MAX_EXCESS = 4;

/** Rounds to so many significant digits, which may be none or fewer, with halves going up. */
function keepDigits({ digits, point }: Decimal, count: number): Decimal {
  if (count >= digits.length) return { digits, point };
  if (count < 0) return { digits: "", point: 0 };
  if (digits[count] < "5") return { digits: digits.slice(0, count), point };
  let last = count - 1;
  while (digits[last] === "9") last--;
  if (last < 0) return { digits: "1", point: point + 1 };
  return { digits: digits.slice(0, last) + String(Number(digits[last]) + 1), point };
}

/** Puts signs, the dollar and the fill around the digits. The result is longer than the field if they do not fit. */
function assemble(field: NumberField, negative: boolean, whole: string, fraction: string): string {
  const sign = negative ? "-" : field.sign === "-" ? " " : field.sign ? "+" : "";
  const trails = field.sign === "+" || field.sign === "-";
  const prefix = (trails ? "" : sign) + (field.dollar ? "$" : "");
  const digits = whole === "" && prefix.length < field.wholeWidth ? "0" : whole;
  return (prefix + digits).padStart(field.wholeWidth, field.fill) + fraction + (trails ? sign : "");
}

function fractionOf(field: NumberField, digits: string): string {
  return field.decimals === undefined ? "" : `.${digits.padEnd(field.decimals, "0")}`;
}

function plain(field: NumberField, negative: boolean, exact: Decimal): string {
  const { digits, point } = keepDigits(exact, exact.point + (field.decimals ?? 0));
  const whole = point > 0 ? digits.slice(0, point).padEnd(point, "0") : "";
  const fraction = point > 0 ? digits.slice(point) : "0".repeat(-point) + digits;
  const grouped = field.commas ? whole.replace(/\B(?=(\d{3})+$)/g, ",") : whole;
  return assemble(field, negative, grouped, fractionOf(field, fraction));
}

function scientific(field: NumberField, negative: boolean, exact: Decimal, letter: string): string {
  const decimals = field.decimals ?? 0;
  const reserved = (field.sign === "+" || field.sign === "-" ? 0 : 1) + (field.dollar ? 1 : 0);
  const wholeDigits = Math.max(field.wholeWidth - reserved, decimals === 0 ? 1 : 0);
  const { digits, point } = keepDigits(exact, wholeDigits + decimals);
  const whole = digits === "" ? "" : digits.slice(0, wholeDigits).padEnd(wholeDigits, "0");
  const width = field.exponentDigits || 2;
  let exponent = exponentText(digits === "" ? 0 : point - wholeDigits, width);
  if (exponent.length > width + 1) exponent = `${exponent[0]}%${exponent.slice(-1)}`;
  return assemble(field, negative, whole, fractionOf(field, digits.slice(wholeDigits)) + letter + exponent);
}

export function formatNumber(field: NumberField, item: number | TypedNumber): string {
  const positions = field.wholeWidth + (field.decimals === undefined ? 0 : field.decimals + 1);
  if (positions > MAX_POSITIONS) illegalCall();
  const value = typeof item === "number" ? single(item) : double(item.value);
  const letter = typeof item === "object" && item.kind === "double" ? "D" : "E";
  const exact = decimalOf(Math.abs(value), 16);
  const width = positions + (field.sign === "+" || field.sign === "-" ? 1 : 0);
  if (field.exponentDigits > 0) {
    const text = scientific(field, value < 0, exact, letter);
    return text.length > width + field.exponentDigits + 2 ? `%${text}` : text;
  }
  const text = plain(field, value < 0, exact);
  if (text.length <= width) return text;
  return `%${text.length <= width + MAX_EXCESS ? text : scientific(field, value < 0, exact, letter)}`;
}
