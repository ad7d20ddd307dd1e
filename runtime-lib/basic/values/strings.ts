import { byteOf, glyphOf, upperCaseAscii } from "../../core/code-page.js";
import { illegalCall } from "../../core/errors.js";
import { int, intBetween } from "./numbers.js";

/** The longest string that BASIC can hold. */
export const MAX_STRING_LENGTH = 32767;

const BLANK = 32;
const UPPER_A = 65;
const LOWER_A = 97;

/** A length or a count: an INTEGER that is not negative. */
const countOf = (value: number): number =>
  (value & 0x7fff) === value ? value | 0 : intBetween(value, 0, MAX_STRING_LENGTH);

/** A position in a string, counted from 1, as an index counted from 0. */
const indexAt = (position: number): number => (countOf(position) || illegalCall()) - 1;

/** ASC: the byte of the first character. */
export function asc(text: string): number {
  return text.length > 0 ? byteOf(text.charCodeAt(0)) : illegalCall();
}

/** CHR$: the character for a byte. */
export function chr(code: number): string {
  return glyphOf((code & 255) === code ? code : intBetween(code, 0, 255));
}

/** LEFT$: the first `count` characters. */
export function left(text: string, count: number): string {
  return text.slice(0, countOf(count));
}

/** RIGHT$: the last `count` characters. */
export function right(text: string, count: number): string {
  return text.slice(Math.max(text.length - countOf(count), 0));
}

/** MID$: `count` characters, or all the rest, from position `start` (the first is 1). */
export function mid(text: string, start: number, count?: number): string {
  // Kept tiny, so that the engine inlines the common case of one character.
  return count === 1 && (start | 0) === start && start > 0 && start <= text.length
    ? text[start - 1]
    : part(text, start, count);
}

function part(text: string, start: number, count: number | undefined): string {
  const from = indexAt(start);
  return count === undefined ? text.slice(from) : text.slice(from, from + countOf(count));
}

/** The MID$ statement: `text` with up to `count` characters replaced from `start` on, and its length unchanged. */
export function overwrite(text: string, start: number, replacement: string, count?: number): string {
  const from = indexAt(start);
  if (from >= text.length) illegalCall();
  const length = Math.min(replacement.length, text.length - from, countOf(count ?? MAX_STRING_LENGTH));
  return text.slice(0, from) + replacement.slice(0, length) + text.slice(from + length);
}

/** The MID$ statement with one variable on both sides. BASIC copies forwards, so what lies before `start` repeats. */
export function overwriteWithItself(text: string, start: number, count?: number): string {
  return overwrite(text, start, "".padEnd(text.length, text.slice(0, indexAt(start))), count);
}

/** A text as a `STRING * length` holds it: padded with blanks, or cut. */
export function fixed(text: string, length: number): string {
  return text.length < length ? text.padEnd(length) : text.slice(0, length);
}

/** By length. Each new record asks for them, and so does each SWAP of two. */
const keptNulls: string[] = [];

/** A `STRING * length` that has never been assigned: all NUL bytes. */
export function nulls(length: number): string {
  return (keptNulls[length] ??= "\0".repeat(length));
}

/** LSET: `text`, left-aligned in the length that `field` has. */
export function lset(field: string, text: string): string {
  return fixed(text, field.length);
}

/** RSET: `text`, right-aligned in the length that `field` has. A longer text loses its end. */
export function rset(field: string, text: string): string {
  return text.slice(0, field.length).padStart(field.length);
}

/** INSTR: the position of `sought` in `text` (the first is 1), or 0. */
export function instr(text: string, sought: string): number {
  return text.length > 0 ? text.indexOf(sought) + 1 : 0;
}

/** INSTR with a position to start from. */
export function instrFrom(start: number, text: string, sought: string): number {
  const from = indexAt(start);
  return from < text.length ? text.indexOf(sought, from) + 1 : 0;
}

function isAscii(text: string): boolean {
  for (let i = 0; i < text.length; i++) if (text.charCodeAt(i) > 127) return false;
  return true;
}

/** Moves one character from the alphabet that starts at `from` to that at `to`, without the engine's Unicode tables. */
function shifted(character: string, from: number, to: number): string {
  const letter = character.charCodeAt(0) - from;
  return letter >= 0 && letter < 26 ? String.fromCharCode(to + letter) : character;
}

/** UCASE$: changes a to z, and no accented letter. */
export function ucase(text: string): string {
  if (text.length === 1) return shifted(text, LOWER_A, UPPER_A);
  return isAscii(text) ? text.toUpperCase() : upperCaseAscii(text);
}

/** LCASE$: changes A to Z, and no accented letter. */
export function lcase(text: string): string {
  if (text.length === 1) return shifted(text, UPPER_A, LOWER_A);
  return isAscii(text) ? text.toLowerCase() : text.replace(/[A-Z]+/g, (run) => run.toLowerCase());
}

/** LTRIM$: removes leading blanks, and no other white space. */
export function ltrim(text: string): string {
  let start = 0;
  while (start < text.length && text.charCodeAt(start) === BLANK) start++;
  return text.slice(start);
}

/** RTRIM$: removes trailing blanks, and no other white space. */
export function rtrim(text: string): string {
  let end = text.length;
  while (end > 0 && text.charCodeAt(end - 1) === BLANK) end--;
  return text.slice(0, end);
}

const LONGEST_KEPT_RUN = 15;
/** Short runs of ASCII, by length and then byte, since making one costs more than anything a program does with it. */
const keptRuns = /* @__PURE__ */ Array.from<string | undefined>({ length: (LONGEST_KEPT_RUN + 1) * 128 });

function runOf(count: number, byte: number): string {
  if (count > LONGEST_KEPT_RUN || byte > 127) return glyphOf(byte).repeat(count);
  return (keptRuns[count * 128 + byte] ??= glyphOf(byte).repeat(count));
}

/** SPACE$: `count` blanks. */
export function space(count: number): string {
  return runOf(countOf(count), BLANK);
}

/** STRING$: `count` times a byte, or the first character of a string. */
export function repeat(count: number, character: number | string): string {
  const times = countOf(count);
  return runOf(times, typeof character === "string" ? asc(character) : int(character) & 255);
}

/** Orders strings by their bytes, as `<` and `>` do in BASIC: negative, zero or positive. */
export function compare(a: string, b: string): number {
  const length = Math.min(a.length, b.length);
  for (let i = 0; i < length; i++) {
    const x = a.charCodeAt(i);
    const y = b.charCodeAt(i);
    if (x !== y) return byteOf(x) - byteOf(y);
  }
  return a.length - b.length;
}
