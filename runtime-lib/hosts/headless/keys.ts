// Scripts of keys, such as "Ann{enter}{wait 2}{hold left 1.5}{ctrl+c}".
import { keyNamed, keysFor } from "../../pc/keyboard/layout.js";

const KEY_PERIOD_MS = 100;
const KEY_DOWN_MS = 50;

const NAMED_KEYS = new Map([
  ["enter", "Enter"],
  ["esc", "Escape"],
  ["space", "Space"],
  ["tab", "Tab"],
  ["backspace", "Backspace"],
  ["up", "ArrowUp"],
  ["down", "ArrowDown"],
  ["left", "ArrowLeft"],
  ["right", "ArrowRight"],
  ["home", "Home"],
  ["end", "End"],
  ["pageup", "PageUp"],
  ["pagedown", "PageDown"],
  ["insert", "Insert"],
  ["delete", "Delete"],
  ["ctrl", "ControlLeft"],
  ["alt", "AltLeft"],
  ["shift", "ShiftLeft"],
  ["rightshift", "ShiftRight"],
  ["capslock", "CapsLock"],
  ["numlock", "NumLock"],
]);

/** A mistake in a script of keys. */
export class KeysError extends Error {
  override readonly name = "KeysError";
}

/** Keys that go down together, by their `KeyboardEvent.code`; or a character that has no key. */
export type Chord = readonly string[] | string;

export interface ScriptedPress {
  readonly chord: Chord;
  /** Milliseconds from the start of the run. */
  readonly down: number;
  readonly up: number;
}

export function chordOf(character: string): Chord {
  const keys = keysFor(character === "\n" ? "\r" : character);
  return keys.length > 0 ? keys : character;
}

function keysNamed(name: string, command: string): string[] {
  const known = NAMED_KEYS.get(name.toLowerCase()) ?? (/^f\d+$/i.test(name) ? name.toUpperCase() : "");
  const keys = name.length === 1 ? keysFor(name) : keyNamed(known) ? [known] : [];
  if (keys.length > 0) return keys;
  const names = [...NAMED_KEYS.keys()].join(", ");
  throw new KeysError(
    `Unknown key "${name}" in ${command}. A key is a character, f1 to f12, or one of ${names}.`,
  );
}

function parseChord(text: string, command: string): Chord {
  return [...new Set(text.split(/(?<=[^+])\+(?=.)/).flatMap((name) => keysNamed(name, command)))];
}

function parseSeconds(text: string | undefined, command: string, example: string): number {
  if (/^(\d{1,9}(\.\d*)?|\.\d+)$/.test(text ?? "")) return Number(text) * 1000;
  throw new KeysError(`${command} should end in a number of seconds, as in ${example}.`);
}

/** Reads a script. Each key is pressed a tenth of a second after the last; `{{}` types a brace. */
export function parseKeys(script: string): ScriptedPress[] {
  const presses: ScriptedPress[] = [];
  let time = 0;
  const press = (chord: Chord, heldFor?: number): void => {
    time += KEY_PERIOD_MS;
    presses.push({ chord, down: time, up: time + (heldFor ?? KEY_DOWN_MS) });
    time += heldFor ?? 0;
  };
  for (const [token, inside] of script.replaceAll("\r\n", "\n").matchAll(/\{(.[^{}]*)\}|./gsu)) {
    const [first = "", ...rest] = (inside as string | undefined)?.trim().split(/\s+/) ?? [];
    const verb = first.toLowerCase();
    if (token === "{") throw new KeysError('A "{" in the keys has no "}". Write {{} to type a brace.');
    if (inside === undefined) press(chordOf(token));
    else if (verb === "wait") time += parseSeconds(rest.join(" "), token, "{wait 1.5}");
    else if (verb !== "hold") press(parseChord(inside.trim(), token));
    else {
      const heldFor = parseSeconds(rest.slice(1).join(" "), token, "{hold left 1.5}");
      press(parseChord(rest[0], token), heldFor);
    }
  }
  return presses;
}
