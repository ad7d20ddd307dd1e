// The keys that can be tried, each known by what INKEY$ gives for it.
import { glyphOf } from "../../../../runtime-lib/core/code-page.js";
import { keyNamed, keysFor } from "../../../../runtime-lib/pc/keyboard/layout.js";

export interface TriedKey {
  /** The `KeyboardEvent.code`s that go down together. */
  readonly chord: readonly string[];
  readonly scan: number;
}

const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
const FUNCTION_KEYS = Array.from({ length: 10 }, (_, index) => `F${index + 1}`);
const EXTENDED = [...ARROWS, ...FUNCTION_KEYS, "Home", "End", "PageUp", "PageDown", "Insert", "Delete"];
/** INKEY$ never gives these, but a program that reads the keyboard's port sees them. */
const MODIFIERS = ["ControlLeft", "AltLeft", "ShiftLeft", "ShiftRight"];

const scanOf = (name: string): number => keyNamed(name)!.scan;
const extendedKey = (name: string): string => `\0${glyphOf(scanOf(name))}`;

function entry(key: string, chord: readonly string[]): [string, TriedKey] {
  return [key, { chord, scan: scanOf(chord.at(-1)!) }];
}

export const KEYS: ReadonlyMap<string, TriedKey> = new Map([
  ...Array.from({ length: 127 }, (_, code) => String.fromCharCode(code))
    .filter((character) => character !== "\0" && keysFor(character).length > 0)
    .map((character) => entry(character, keysFor(character))),
  ...[...EXTENDED, ...MODIFIERS].map((name) => entry(extendedKey(name), [name])),
]);

export const KEY_OF_SCAN: ReadonlyMap<number, string> = new Map(
  KEYS.entries()
    .filter(([, { chord }]) => chord.length === 1)
    .map(([key, { scan }]) => [scan, key]),
);

/** What most programs answer to. */
export const USUAL_KEYS: readonly string[] = [...ARROWS.map(extendedKey), " ", "\r"];
