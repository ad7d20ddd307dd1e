// The bytes of the BIOS's data that programs most often PEEK and POKE, by name.
import { chargeWhole } from "../../core/clock.js";
import { readByte, writeByte } from "../../pc/memory.js";
import { BiosField } from "../keyboard/bios-field.js";
import { int } from "../values/numbers.js";
import { POKE_MICROSECONDS } from "./memory.js";

export { KeyFlag } from "../keyboard/bios-field.js";

function store(address: number, value: number): void {
  writeByte(address, int(value));
  chargeWhole(POKE_MICROSECONDS);
}

/** Which shift keys are down and which locks are on, as bits of `KeyFlag`. */
export function keyboardFlags(): number {
  return readByte(BiosField.KeyboardFlags);
}

/** Changes those bits, as programs do to turn Num Lock on or off. */
export function setKeyboardFlags(flags: number): void {
  store(BiosField.KeyboardFlags, flags);
}

/** A byte of the count of timer ticks since midnight, from the lowest (0) to the highest (3). */
export function tickCountByte(index: number): number {
  return readByte(BiosField.TickCount + index);
}

/** Forgets the keys that are waiting in the BIOS's buffer. */
export function clearKeyBuffer(): void {
  store(BiosField.KeyBufferHead, readByte(BiosField.KeyBufferTail));
}
