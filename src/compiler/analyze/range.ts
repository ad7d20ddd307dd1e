import type { NumericType } from "../model/types.js";

/** The values that a number may have. */
export interface Range {
  readonly low: number;
  readonly high: number;
  readonly integral: boolean;
  /** Every value is exactly a SINGLE. */
  readonly single: boolean;
  /** Every value is a whole number of halves (1), quarters (2) and so on. Infinity if that is not known. */
  readonly fractionBits: number;
}

/** SINGLE holds every integer up to this size. */
export const SINGLE_INTEGERS = 2 ** 24;
const SINGLE_MAX = 3.4028234663852886e38;

const MOST_FRACTION_BITS = 30;

const isShort = (value: number): boolean => Math.fround(value) === value;

function fractionBitsOf(value: number): number {
  let bits = 0;
  while (bits <= MOST_FRACTION_BITS && !Number.isInteger(value * 2 ** bits)) bits++;
  return bits;
}

export function rangeOfFractions(low: number, high: number, bits: number, single = false): Range {
  if (!(low <= high)) return ANY_NUMBER;
  const known = low === high && bits > 0 ? fractionBitsOf(low) : bits;
  const fractionBits = known > MOST_FRACTION_BITS ? Infinity : known;
  const fits = low === high ? isShort(low) : Math.max(-low, high) * 2 ** fractionBits <= SINGLE_INTEGERS;
  return { low, high, integral: fractionBits === 0, single: single || fits, fractionBits };
}

export function range(low: number, high: number, integral: boolean, single = false): Range {
  return rangeOfFractions(low, high, integral ? 0 : Infinity, single);
}

export const ANY_NUMBER: Range = {
  low: -Infinity,
  high: Infinity,
  integral: false,
  single: false,
  fractionBits: Infinity,
};
export const TRUTH: Range = range(-1, 0, true);
export const ZERO: Range = range(0, 0, true);

export const TYPE_RANGES: Readonly<Record<NumericType, Range>> = {
  integer: range(-32768, 32767, true),
  long: range(-2147483648, 2147483647, true),
  single: range(-SINGLE_MAX, SINGLE_MAX, false, true),
  double: range(-Number.MAX_VALUE, Number.MAX_VALUE, false),
};

export function exactly(value: number): Range {
  return range(value, value, false);
}

export function union(a: Range, b: Range): Range {
  return rangeOfFractions(
    Math.min(a.low, b.low),
    Math.max(a.high, b.high),
    Math.max(a.fractionBits, b.fractionBits),
    a.single && b.single,
  );
}

export function includes(outer: Range, inner: Range): boolean {
  return (
    outer.low <= inner.low &&
    outer.high >= inner.high &&
    inner.fractionBits <= outer.fractionBits &&
    (inner.single || !outer.single)
  );
}

export function excludesZero({ low, high }: Range): boolean {
  return low > 0 || high < 0;
}

/** The part of a range between two bounds, if there is any. */
export function between(value: Range, low: number, high: number): Range | undefined {
  const from = Math.max(value.low, value.integral ? Math.ceil(low) : low);
  const to = Math.min(value.high, value.integral ? Math.floor(high) : high);
  return from <= to ? rangeOfFractions(from, to, value.fractionBits, value.single) : undefined;
}

export function intersection(a: Range, b: Range): Range | undefined {
  return between(
    rangeOfFractions(a.low, a.high, Math.min(a.fractionBits, b.fractionBits), a.single || b.single),
    b.low,
    b.high,
  );
}

export function rounded(value: Range): Range {
  return value.integral ? value : range(Math.ceil(value.low - 0.5), Math.floor(value.high + 0.5), true);
}

/** What is left of a range once it has been stored in a type. */
export function converted(value: Range, type: NumericType): Range {
  const limits = TYPE_RANGES[type];
  if (includes(limits, value)) return value;
  const stored = limits.integral
    ? rounded(value)
    : type === "single"
      ? rangeOfFractions(Math.fround(value.low), Math.fround(value.high), value.fractionBits, true)
      : value;
  const clamped = between(stored, limits.low, limits.high);
  return clamped && includes(limits, clamped) ? clamped : limits;
}

export function negated({ low, high, fractionBits, single }: Range): Range {
  return rangeOfFractions(-high, -low, fractionBits, single);
}

/** A bound that was rounded moves out by this share, to hold the result that QBasic's 64 bits give too. */
const SLACK = 2 ** -30;

/** An operation on two bounds. `side` is -1 for a lower bound and 1 for an upper one. */
type Corner = (a: number, b: number, side: number) => number;

/** A number too large to have a fraction needs none, and with it the largest SINGLE plus one would overflow. */
const outwards = (value: number, side: number): number =>
  Math.abs(value) > Number.MAX_SAFE_INTEGER ? value : value + side * Math.abs(value) * SLACK;

const added: Corner = (a, b, side) =>
  (a + b - a === b && a + b - b === a) || !Number.isFinite(a + b) ? a + b : outwards(a + b, side);

const multiplied: Corner = (a, b, side) =>
  (isShort(a) && isShort(b)) || (Number.isInteger(a) && Number.isInteger(b)) || !Number.isFinite(a * b)
    ? a * b
    : outwards(a * b, side);

const divided: Corner = (a, b, side) =>
  (isShort(a / b) && isShort(b) && (a / b) * b === a) || !Number.isFinite(a / b)
    ? a / b
    : outwards(a / b, side);

const isZero = ({ low, high }: Range): boolean => low === 0 && high === 0;

export function sum(a: Range, b: Range): Range {
  if (isZero(a) || isZero(b)) return isZero(a) ? b : a;
  const bits = Math.max(a.fractionBits, b.fractionBits);
  return bits === 0
    ? range(a.low + b.low, a.high + b.high, true)
    : rangeOfFractions(added(a.low, b.low, -1), added(a.high, b.high, 1), bits);
}

function spanning(corner: Corner, a: Range, b: Range, bits: number, single = false): Range {
  return rangeOfFractions(
    Math.min(
      corner(a.low, b.low, -1),
      corner(a.low, b.high, -1),
      corner(a.high, b.low, -1),
      corner(a.high, b.high, -1),
    ),
    Math.max(
      corner(a.low, b.low, 1),
      corner(a.low, b.high, 1),
      corner(a.high, b.low, 1),
      corner(a.high, b.high, 1),
    ),
    bits,
    single,
  );
}

/** The power of two that a range stands for, sign aside, or NaN. */
function exponentOf({ low, high }: Range): number {
  const exponent = low === high ? Math.log2(Math.abs(low)) : NaN;
  return Number.isInteger(exponent) && 2 ** exponent === Math.abs(low) ? exponent : NaN;
}

export function product(a: Range, b: Range): Range {
  // Doubling a SINGLE changes only its exponent.
  const staysSingle = (a.single && exponentOf(b) >= 0) || (b.single && exponentOf(a) >= 0);
  return spanning(multiplied, a, b, a.fractionBits + b.fractionBits, staysSingle);
}

export function quotient(a: Range, b: Range): Range {
  const bits = Math.max(0, a.fractionBits + exponentOf(b));
  return excludesZero(b) ? spanning(divided, a, b, Number.isNaN(bits) ? Infinity : bits) : ANY_NUMBER;
}

export function magnitude({ low, high }: Range): number {
  return Math.max(-low, high);
}

export function integerQuotient(a: Range, b: Range): Range {
  if (!excludesZero(b)) return range(a.low >= 0 && b.low >= 0 ? 0 : -magnitude(a), magnitude(a), true);
  const { low, high } = quotient(a, b);
  return range(Math.trunc(low), Math.trunc(high), true);
}

export function remainder(a: Range, b: Range): Range {
  const largest = Math.max(magnitude(b) - 1, 0);
  return range(Math.min(0, Math.max(a.low, -largest)), Math.max(0, Math.min(a.high, largest)), true);
}

export function bitwise(operator: string, a: Range, b: Range): Range {
  if (operator === "AND" && (a.low >= 0 || b.low >= 0)) {
    return range(0, Math.min(a.low >= 0 ? a.high : Infinity, b.low >= 0 ? b.high : Infinity), true);
  }
  const size = 2 ** (32 - Math.clz32(Math.max(a.high, b.high, -a.low - 1, -b.low - 1)));
  const staysPositive = a.low >= 0 && b.low >= 0 && (operator === "OR" || operator === "XOR");
  return range(staysPositive ? 0 : -size, size - 1, true);
}
