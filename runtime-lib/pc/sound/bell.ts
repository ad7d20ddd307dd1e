import { lastTime, now } from "../../core/clock.js";
import { host } from "../../core/host.js";
import { onPowerOn } from "../../core/power.js";

export const BELL = { frequency: 800, duration: 250 } as const;

let heldUntil = 0;

/** Keeps the bell from cutting into other sound. */
export function holdSpeakerUntil(time: number): void {
  heldUntil = time;
}

/** Rings the bell without waiting for its end. */
export function ringBell(): void {
  if (lastTime() >= heldUntil) host.speaker?.tone(BELL.frequency, now(), BELL.duration);
}

onPowerOn(() => (heldUntil = 0));
