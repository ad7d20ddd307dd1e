import type { NumberLiteral } from "../model/expressions.js";
import type { NumericType } from "../model/types.js";
import { AMPERSAND, DOT, isDigit, isLetter, suffixType } from "./characters.js";

export interface ScannedNumber {
  readonly literal: NumberLiteral;
  readonly end: number;
}

const LARGEST = { integer: 32767, long: 2147483647, single: 3.4028235e38, double: Number.MAX_VALUE };

export function fitsItsType({ value, type }: NumberLiteral): boolean {
  return value <= LARGEST[type];
}

/** Reads the literal at `start`, where a digit, a point or an ampersand stands. */
export function scanNumber(text: string, start: number): ScannedNumber {
  if (text.charCodeAt(start) === AMPERSAND) return scanBased(text, start);
  let end = start;
  let value = 0;
  let code = text.charCodeAt(end);
  for (; isDigit(code); code = text.charCodeAt(++end)) value = value * 10 + code - 48;
  if (value > LARGEST.integer || code === DOT || isLetter(code) || suffixType(code))
    return scanReal(text, start);
  return { literal: { kind: "number", type: "integer", value }, end };
}

/** An E or D that starts a word, as in `1ELSE`, is no exponent. */
const REAL = /(\d*)(\.\d*)?(?:([ED])([+-]?\d+|(?![ \t]*[A-Z=($%])))?([%&!#])?/iy;

function scanReal(text: string, start: number): ScannedNumber {
  REAL.lastIndex = start;
  const [, whole, fraction = "", letter, exponent, suffix] = REAL.exec(text) ?? [];
  const value = Number(`0${whole}${fraction}e${exponent || 0}`);
  // Leading zeros count too: 0.1234567 is a DOUBLE.
  const digits = whole.length + fraction.slice(1).length;
  let type: NumericType;
  if (suffix) type = suffixType(suffix.charCodeAt(0)) as NumericType;
  else if (!fraction && !letter)
    type = value <= LARGEST.integer ? "integer" : value <= LARGEST.long ? "long" : "double";
  else type = digits > 7 || letter === "D" || letter === "d" ? "double" : "single";
  const isWhole = type === "integer" || type === "long";
  return {
    literal: { kind: "number", type, value: isWhole ? Math.round(value) : value },
    end: REAL.lastIndex,
  };
}

const BASED = /&(?:H([\dA-F]*)|O?([0-7]*))([%&])?/iy;

function scanBased(text: string, start: number): ScannedNumber {
  BASED.lastIndex = start;
  const [, hexadecimal, octal, suffix] = BASED.exec(text) ?? [];
  const radix = hexadecimal === undefined ? 8 : 16;
  const bits = parseInt(`0${hexadecimal ?? octal}`, radix);
  const type = suffix === "&" || (bits > 0xffff && suffix !== "%") ? "long" : "integer";
  const wrapped = type === "long" ? bits | 0 : (bits << 16) >> 16;
  const value = bits > (type === "long" ? 0xffffffff : 0xffff) ? bits : wrapped;
  return { literal: { kind: "number", type, value, radix }, end: BASED.lastIndex };
}
