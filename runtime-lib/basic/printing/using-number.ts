// Lays out one number in a PRINT USING field.
import { illegalCall } from "../../core/errors.js";
import { type Decimal, decimalOf, exponentText, pointOf, quickDecimal } from "../values/number-text.js";
import { double, single } from "../values/numbers.js";
import type { TypedNumber } from "./items.js";
import type { NumberField } from "./using-format.js";

const MAX_POSITIONS = 24;
/** A number that is wider than its field by more than this is given an exponent instead. */
const MAX_EXCESS = 4;

const trails = ({ sign }: NumberField): boolean => sign === "+" || sign === "-";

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
  const prefix = (trails(field) ? "" : sign) + (field.dollar ? "$" : "");
  const digits = whole === "" && prefix.length < field.wholeWidth ? "0" : whole;
  return (prefix + digits).padStart(field.wholeWidth, field.fill) + fraction + (trails(field) ? sign : "");
}

function fractionOf(field: NumberField, digits: string): string {
  return field.decimals === undefined ? "" : `.${digits.padEnd(field.decimals, "0")}`;
}

/** BASIC rounds twice: first to 16 digits, and then to the field. */
function roundToPlaces(magnitude: number, places: number): Decimal {
  const quick = quickDecimal(magnitude, places);
  if (quick) return quick;
  const exact = decimalOf(magnitude, 16);
  return keepDigits(exact, exact.point + places);
}

function plain(field: NumberField, value: number): string {
  const { digits, point } = roundToPlaces(Math.abs(value), field.decimals ?? 0);
  const whole = point > 0 ? digits.slice(0, point).padEnd(point, "0") : "";
  const fraction = point > 0 ? digits.slice(point) : "0".repeat(-point) + digits;
  const grouped = field.commas ? whole.replace(/\B(?=(\d{3})+$)/g, ",") : whole;
  return assemble(field, value < 0, grouped, fractionOf(field, fraction));
}

function scientific(field: NumberField, value: number, letter: string): string {
  const decimals = field.decimals ?? 0;
  const reserved = (trails(field) ? 0 : 1) + (field.dollar ? 1 : 0);
  const wholeDigits = Math.max(field.wholeWidth - reserved, decimals === 0 ? 1 : 0);
  const [magnitude, count] = [Math.abs(value), wholeDigits + decimals];
  const { digits, point } =
    quickDecimal(magnitude, count - pointOf(magnitude)) ?? keepDigits(decimalOf(magnitude, 16), count);
  const whole = digits === "" ? "" : digits.slice(0, wholeDigits).padEnd(wholeDigits, "0");
  const width = field.exponentDigits || 2;
  let exponent = exponentText(digits === "" ? 0 : point - wholeDigits, width);
  if (exponent.length > width + 1) exponent = `${exponent[0]}%${exponent.slice(-1)}`;
  const tail = fractionOf(field, digits.slice(wholeDigits)) + letter + exponent;
  const text = assemble(field, value < 0, whole, tail);
  return text.length > field.wholeWidth + tail.length + (trails(field) ? 1 : 0) ? `%${text}` : text;
}

export function formatNumber(field: NumberField, item: number | TypedNumber): string {
  const positions = field.wholeWidth + (field.decimals === undefined ? 0 : field.decimals + 1);
  if (positions > MAX_POSITIONS) illegalCall();
  const value = typeof item === "number" ? single(item) : double(item.value);
  const letter = typeof item === "object" && item.kind === "double" ? "D" : "E";
  if (field.exponentDigits > 0) return scientific(field, value, letter);
  const width = positions + (trails(field) ? 1 : 0);
  const text = plain(field, value);
  if (text.length <= width) return text;
  return `%${text.length <= width + MAX_EXCESS ? text : scientific(field, value, letter)}`;
}
