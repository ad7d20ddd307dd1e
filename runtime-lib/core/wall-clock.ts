// Keeps the machine's clock in step with a real-time host.
import { FatalError } from "./errors.js";
import { advanceTo, lastTime, onFrameOfWork } from "./clock.js";
import { type QueuedFrame, recordFrame } from "./frame-queue.js";
import { host, type RealTime } from "./host.js";
import { onPowerOn, throwIfPoweredOff } from "./power.js";

/** The machine may run this far ahead of the wall, since timers are no good for shorter sleeps. */
export const LEAD_MS = 4;
/** The event loop gets a turn at least this often. */
const TURN_MS = 12;
/** An idle program sleeps this much past its time and makes up for it afterwards, so that it wakes less often. */
const OVERSLEEP_MS = 15;
const FROZEN_SECONDS = 15;
/** The checks for that come far more often, so a longer gap between two was spent at a debugger's breakpoint. */
const BREAKPOINT_MS = 1000;
/** Reading the wall clock takes a browser longer than some frames of work do. */
const FRAMES_PER_CHECK = 16;

let lastTurn = 0;
let framesOfWork = 0;
const frozen = { since: 0, lastCheck: 0 };

/** Whether the program has to sleep before its clock may show this time. `grace` puts that off. */
export function mustSleep(realTime: RealTime, time: number, grace = 0): boolean {
  const wall = realTime.now();
  return time - wall > LEAD_MS + grace || wall - lastTurn > TURN_MS + grace;
}

/** Gives the event loop a turn until a time, or until there is input. Gives the wall's time after it. */
export async function takeTurn(realTime: RealTime, time: number): Promise<number> {
  await realTime.sleepUntil(time);
  return (lastTurn = realTime.now());
}

/** Sleeps until a time, or until there is input. */
export async function sleepOnce(realTime: RealTime, time: number): Promise<void> {
  throwIfPoweredOff();
  advanceTo(Math.min(time, await takeTurn(realTime, time)));
}

/** Sleeps until the wall clock has caught up with a time. */
export async function catchUp(realTime: RealTime, time: number = lastTime()): Promise<void> {
  do await sleepOnce(realTime, time);
  while (time - lastTurn > LEAD_MS);
}

/** For a program that only polls. Input still wakes it at once. */
export async function doze(realTime: RealTime): Promise<void> {
  throwIfPoweredOff();
  await takeTurn(realTime, lastTime() + OVERSLEEP_MS);
}

export async function playAnimation(realTime: RealTime, frames: readonly QueuedFrame[]): Promise<void> {
  const start = realTime.now();
  try {
    for (const { frame, until } of frames) {
      realTime.showFrame(frame);
      await catchUp(realTime, start + until);
    }
  } finally {
    realTime.showFrame(undefined);
  }
}

/** Stops a program that keeps the event loop waiting from a place where it cannot await. */
export function failIfFrozen(realTime: RealTime): void {
  const wall = realTime.now();
  frozen.since = wall - frozen.lastCheck > BREAKPOINT_MS ? wall : Math.max(frozen.since, lastTurn);
  frozen.lastCheck = wall;
  if (wall - frozen.since < FROZEN_SECONDS * 1000) return;
  throw new FatalError(
    `Stopped after ${FROZEN_SECONDS} seconds in a loop that never waits, because it would freeze the page. ` +
      "If it does end, make its function async and put `if (busy()) await pace();` in the loop.",
  );
}

onFrameOfWork(() => {
  if (!host.realTime) return;
  recordFrame(host.realTime);
  if (++framesOfWork % FRAMES_PER_CHECK === 0) failIfFrozen(host.realTime);
});
onPowerOn(() => {
  lastTurn = frozen.since = frozen.lastCheck = 0;
});
