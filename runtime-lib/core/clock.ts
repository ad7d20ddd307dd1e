// The machine's time, in milliseconds since power-on. docs/timing.md explains the model.
import { host } from "./host.js";
import { onPowerOn, throwIfPoweredOff } from "./power.js";

export const SPEEDS = ["auto", "386", "486", "pentium", "max"] as const;
export type Speed = (typeof SPEEDS)[number];

export const TIMER_HERTZ = 1_193_182;
export const TICK_MS = (65_536 * 1000) / TIMER_HERTZ;
export const FRAME_MS = 1000 / 60;

/** How long work takes, against a 486. With `max` it still takes a little, so that loops which watch the clock end. */
const SLOWNESS: Readonly<Record<Speed, number>> = {
  auto: 1,
  "386": 23_880 / 6075,
  "486": 1,
  pentium: 23_880 / 35_620,
  max: 0.01,
};
/** A wall clock moves by itself, so there `max` charges less than the work really takes. */
const UNHINDERED_SLOWNESS = 1e-5;
/** The share of its 486 time that free work takes on the virtual clock. */
const FREE_WORK_SHARE = 0.01;
/** With `auto`, the most that drawing may delay a loop that paces itself. It is less than one retrace. */
export const PACED_WORK_LIMIT_MS = 8;
/** The clock may trail the wall by this much, and so make up for a timer that fired late. */
const LAG_MS = 20;
/** No processor reaches a device faster than this. */
const BUS_CYCLE_MS = 0.001;

/** Something that happens at a set time, even in the midst of a computation. */
export interface Alarm {
  time: number;
  readonly ring: () => void;
}

// Fields of an object, because V8 boxes a module's float variables.
const clock = { time: 0, nextAlarm: Infinity, slowness: 1 };
/** The work since the program last let time pass: microseconds charged, and milliseconds of them on the clock. */
const work = { charged: 0, nextFrame: FRAME_MS * 1000, counted: 0 };
/** Whole microseconds that `chargeWhole` may count down without ending the frame, and how many of them are left. */
const credit = { given: 0, left: 0 };
const alarms = new Set<Alarm>();
let speed: Speed = "auto";
let workListener: (() => void) | undefined;
let frameListener: (() => void) | undefined;

/** Chooses the machine whose speed the program gets. It may change while the program runs. */
export function setSpeed(chosen: Speed): void {
  // What `auto` makes of some work depends on where the passes of a loop end.
  const next = chosen === "auto" && host.steady ? "486" : chosen;
  const slowness = next === "max" && host.realTime ? UNHINDERED_SLOWNESS : SLOWNESS[next];
  if (next === speed && slowness === clock.slowness) return;
  speed = next;
  clock.slowness = slowness;
  startWork();
}

export function currentSpeed(): Speed {
  return speed;
}

/** The milliseconds that the chosen machine needs for what takes a 486 so many microseconds. */
export function durationOf(microseconds: number): number {
  return (microseconds * clock.slowness) / 1000;
}

/** Notes what drawing or printing costs on a 486. */
export function charge(microseconds: number): void {
  workListener?.();
  addWork(microseconds);
  if (work.charged > work.nextFrame) passFrame();
}

/** `charge` for the statements that programs do most, in integers, which is quicker. */
export function chargeWhole(microseconds: number): void {
  if ((credit.left = (credit.left - microseconds) | 0) < 0) renewCredit();
}

function renewCredit(): void {
  charge(0);
  if (!workListener) credit.given = credit.left = (work.nextFrame - work.charged) | 0;
}

/** It also settles the credit, which was worked out from the old sum. */
function addWork(microseconds: number): void {
  work.charged = chargedMicroseconds() + microseconds;
  credit.given = credit.left = 0;
}

function chargedMicroseconds(): number {
  return work.charged + (credit.given - credit.left);
}

/** Doubles the work charged so far, but adds no more than `most` microseconds. */
export function chargeAgain(most: number): void {
  addWork(Math.min(chargedMicroseconds(), most));
}

function passFrame(): void {
  const done = work.charged - work.nextFrame + FRAME_MS * 1000;
  work.nextFrame = work.charged + FRAME_MS * 1000;
  frameListener?.();
  if (speed === "auto") passFreeWork(done);
  else countWork(Infinity);
  host.watchdog?.();
}

/** Calls the listener whenever another frame's worth of work has been charged. */
export function onFrameOfWork(listener: () => void): void {
  frameListener = listener;
}

/** Calls the listener, from now until the next power-on, whenever a statement has drawn or printed. */
export function onWork(listener: () => void): void {
  addWork(0);
  workListener = listener;
}

/** Work that `auto` does not hold back still moves a virtual clock a little, so that a time limit ends it. */
export function passFreeWork(microseconds: number): void {
  advanceBy(host.realTime ? 0 : (microseconds * FREE_WORK_SHARE) / 1000);
}

/** The milliseconds of work charged since `startWork`. */
export function chargedWork(): number {
  return durationOf(chargedMicroseconds());
}

/** Puts the work charged so far on the clock: with `auto`, no more than `limit` milliseconds of it. */
export function countWork(limit: number): void {
  const due = speed === "auto" ? Math.min(chargedWork(), limit) : chargedWork();
  const extra = Math.max(0, due - work.counted);
  work.counted += extra;
  advanceBy(extra);
}

export function startWork(): void {
  work.charged = work.counted = credit.given = credit.left = 0;
  work.nextFrame = FRAME_MS * 1000;
}

/** The time, with the work done so far. */
export function now(): number {
  countWork(PACED_WORK_LIMIT_MS);
  if (host.realTime) advanceTo(host.realTime.now() - LAG_MS);
  return clock.time;
}

/** The time as it was last brought up to date. Unlike `now`, it is safe in alarms and in a host's event listeners. */
export function lastTime(): number {
  return clock.time;
}

/** Takes the time of a poll or a port access, which is never free: programs count them to measure time. */
export function spend(microseconds: number): void {
  advanceBy(Math.max(durationOf(microseconds), BUS_CYCLE_MS));
}

export function advanceBy(milliseconds: number): void {
  advanceTo(clock.time + milliseconds);
}

/** Moves the clock forward, ringing the alarms on the way. */
export function advanceTo(time: number): void {
  throwIfPoweredOff();
  while (clock.nextAlarm <= time) ringNextAlarm();
  if (time > clock.time) clock.time = time;
}

function ringNextAlarm(): void {
  for (const alarm of alarms) {
    if (alarm.time !== clock.nextAlarm) continue;
    clock.time = Math.max(clock.time, alarm.time);
    setAlarm(alarm, Infinity);
    alarm.ring();
    break;
  }
  throwIfPoweredOff();
}

export function newAlarm(ring: () => void): Alarm {
  return { time: Infinity, ring };
}

/** Sets an alarm to ring once. Infinity cancels it. */
export function setAlarm(alarm: Alarm, time: number): void {
  alarm.time = time;
  if (time === Infinity) alarms.delete(alarm);
  else alarms.add(alarm);
  clock.nextAlarm = Infinity;
  for (const other of alarms) clock.nextAlarm = Math.min(clock.nextAlarm, other.time);
}

export function nextAlarmTime(): number {
  return clock.nextAlarm;
}

onPowerOn(() => {
  for (const alarm of alarms) setAlarm(alarm, Infinity);
  clock.time = 0;
  workListener = undefined;
  startWork();
});
