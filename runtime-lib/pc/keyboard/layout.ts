// A US keyboard. Keys have the names that `KeyboardEvent.code` gives them.

export const Shift = { Right: 1, Left: 2, Control: 4, Alt: 8, Scroll: 16, Num: 32, Caps: 64 } as const;
export const ANY_SHIFT = Shift.Left | Shift.Right;

export interface PhysicalKey {
  readonly scan: number;
  /** Whether the keyboard sends E0h first, as it does for the keys that the 101-key layout added. */
  readonly isExtended: boolean;
}

const letters = (row: string): string => row.replace(/./g, "Key$& ");

/** In the order of their scan codes, from 1. */
const NAMES = (
  `Escape ${"1234567890".replace(/./g, "Digit$& ")}Minus Equal Backspace Tab ${letters("QWERTYUIOP")}` +
  `BracketLeft BracketRight Enter ControlLeft ${letters("ASDFGHJKL")}Semicolon Quote Backquote ShiftLeft ` +
  `Backslash ${letters("ZXCVBNM")}Comma Period Slash ShiftRight NumpadMultiply AltLeft Space CapsLock ` +
  "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 NumLock ScrollLock Numpad7 Numpad8 Numpad9 NumpadSubtract Numpad4 Numpad5 " +
  "Numpad6 NumpadAdd Numpad1 Numpad2 Numpad3 Numpad0 NumpadDecimal SysRq Unused IntlBackslash F11 F12"
).split(" ");

/** The extended keys, and the older keys whose scan codes they share. */
const TWINS = new Map([
  ["Home", "Numpad7"],
  ["ArrowUp", "Numpad8"],
  ["PageUp", "Numpad9"],
  ["ArrowLeft", "Numpad4"],
  ["ArrowRight", "Numpad6"],
  ["End", "Numpad1"],
  ["ArrowDown", "Numpad2"],
  ["PageDown", "Numpad3"],
  ["Insert", "Numpad0"],
  ["Delete", "NumpadDecimal"],
  ["NumpadEnter", "Enter"],
  ["NumpadDivide", "Slash"],
  ["ControlRight", "ControlLeft"],
  ["AltRight", "AltLeft"],
]);

/** The characters of the main block, by scan code. */
const PLAIN = "\0\x1b1234567890-=\b\tqwertyuiop[]\r\0asdfghjkl;'`\0\\zxcvbnm,./\0*\0 ";
const SHIFTED = '\0\x1b!@#$%^&*()_+\b\0QWERTYUIOP{}\r\0ASDFGHJKL:"~\0|ZXCVBNM<>?\0*\0 ';
const WITH_CONTROL: Readonly<Record<string, number>> = {
  "\x1b": 27,
  "6": 30,
  "-": 31,
  "\b": 127,
  "[": 27,
  "]": 29,
  "\r": 10,
  "\\": 28,
  " ": 32,
};
const KEYPAD = "789-456+1230.";
const KEYPAD_WITH_CONTROL = [119, 141, 132, 142, 115, 143, 116, 144, 117, 145, 118, 146, 147];

export const Scan = { Tab: 15, Space: 57, F1: 59, F10: 68, Keypad: 71, Backslash102: 86, F11: 87 } as const;

export function keyNamed(name: string): PhysicalKey | undefined {
  const scan = NAMES.indexOf(TWINS.get(name) ?? name) + 1;
  return scan === 0 ? undefined : { scan, isExtended: TWINS.has(name) };
}

/** The names of the keys to hold down to type a character: none if the keyboard lacks it. */
export function keysFor(character: string): string[] {
  const [plain, shifted] = [PLAIN.indexOf(character), SHIFTED.indexOf(character)];
  if (plain > 0) return [NAMES[plain - 1]];
  return shifted > 0 ? ["ShiftLeft", NAMES[shifted - 1]] : [];
}

/** A word of the BIOS's buffer: the scan code above the character, or above 0 for a key that has none. */
export function keystroke(scan: number, character = 0): number {
  return (scan << 8) | character;
}

/** Picks by the strongest modifier that is down. */
function byModifier<T>(flags: number, plain: T, shift: T, control: T, alt: T): T {
  return flags & Shift.Alt ? alt : flags & Shift.Control ? control : flags & ANY_SHIFT ? shift : plain;
}

function translateKeypad({ scan, isExtended }: PhysicalKey, flags: number): number | undefined {
  const character = KEYPAD[scan - Scan.Keypad];
  if (flags & Shift.Alt) return isExtended ? keystroke(scan + 80) : undefined;
  if (flags & Shift.Control) return keystroke(KEYPAD_WITH_CONTROL[scan - Scan.Keypad]);
  const typesDigits = !isExtended && !(flags & Shift.Num) !== !(flags & ANY_SHIFT);
  return keystroke(scan, typesDigits || "+-".includes(character) ? character.charCodeAt(0) : 0);
}

function translateMainBlock(scan: number, flags: number): number | undefined {
  const plain = PLAIN[scan];
  const isLetter = plain >= "a" && plain <= "z";
  if (flags & Shift.Alt && scan !== Scan.Space) return keystroke(scan >= 2 && scan <= 13 ? scan + 118 : scan);
  if (flags & Shift.Control) {
    if (scan === Scan.Tab) return keystroke(148);
    if (plain === "2") return keystroke(scan);
    const code: number | undefined = isLetter ? plain.charCodeAt(0) & 31 : WITH_CONTROL[plain];
    return code === undefined ? undefined : keystroke(scan, code);
  }
  const isShifted = !(flags & ANY_SHIFT) !== !(isLetter && flags & Shift.Caps);
  return keystroke(scan, (isShifted ? SHIFTED : PLAIN).charCodeAt(scan));
}

/** What the BIOS puts in its buffer for a key, if anything. */
export function translate(key: PhysicalKey, flags: number): number | undefined {
  const { scan } = key;
  if (scan < PLAIN.length) return PLAIN[scan] === "\0" ? undefined : translateMainBlock(scan, flags);
  if (scan >= Scan.F1 && scan <= Scan.F10) return keystroke(scan + byModifier(flags, 0, 25, 35, 45));
  if (scan >= Scan.F11) return keystroke(scan + byModifier(flags, 46, 48, 50, 52));
  if (scan === Scan.Backslash102) return translateMainBlock(PLAIN.indexOf("\\"), flags);
  return scan >= Scan.Keypad && scan < Scan.Keypad + KEYPAD.length ? translateKeypad(key, flags) : undefined;
}
