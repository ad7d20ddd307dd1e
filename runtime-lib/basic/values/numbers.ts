// The engine inlines only so much code into one function, so the common case of each helper is kept tiny.
import { ErrorCode, illegalCall, raise } from "../../core/errors.js";

/** Adding this leaves no bits for a fraction, so the processor rounds it off, halves to even. */
const ROUNDER = 1.5 * 2 ** 52;

/** Rounds to a whole number, halves to even, as BASIC does wherever it needs an integer. */
export function round(value: number): number {
  return Math.abs(value) < 2 ** 51 ? value + ROUNDER - ROUNDER : value;
}

/** A bare division may feed a conversion, so an infinity there comes from a division by zero. */
function outOfRange(value: number): never {
  raise(Math.abs(value) === Infinity ? ErrorCode.DivisionByZero : ErrorCode.Overflow);
}

const roundToInteger = (value: number): number =>
  value >= -32768.5 && value < 32767.5 ? (value + ROUNDER - ROUNDER) | 0 : outOfRange(value);

const roundToLong = (value: number): number =>
  value >= -2147483648.5 && value < 2147483647.5 ? (value + ROUNDER - ROUNDER) | 0 : outOfRange(value);

/** CINT, and any store into an INTEGER: rounds halves to even, and raises Overflow beyond 16 bits. */
export function int(value: number): number {
  return (value << 16) >> 16 === value ? value | 0 : roundToInteger(value);
}

/** CLNG, and any store into a LONG: rounds halves to even, and raises Overflow beyond 32 bits. */
export function long(value: number): number {
  return (value | 0) === value ? value | 0 : roundToLong(value);
}

const { fround } = Math;

/** CSNG, and any store into a SINGLE: rounds to 24 bits, and raises Overflow beyond its range. */
export function single(value: number): number {
  const rounded = fround(value);
  return rounded - rounded === 0 ? rounded : outOfRange(value);
}

/** A store into a DOUBLE: raises Overflow beyond its range. */
export function double(value: number): number {
  return value - value === 0 ? value : raise(ErrorCode.Overflow);
}

/** An INTEGER argument that must lie between `low` and `high`, or else is an Illegal function call. */
export function intBetween(value: number, low: number, high: number): number {
  const whole = int(value);
  return whole >= low && whole <= high ? whole : illegalCall();
}

/** INTEGER arithmetic of a compiled program, which wraps around instead of overflowing. */
export function wrapInt(value: number): number {
  return (value << 16) >> 16;
}

/** LONG arithmetic of a compiled program, which wraps around instead of overflowing. */
export function wrapLong(value: number): number {
  return value | 0;
}

/** The `/` operator: raises Division by zero, or Overflow for 0 / 0. */
export function divide(dividend: number, divisor: number): number {
  return divisor === 0 ? outOfRange(dividend / divisor) : dividend / divisor;
}

const divisorOf = (value: number): number => long(value) || raise(ErrorCode.DivisionByZero);

/** The `\` operator: rounds both operands, divides and drops the fraction. */
export function intDivide(dividend: number, divisor: number): number {
  return (long(dividend) / divisorOf(divisor)) | 0;
}

/** The MOD operator: rounds both operands; the remainder has the sign of the dividend. */
export function mod(dividend: number, divisor: number): number {
  return (long(dividend) % divisorOf(divisor)) | 0;
}

/** `**` is slow, so products stand in for it where they are rounded only once. */
function anyPower(base: number, exponent: number): number {
  if (base === 2 && exponent === (exponent & 31)) return (1 << exponent) >>> 0;
  // The square of a SINGLE is exact.
  if (exponent === 3 && base === fround(base)) return base * base * base;
  return exponent === 4 && base === fround(base) ? base * base * (base * base) : base ** exponent;
}

/** The `^` operator. */
export function power(base: number, exponent: number): number {
  const result = exponent === 2 ? base * base : anyPower(base, exponent);
  if (result - result === 0) return result;
  return base === 0 || Number.isNaN(result) ? illegalCall() : raise(ErrorCode.Overflow);
}

/** SQR: the square root of a number that is not negative. */
export function sqr(value: number): number {
  return value >= 0 ? Math.sqrt(value) : illegalCall();
}

/** LOG: the natural logarithm of a positive number. */
export function log(value: number): number {
  return value > 0 ? Math.log(value) : illegalCall();
}

/** EXP: e to this power. */
export function exp(exponent: number): number {
  return double(Math.exp(exponent));
}

/** A condition as BASIC's number: -1 for true and 0 for false. */
export function truth(condition: boolean): number {
  return condition ? -1 : 0;
}

/** AND of conditions that must all be evaluated, as BASIC does, because one of them has an effect or may fail. */
export function allOf(a: boolean, b: boolean, c = true, d = true): boolean {
  return a && b && c && d;
}

/** OR of conditions that must all be evaluated, as BASIC does, because one of them has an effect or may fail. */
export function anyOf(a: boolean, b: boolean, c = false, d = false): boolean {
  return a || b || c || d;
}

/** Whether a FOR loop goes on, for a step whose sign is known only at run time. */
export function within(counter: number, limit: number, step: number): boolean {
  return step >= 0 ? counter <= limit : counter >= limit;
}

/** The index of ON GOTO and ON GOSUB: rounded, and between 0 and 255. */
export function choice(index: number): number {
  return intBetween(index, 0, 255);
}

export type NumberType = "integer" | "long" | "single" | "double";

/** Converts a number as a store into a variable of this type does. */
export function convert(value: number, type: NumberType): number {
  if (type === "integer") return int(value);
  if (type === "long") return long(value);
  return type === "single" ? single(value) : double(value);
}
