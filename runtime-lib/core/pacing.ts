// Where a program lets time pass. docs/timing.md explains the rules.
import { checkCallDepth } from "./call-depth.js";
import {
  advanceBy,
  advanceTo,
  chargeAgain,
  chargedWork,
  countWork,
  currentSpeed,
  lastTime,
  nextAlarmTime,
  now,
  PACED_WORK_LIMIT_MS,
  passFreeWork,
  spend,
  startWork,
  TICK_MS,
} from "./clock.js";
import { hasAnimation, takeAnimation } from "./frame-queue.js";
import { host } from "./host.js";
import { onPowerOn, throwIfPoweredOff } from "./power.js";
import { catchUp, doze, failIfFrozen, mustSleep, playAnimation, sleepOnce } from "./wall-clock.js";
import { eventHandlers, isInterruptDue, runInterrupts } from "./interrupts.js";

/** With `auto`, a loop is never held below 30 passes a second. */
export const SLOWEST_PASS_MS = 1000 / 30;
/** A pass that took a 486 this long is no step of a game but a full-screen effect, which gets the VGA's own rate. */
const EFFECT = { leastWork: 300, passMs: 1000 / 70 };
/** What the statements of a typical pass cost on a 486, besides drawing and polling. */
const PASS_MICROSECONDS = 30;
/** The arithmetic that leads to some drawing takes about as long again, up to this much. */
const MOST_LOGIC_MICROSECONDS = 2000;
/** With `auto`, a pass that only computes is all but free. Not quite, or an empty loop would spin a core. */
const FREE_PASS_MICROSECONDS = 2;
const STRETCHES_PER_DEPTH_CHECK = 2 ** 14;
const PASSES_PER_CHECK = 256;
/** A loop counts as pacing itself for this many calls of `pace` after a wait, as it may read several keys. */
const PACES_PER_WAIT = 3;
/** A program that has shown nothing and had no input for this long is only waiting. */
const QUIET_AFTER_MS = 1000;
/** A virtual clock skips ahead only after this long, so that calibration loops count true passes. */
const IDLE_AFTER_MS = 10_000;
/** Each idle pass skips this share of the time that the program has been idle for since then. */
const IDLE_SKIP_SHARE = 1e-4;
/** A steady clock moves for a program that asks for nothing only after this many paces, or checks of a computation. */
const FREE_SPINS = 2 ** 16;

const DONE = Promise.resolve();
const activity = { last: 0, lastPass: 0 };
/** A field counts down faster than a variable of the module. */
const passes = { left: PASSES_PER_CHECK };
const spins = { total: 0, count: 0, time: 0, work: 0 };
let selfPacedCalls = 0;
let isComputing = false;
let isPassPaid = false;
let stretches = 0;

/** Tells the clock that the program has something new to do, so that it does not skip ahead. */
export function noteActivity(): void {
  activity.last = lastTime();
}

/** Whether a real-time host may take its ease. */
export function isQuiet(): boolean {
  return lastTime() - activity.last > QUIET_AFTER_MS;
}

function skipIfIdle(): void {
  const idle = lastTime() - activity.last - IDLE_AFTER_MS;
  if (idle <= 0 || host.realTime || host.steady) return;
  advanceBy(Math.min(idle * IDLE_SKIP_SHARE, TICK_MS, nextAlarmTime() - lastTime()));
}

/** Counts the stretches of work between awaits. */
export function currentStretch(): number {
  return stretches;
}

/** Puts the work since the last await on the clock. Gives a promise if an animation in it has to be played first. */
function endStretch(limit: number): Promise<void> | undefined {
  const { realTime } = host;
  const animation = realTime && takeAnimation(realTime, selfPacedCalls > 0);
  if (chargedWork() > 0) {
    chargeAgain(MOST_LOGIC_MICROSECONDS);
    countWork(limit);
    noteActivity();
    startWork();
  }
  if (++stretches % STRETCHES_PER_DEPTH_CHECK === 0) checkCallDepth();
  return realTime && animation && playAnimation(realTime, animation);
}

function isAwaitDue(grace = 0): boolean {
  const { realTime, brake } = host;
  if (isInterruptDue() || eventHandlers.areDue()) return true;
  return realTime ? mustSleep(realTime, now(), grace) : !!brake?.isDue(lastTime() - grace);
}

async function letOthersRun(animation: Promise<void> | undefined, mayDoze = false): Promise<void> {
  if (animation) await animation;
  const { realTime, brake } = host;
  if (brake?.isDue(lastTime())) await brake.waitUntil(lastTime());
  if (realTime && mustSleep(realTime, now()))
    await (mayDoze && isQuiet() ? doze(realTime) : catchUp(realTime));
  if (isInterruptDue()) await runInterrupts();
  if (eventHandlers.areDue()) await eventHandlers.run(pace);
}

/**
 * Takes the time of a look at a port, the clock or the joystick, and of the pass of the loop that it is likely to be
 * in. So such a loop runs at the same speed with or without a `pace`.
 */
export function spendPoll(microseconds: number): void {
  spend(microseconds + PASS_MICROSECONDS);
  isPassPaid = true;
}

/** Does the work of `pace`, and gives a promise only if there is something to wait for. */
export function endPass(): Promise<void> | undefined {
  const work = chargedWork();
  const onlyComputed = work === 0 && lastTime() === activity.lastPass;
  const isFree = onlyComputed && currentSpeed() === "auto" && !(host.realTime && isQuiet());
  if (!isPassPaid) spend(isFree ? FREE_PASS_MICROSECONDS : PASS_MICROSECONDS);
  isPassPaid = false;
  const slowest = work > EFFECT.leastWork ? EFFECT.passMs : SLOWEST_PASS_MS;
  const animation = endStretch(selfPacedCalls > 0 ? PACED_WORK_LIMIT_MS : slowest);
  // The screen is seen while the program sleeps. Where it waits the picture is whole, and here it may be half erased.
  const grace = selfPacedCalls > 0 ? SLOWEST_PASS_MS : 0;
  if (selfPacedCalls > 0) selfPacedCalls--;
  skipIfIdle();
  if (stretches % 16 === 0) host.watchdog?.();
  const mustAwait = animation !== undefined || isAwaitDue(grace);
  activity.lastPass = lastTime();
  return mustAwait ? letOthersRun(animation, true) : undefined;
}

/** On a steady clock, a loop that only waits for an event or an interrupt must still get it. */
function spin(): void {
  if (lastTime() !== spins.time || chargedWork() !== spins.work) spins.count = 0;
  if (++spins.count > FREE_SPINS) spend(PASS_MICROSECONDS);
  else throwIfPoweredOff();
  spins.time = lastTime();
  spins.work = chargedWork();
  if (++spins.total % STRETCHES_PER_DEPTH_CHECK === 0) checkCallDepth();
  if (spins.total % 16 === 0) host.watchdog?.();
}

function endSteadyPass(): Promise<void> {
  spin();
  return isAwaitDue() ? letOthersRun(undefined) : DONE;
}

/**
 * Ends a pass of a loop that draws, prints or polls. It holds the loop to the chosen speed, lets the screen and the
 * keyboard catch up, and runs the handlers of events.
 */
export function pace(): Promise<void> {
  // A computation may be half-way through a picture, whose cost is counted when that is finished.
  const isInterlude = isComputing && !hasAnimation();
  isComputing = false;
  if (isInterlude) return letOthersRun(undefined);
  return host.steady ? endSteadyPass() : (endPass() ?? DONE);
}

function countPasses(): void {
  passes.left = PASSES_PER_CHECK;
  if (host.steady) return spin();
  if (currentSpeed() === "auto") passFreeWork(PASSES_PER_CHECK * PASS_MICROSECONDS);
  else spend(PASSES_PER_CHECK * PASS_MICROSECONDS);
  if (chargedWork() === 0) skipIfIdle();
  host.watchdog?.();
}

function checkBusy(): boolean {
  countPasses();
  return (isComputing = isAwaitDue());
}

function checkHeartbeat(): void {
  countPasses();
  if (host.realTime) failIfFrozen(host.realTime);
}

/** Counts a pass of a long computation, and says when it should `await pace()` to keep the page alive. */
export function busy(): boolean {
  return --passes.left <= 0 && checkBusy() === true;
}

/** Counts a pass of a long computation in a function that cannot await, so that a time limit can stop it. */
export function heartbeat(): void {
  if (--passes.left <= 0) checkHeartbeat();
}

/**
 * Lets time pass until `deadline`, which may be Infinity, or until `isOver` says so. Event traps do not run.
 * `beforeStep` is called before each step, and may supply what is waited for.
 */
export async function waitFor(
  deadline: number,
  isOver?: () => boolean,
  beforeStep?: () => Promise<void> | undefined,
): Promise<void> {
  await endStretch(PACED_WORK_LIMIT_MS);
  const { realTime, brake } = host;
  for (;;) {
    if (isInterruptDue()) await runInterrupts();
    if (isOver?.() || lastTime() >= deadline) break;
    if (beforeStep) {
      await beforeStep();
      if (isOver?.()) break;
    }
    const time = Math.min(deadline, nextAlarmTime());
    const next = time === Infinity ? lastTime() + TICK_MS : time;
    if (brake?.isDue(next)) await brake.waitUntil(next);
    if (realTime && mustSleep(realTime, time)) await sleepOnce(realTime, time);
    else advanceTo(Math.min(next, nextAlarmTime()));
  }
  selfPacedCalls = PACES_PER_WAIT;
  noteActivity();
  host.watchdog?.();
}

/** Waits for so many milliseconds after the work done so far, running the handlers of events as they come. */
export async function delay(milliseconds: number): Promise<void> {
  await endStretch(SLOWEST_PASS_MS);
  let left = milliseconds;
  do {
    const deadline = now() + left;
    await waitFor(deadline, () => eventHandlers.areDue());
    left = deadline - lastTime();
    if (isAwaitDue()) await letOthersRun(undefined);
  } while (left > 0);
}

onPowerOn(() => {
  activity.last = activity.lastPass = selfPacedCalls = stretches = 0;
  spins.total = spins.count = spins.time = spins.work = 0;
  passes.left = PASSES_PER_CHECK;
  isComputing = isPassPaid = false;
});
