// From a comparison that an answer took part in, to the answers that would have turned it the other way.
import { glyphOf } from "../../../../runtime-lib/core/code-page.js";
import { KEY_OF_SCAN, KEYS } from "./keys.js";

const LONGEST_LINE = 40;
const isTypable = (line: string): boolean => line.length <= LONGEST_LINE && !/\p{Cc}/u.test(line);

/** The answer with `other` in place of `part`, if that is the answer, a word of it, or the start of a word. */
function replacing(answer: string, part: string, other: string): string[] {
  const sought = part.trim().toUpperCase();
  if (sought === "") return answer === "" ? [other] : [];
  if (answer.toUpperCase() === sought) return [other];
  const words = answer.split(/([ ,])/);
  const index = words.findIndex((word) => word.toUpperCase().startsWith(sought));
  return index < 0 ? [] : [words.with(index, other.trim()).join("")];
}

/** `side` is the side of the comparison that may have come from the typed line. */
export function linesSuggested(line: string, side: unknown, other: unknown): string[] {
  if (typeof side === "string" && typeof other === "string")
    return replacing(line, side, other).filter(isTypable);
  if (typeof side !== "number" || typeof other !== "number" || !Number.isFinite(other)) return [];
  const fields = line.split(",");
  const index = fields.indexOf(String(side));
  if (index < 0) return side === line.charCodeAt(0) && other > 32 && other < 127 ? [glyphOf(other)] : [];
  const whole = Math.round(other);
  return [whole, whole - 1, whole + 1].map((value) => fields.with(index, String(value)).join());
}

function keysOfText(key: string, side: string, other: string): string[] {
  // INSTR looks for a key in a list of them.
  if (side.toUpperCase() === key.toUpperCase()) return KEYS.has(other) ? [other] : other.split("");
  return key.length === 2 && side === key[1] ? [`\0${other}`] : [];
}

function keysOfNumber(key: string, side: number, other: number): string[] {
  if (!Number.isInteger(other) || Math.abs(other) > 255) return [];
  const code = Math.abs(other);
  if (Math.abs(side) === KEYS.get(key)?.scan) return [KEY_OF_SCAN.get(code) ?? "", glyphOf(code)];
  if (key.length === 1 && (side === key.charCodeAt(0) || side === key.toUpperCase().charCodeAt(0)))
    return [other < 0 ? `\0${glyphOf(code)}` : glyphOf(code)];
  return String(side) === key ? [String(other)] : [];
}

/** As {@link linesSuggested}, for a key that was read as a character, a code, a scan code or a digit. */
export function keysSuggested(key: string, side: unknown, other: unknown): string[] {
  const isKey = (text: string): boolean => KEYS.has(text);
  if (typeof side === "string" && typeof other === "string")
    return keysOfText(key, side, other).filter(isKey);
  return typeof side === "number" && typeof other === "number"
    ? keysOfNumber(key, side, other).filter(isKey)
    : [];
}
