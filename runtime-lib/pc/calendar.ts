// The date and the time of day. As in DOS, both come from the count of timer ticks.
import { lastTime, now, TICK_MS } from "../core/clock.js";
import { host } from "../core/host.js";
import { onPowerOn } from "../core/power.js";

const TICKS_PER_DAY = 0x1800b0;
const DAY_MS = 86_400_000;

/** Ticks are counted from the midnight before power-on. `origin` is their count at machine time 0, at today's rate. */
const calendar = { firstDay: 0, origin: 0, period: TICK_MS };
const timerChip = { period: TICK_MS, hasOwnHandler: false };

function totalTicks(): number {
  return Math.floor(calendar.origin + now() / calendar.period);
}

/** In milliseconds. */
export function untilNextTick(): number {
  return (1 - ((calendar.origin + now() / calendar.period) % 1)) * calendar.period;
}

/** The BIOS's count of ticks since midnight. */
export function ticksToday(): number {
  return totalTicks() % TICKS_PER_DAY;
}

export function setTicksToday(ticks: number): void {
  calendar.origin += ticks - ticksToday();
}

function followTimerChip(): void {
  const period = timerChip.hasOwnHandler ? TICK_MS : timerChip.period;
  if (period === calendar.period) return;
  calendar.origin += lastTime() * (1 / calendar.period - 1 / period);
  calendar.period = period;
}

export function tickPeriod(): number {
  return timerChip.period;
}

/** Programs that want a finer clock make the timer chip tick faster, and the time of day runs fast with it. */
export function setTickPeriod(milliseconds: number): void {
  timerChip.period = milliseconds;
  followTimerChip();
}

/** A program's own handler of the timer passes on just enough ticks to keep the time of day right. */
export function setTimerHasOwnHandler(hasOwnHandler: boolean): void {
  timerChip.hasOwnHandler = hasOwnHandler;
  followTimerChip();
}

/** The time of day in DOS's hundredths of a second. */
export function hundredthsToday(): number {
  return Math.floor((ticksToday() * (DAY_MS / 10)) / TICKS_PER_DAY);
}

export function setSecondsToday(seconds: number): void {
  setTicksToday(Math.ceil((seconds * 1000 * TICKS_PER_DAY) / DAY_MS));
}

/** The machine's local date and time, in the UTC fields of a Date. */
export function currentDate(): Date {
  const day = calendar.firstDay + Math.floor(totalTicks() / TICKS_PER_DAY);
  return new Date(day * DAY_MS + hundredthsToday() * 10);
}

export function setCurrentDate(year: number, month: number, day: number): void {
  calendar.firstDay = Date.UTC(year, month - 1, day) / DAY_MS - Math.floor(totalTicks() / TICKS_PER_DAY);
}

function reset(): void {
  calendar.firstDay = Math.floor(host.startDate / DAY_MS);
  calendar.origin = Math.ceil(((host.startDate % DAY_MS) * TICKS_PER_DAY) / DAY_MS);
  calendar.period = timerChip.period = TICK_MS;
  timerChip.hasOwnHandler = false;
}

onPowerOn(reset);
