// From a key going down or up to port 60h, the shift flags and the BIOS's buffer.
import { byteOf } from "../../core/code-page.js";
import { lastTime, newAlarm, setAlarm } from "../../core/clock.js";
import { host } from "../../core/host.js";
import { ram } from "../memory.js";
import { noteActivity } from "../../core/pacing.js";
import type { PortDevice } from "../ports.js";
import { onPowerOn } from "../../core/power.js";
import { keyNamed, keystroke, type PhysicalKey, Shift, translate } from "./layout.js";
import { storeKeystroke } from "./ring.js";
import { requestInterrupt } from "../../core/interrupts.js";

export const SHIFT_FLAGS = 0x417;
/** Which of the left Ctrl and Alt and the lock keys are down; and the same for the right Ctrl and Alt. */
const KEYS_DOWN = 0x418;
const EXTENDED_KEYS_DOWN = 0x496;
const HAS_101_KEYS = 0x10;
const EXTENDED_PREFIX = 0xe0;
const BREAK = 0x80;
const REPEAT_DELAY_MS = 500;
const REPEAT_PERIOD_MS = 1000 / 30;

const MODIFIERS: Readonly<Partial<Record<number, number>>> = {
  29: Shift.Control,
  42: Shift.Left,
  54: Shift.Right,
  56: Shift.Alt,
};
const LOCKS: Readonly<Partial<Record<number, number>>> = { 58: Shift.Caps, 69: Shift.Num, 70: Shift.Scroll };

/** A program's own handler of INT 9. */
export interface KeyboardHook {
  /** Whether the vector points to one now. */
  isActive(): boolean;
  /** Runs it for the byte at port 60h. `bios` does what the old handler would, if it passes the interrupt on. */
  handle(bios: () => void): Promise<void>;
}

/** Sees each key press before the buffer does, as INT 15h function 4Fh would, and returns whether it took it. */
type KeyIntercept = (key: PhysicalKey, shiftFlags: number) => boolean;

let hook: KeyboardHook | undefined;
let intercept: KeyIntercept | undefined;
let lastByte = 0;
let presses = 0;
let repeating: { name: string; key: PhysicalKey; text: string | undefined } | undefined;
const keysDown = new Set<string>();

const repeatAlarm = newAlarm(() => {
  if (!repeating) return;
  sendKey(repeating.key, true, repeating.text);
  setAlarm(repeatAlarm, lastTime() + REPEAT_PERIOD_MS);
});

export function hookKeyboard(next: KeyboardHook): void {
  hook = next;
}

export function interceptKeys(next: KeyIntercept): void {
  intercept = next;
}

/** Counts the key presses that end a SLEEP. */
export function keyPressCount(): number {
  return presses;
}

/** Which Ctrl, Alt and lock keys are down, as INT 16h reports them. */
export function heldKeyFlags(): number {
  return (ram[KEYS_DOWN] & 0x73) | (ram[EXTENDED_KEYS_DOWN] & 0x0c);
}

function setBits(address: number, bits: number, isSet: boolean): void {
  ram[address] = isSet ? ram[address] | bits : ram[address] & ~bits;
}

/** Gives the lock flags in `changed` their values in `locks`, as they are on the host's keyboard. */
export function setLocks(changed: number, locks: number): void {
  ram[SHIFT_FLAGS] = (ram[SHIFT_FLAGS] & ~changed) | (locks & changed);
}

function updateShiftFlags({ scan, isExtended }: PhysicalKey, isDown: boolean): void {
  const [modifier = 0, lock = 0] = [MODIFIERS[scan], LOCKS[scan]];
  if (isDown && !(ram[KEYS_DOWN] & lock)) ram[SHIFT_FLAGS] ^= lock;
  setBits(KEYS_DOWN, lock, isDown);
  if (isExtended) setBits(EXTENDED_KEYS_DOWN, modifier, isDown);
  else setBits(KEYS_DOWN, modifier >> 2, isDown);
  const isTwinDown = (((ram[KEYS_DOWN] & 3) << 2) | (ram[EXTENDED_KEYS_DOWN] & 12)) & modifier;
  setBits(SHIFT_FLAGS, modifier, isDown || isTwinDown !== 0);
}

function characterStroke(scan: number, text: string): number {
  const byte = byteOf(text.charCodeAt(0));
  // With a scan code, this byte would mark an extended key.
  return keystroke(byte === EXTENDED_PREFIX ? 0 : scan, byte);
}

function handleInBios(key: PhysicalKey, isDown: boolean, text: string | undefined): void {
  updateShiftFlags(key, isDown);
  if (!isDown) return;
  presses++;
  const flags = ram[SHIFT_FLAGS];
  const stroke = text ? characterStroke(key.scan, text) : translate(key, flags);
  if (!intercept?.(key, flags) && stroke !== undefined) storeKeystroke(stroke);
}

function sendByte(byte: number, bios: () => void): void {
  const handler = hook;
  if (handler?.isActive()) {
    requestInterrupt(() => {
      lastByte = byte;
      return handler.handle(bios);
    });
  } else {
    lastByte = byte;
    bios();
  }
}

function sendKey(key: PhysicalKey, isDown: boolean, text?: string): void {
  noteActivity();
  if (key.isExtended) sendByte(EXTENDED_PREFIX, () => {});
  sendByte(isDown ? key.scan : key.scan | BREAK, () => handleInBios(key, isDown, text));
}

/**
 * Holds a key down, and repeats it until it is released. `name` is its `KeyboardEvent.code`. `text` is the character
 * that it types, for layouts other than the US one. Returns false for a key that a PC does not have.
 */
export function pressKey(name: string, text?: string): boolean {
  const key = keyNamed(name);
  if (!key || keysDown.has(name)) return key !== undefined;
  keysDown.add(name);
  repeating = { name, key, text };
  setAlarm(repeatAlarm, (host.realTime?.now() ?? lastTime()) + REPEAT_DELAY_MS);
  sendKey(key, true, text);
  return true;
}

export function releaseKey(name: string): void {
  const key = keyNamed(name);
  if (!key || !keysDown.delete(name)) return;
  if (repeating?.name === name) {
    repeating = undefined;
    setAlarm(repeatAlarm, Infinity);
  }
  sendKey(key, false);
}

/** Types a character that has no key, as Alt and the keypad do. Returns false if the buffer is full. */
export function typeCharacter(character: string): boolean {
  noteActivity();
  presses++;
  return storeKeystroke(characterStroke(0, character));
}

/** Ports 60h and 64h. The controller is always ready for a command, and ignores it. */
export const keyboardPorts: PortDevice = { read: (port) => (port === 0x60 ? lastByte : 0x1c) };

onPowerOn(() => {
  lastByte = presses = 0;
  repeating = undefined;
  keysDown.clear();
  ram[EXTENDED_KEYS_DOWN] = HAS_101_KEYS;
});
