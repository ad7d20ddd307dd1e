import type { NumericType } from "../model/types.js";

/** The values that a number may have. */
export interface Range {
  readonly low: number;
  readonly high: number;
  readonly integral: boolean;
  /** Every value is exactly a SINGLE. */
  readonly single: boolean;
}

/** SINGLE holds every integer up to this size. */
export const SINGLE_INTEGERS = 2 ** 24;
const SINGLE_MAX = 3.4028234663852886e38;

export function range(low: number, high: number, integral: boolean, single = false): Range {
  if (!(low <= high)) return ANY_NUMBER;
  return {
    low,
    high,
    integral,
    single: single || (integral && low >= -SINGLE_INTEGERS && high <= SINGLE_INTEGERS),
  };
}

export const ANY_NUMBER: Range = { low: -Infinity, high: Infinity, integral: false, single: false };
export const TRUTH: Range = range(-1, 0, true);
export const ZERO: Range = range(0, 0, true);

export const TYPE_RANGES: Readonly<Record<NumericType, Range>> = {
  integer: range(-32768, 32767, true),
  long: range(-2147483648, 2147483647, true),
  single: range(-SINGLE_MAX, SINGLE_MAX, false, true),
  double: range(-Number.MAX_VALUE, Number.MAX_VALUE, false),
};

export function exactly(value: number): Range {
  return range(value, value, Number.isInteger(value), Math.fround(value) === value);
}

export function union(a: Range, b: Range): Range {
  return range(
    Math.min(a.low, b.low),
    Math.max(a.high, b.high),
    a.integral && b.integral,
    a.single && b.single,
  );
}

export function includes(outer: Range, inner: Range): boolean {
  return (
    outer.low <= inner.low &&
    outer.high >= inner.high &&
    (inner.integral || !outer.integral) &&
    (inner.single || !outer.single)
  );
}

export function excludesZero({ low, high }: Range): boolean {
  return low > 0 || high < 0;
}

/** The part of a range between two bounds. With none, the code is never reached and any answer will do. */
export function between(value: Range, low: number, high: number): Range {
  const from = Math.max(value.low, value.integral ? Math.ceil(low) : low);
  const to = Math.min(value.high, value.integral ? Math.floor(high) : high);
  return from <= to ? range(from, to, value.integral, value.single) : value;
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
      ? range(Math.fround(value.low), Math.fround(value.high), value.integral, true)
      : value;
  const clamped = between(stored, limits.low, limits.high);
  return includes(limits, clamped) ? clamped : limits;
}

export function negated({ low, high, integral, single }: Range): Range {
  return range(-high, -low, integral, single);
}

export function sum(a: Range, b: Range): Range {
  return range(a.low + b.low, a.high + b.high, a.integral && b.integral);
}

function spanning(p: number, q: number, r: number, s: number, integral: boolean): Range {
  return range(Math.min(p, q, r, s), Math.max(p, q, r, s), integral);
}

export function product(a: Range, b: Range): Range {
  return spanning(a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high, a.integral && b.integral);
}

export function quotient(a: Range, b: Range): Range {
  if (!excludesZero(b)) return ANY_NUMBER;
  return spanning(a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high, false);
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
