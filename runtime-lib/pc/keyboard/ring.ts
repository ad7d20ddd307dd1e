// The BIOS's buffer of 15 keystrokes. Programs empty it and fill it with POKE, so its only state is in memory.
import { ramView } from "../memory.js";
import { onPowerOn } from "../../core/power.js";

const DATA_AREA = 0x400;
const HEAD = 0x41a;
const TAIL = 0x41c;
const BOUNDS = 0x480;
const START = 0x1e;
const END = 0x3e;

/** A pointer that a program has set outside the ring is brought back into it. */
function pointer(address: number): number {
  return START + ((ramView.getUint16(address, true) - START) & (END - START - 2));
}

function after(offset: number): number {
  return offset + 2 === END ? START : offset + 2;
}

/** The next keystroke, which stays in the buffer. */
export function peekKeystroke(): number | undefined {
  const head = pointer(HEAD);
  return head === pointer(TAIL) ? undefined : ramView.getUint16(DATA_AREA + head, true);
}

export function takeKeystroke(): number | undefined {
  const keystroke = peekKeystroke();
  if (keystroke !== undefined) ramView.setUint16(HEAD, after(pointer(HEAD)), true);
  return keystroke;
}

/** Returns false if the buffer is full. */
export function storeKeystroke(keystroke: number): boolean {
  const tail = pointer(TAIL);
  if (after(tail) === pointer(HEAD)) return false;
  ramView.setUint16(DATA_AREA + tail, keystroke, true);
  ramView.setUint16(TAIL, after(tail), true);
  return true;
}

function reset(): void {
  for (const address of [HEAD, TAIL, BOUNDS]) ramView.setUint16(address, START, true);
  ramView.setUint16(BOUNDS + 2, END, true);
}

reset();
onPowerOn(reset);
