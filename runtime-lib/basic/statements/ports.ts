import { int } from "../values/numbers.js";
import { now, spend } from "../../core/clock.js";
import { connectDevices } from "../../pc/devices/connect.js";
import { pace, waitFor, spendPoll } from "../../core/pacing.js";
import { ACCESS_MICROSECONDS, deviceAt, readPort } from "../../pc/ports.js";
import { word } from "./memory.js";

/** How often WAIT looks at a device that cannot say when it will change. */
const WAIT_STEP_MS = 1;

connectDevices();

/** INP: reads a byte from an I/O port. */
export function inp(port: number): number {
  spendPoll(ACCESS_MICROSECONDS);
  return readPort(word(port));
}

/** WAIT: waits until a bit of `mask` is set at a port, once those of `flip` are inverted. A missing card ends it. */
export async function wait(port: number, mask: number, flip = 0): Promise<void> {
  const device = deviceAt(word(port));
  const [bits, inverted] = [int(mask), int(flip)];
  spend(ACCESS_MICROSECONDS);
  while (device && ((readPort(word(port)) ^ inverted) & bits & 0xff) === 0) {
    const change = device.nextChange?.(word(port), bits) ?? Infinity;
    await waitFor(change === Infinity ? now() + WAIT_STEP_MS : change);
  }
  await pace();
}
