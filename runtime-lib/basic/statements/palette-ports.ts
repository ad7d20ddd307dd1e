// The idioms with which programs reach the card's colours and timing.

import { out, wait } from "./ports.js";

/** The four OUTs to &H3C8 and &H3C9 that set one of the 256 colours, from levels of 0 to 63. */
export function setDacColor(index: number, red: number, green: number, blue: number): void {
  out(0x3c8, index);
  out(0x3c9, red);
  out(0x3c9, green);
  out(0x3c9, blue);
}

/** WAIT &H3DA, 8: waits for the vertical retrace, which comes 70 times a second (60 in SCREEN 11 and 12). */
export function waitForRetrace(): Promise<void> {
  return wait(0x3da, 8);
}

/** WAIT &H3DA, 8, 8: waits until the vertical retrace is over. */
export function waitForRetraceEnd(): Promise<void> {
  return wait(0x3da, 8, 8);
}
