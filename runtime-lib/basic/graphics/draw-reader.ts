// The letters and numbers of a DRAW string. Case and blanks do not count, even inside a number.

import { illegalCall } from "../../core/errors.js";
import { int, wrapInt } from "../values/numbers.js";
import { numberAt, POINTER_LENGTH } from "../variables/pointers.js";

const [END, TAB, SPACE, PLUS, MINUS, ZERO, NINE, SMALL_A, SMALL_Z] = [-1, 9, 32, 43, 45, 48, 57, 97, 122];

export const reader = { text: "", position: 0 };

/** The code of the next character, in upper case. */
function peek(): number {
  const { text } = reader;
  for (; reader.position < text.length; reader.position++) {
    const code = text.charCodeAt(reader.position);
    if (code !== SPACE && code !== TAB) return code >= SMALL_A && code <= SMALL_Z ? code - 32 : code;
  }
  return END;
}

export function isAtEnd(): boolean {
  return peek() === END;
}

export function isAtSign(): boolean {
  const code = peek();
  return code === PLUS || code === MINUS;
}

export function readLetter(): string {
  const code = peek();
  reader.position++;
  return String.fromCharCode(code);
}

export function accept(character: string): boolean {
  if (peek() !== character.charCodeAt(0)) return false;
  reader.position++;
  return true;
}

/** The VARPTR$ that comes next. */
export function readPointer(): string {
  return reader.text.slice(reader.position, (reader.position += POINTER_LENGTH));
}

function readMagnitude(fallback: number | undefined): number {
  let code = peek();
  if (code < ZERO || code > NINE) {
    return accept("=") ? int(numberAt(readPointer())) : (fallback ?? illegalCall());
  }
  let value = 0;
  for (; code >= ZERO && code <= NINE; code = peek()) {
    value = wrapInt(value * 10 + code - ZERO);
    reader.position++;
  }
  return value;
}

/** With a fallback the digits may be left out, even after a sign, unless the text ends there. */
export function readNumber(fallback?: number): number {
  let isNegative = false;
  while (isAtSign()) {
    if (readLetter() === "-") isNegative = !isNegative;
    if (isAtEnd()) illegalCall();
  }
  const magnitude = readMagnitude(fallback);
  return isNegative ? 0 - magnitude : magnitude;
}

export function readNumberBetween(low: number, high: number, fallback?: number): number {
  const value = readNumber(fallback);
  return value >= low && value <= high ? value : illegalCall();
}
