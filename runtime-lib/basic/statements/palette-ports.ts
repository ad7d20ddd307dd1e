// The idioms with which programs reach the card's colours and timing.

import { wait } from "./ports.js";
import { charge } from "../../core/clock.js";
import { ACCESS_MICROSECONDS, writePort } from "../../pc/ports.js";
import { int } from "../values/numbers.js";

/** An OUT that brings no other device into a bundle. */
function writeToCard(port: number, value: number): void {
  writePort(port, int(value));
  charge(ACCESS_MICROSECONDS);
}

/** OUT &H3C8: chooses the colour that the next levels set. */
export function selectDacColor(index: number): void {
  writeToCard(0x3c8, index);
}

/** OUT &H3C9: sets the red, green and blue of that colour in turn, from 0 to 63, and then those of the next. */
export function writeDacLevel(level: number): void {
  writeToCard(0x3c9, level);
}

/** The four OUTs to &H3C8 and &H3C9 that set one of the 256 colours, from levels of 0 to 63. */
export function setDacColor(index: number, red: number, green: number, blue: number): void {
  selectDacColor(index);
  writeDacLevel(red);
  writeDacLevel(green);
  writeDacLevel(blue);
}

/** WAIT &H3DA, 8: waits for the vertical retrace, which comes 70 times a second (60 in SCREEN 11 and 12). */
export function waitForRetrace(): Promise<void> {
  return wait(0x3da, 8);
}

/** WAIT &H3DA, 8, 8: waits until the vertical retrace is over. */
export function waitForRetraceEnd(): Promise<void> {
  return wait(0x3da, 8, 8);
}
