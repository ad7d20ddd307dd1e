import { illegalCall } from "../../core/errors.js";
import { type NumberType, round } from "../values/numbers.js";
import {
  currentDate,
  hundredthsToday,
  setCurrentDate,
  setSecondsToday,
  untilNextTick,
} from "../../pc/calendar.js";
import { chargedWork, countWork, durationOf, lastTime, now, TICK_MS } from "../../core/clock.js";
import { isTrapDue, isArmed } from "../traps/events.js";
import { host } from "../../core/host.js";
import { keyPressCount } from "../../pc/keyboard/controller.js";
import { currentStretch, delay, pace, waitFor, spendPoll } from "../../core/pacing.js";
import { onPowerOn } from "../../core/power.js";
import { musicTrap, queuedSounds } from "../sound/queue.js";
import { timerEvents } from "../traps/timer-trap.js";

export { busy, heartbeat, pace, spendPoll } from "../../core/pacing.js";

/** A pass of an empty FOR loop in QBasic on a 486, by the type of its counter. */
const EMPTY_PASS_MICROSECONDS: Readonly<Record<NumberType, number>> = {
  integer: 1000 / 286,
  long: 1000 / 212,
  single: 1000 / 29,
  double: 1000 / 26,
};
/** Reading the time, with the SINGLE arithmetic that goes with it. */
const TIMER_MICROSECONDS = 120;
const CALIBRATION_GAP_MS = 1000;

const lastReading = { stretch: -1, work: 0, timedLoopEnd: -Infinity };

/** TIMER: the seconds since midnight, in steps of an eighteenth. */
export function timer(): number {
  spendPoll(TIMER_MICROSECONDS);
  // Programs time some drawing and divide by the result, so what took a 486 a tick must not take 0 here.
  const isTimingWork = lastReading.stretch === currentStretch() && chargedWork() - lastReading.work > TICK_MS;
  if (isTimingWork) countWork(lastReading.work + TICK_MS);
  lastReading.stretch = currentStretch();
  lastReading.work = chargedWork();
  return Math.fround(hundredthsToday() / 100);
}

/** DATE$: the date as "mm-dd-yyyy". */
export function date(): string {
  const text = currentDate().toISOString();
  return `${text.slice(5, 10)}-${text.slice(0, 4)}`;
}

/** TIME$: the time as "hh:mm:ss". */
export function time(): string {
  spendPoll(TIMER_MICROSECONDS);
  return currentDate().toISOString().slice(11, 19);
}

/** DATE$ = "mm-dd-yy" or "mm/dd/yyyy". Only the program's own machine gets the new date. */
export function setDate(text: string): void {
  const fields = /^(\d\d?)[-/](\d\d?)[-/](\d\d|\d{4})$/.exec(text.trim()) ?? illegalCall();
  const [month, day, givenYear] = fields.slice(1).map(Number);
  const year = givenYear < 100 ? 1900 + givenYear : givenYear;
  if (month < 1 || month > 12 || day < 1 || day > 31 || year < 1980 || year > 2099) illegalCall();
  setCurrentDate(year, month, day);
}

/** TIME$ = "hh", "hh:mm" or "hh:mm:ss". Only the program's own machine gets the new time. */
export function setTime(text: string): void {
  const fields = /^(\d\d?)(?:[:.](\d\d?))?(?:[:.](\d\d?))?$/.exec(text.trim()) ?? illegalCall();
  const [hours, minutes, seconds] = fields.slice(1).map((field) => Number(field || 0));
  if (hours > 23 || minutes > 59 || seconds > 59) illegalCall();
  setSecondsToday((hours * 60 + minutes) * 60 + seconds);
}

/** SLEEP: waits for whole seconds, or for ever without any. A key press or an event ends it; the key stays unread. */
export async function sleep(seconds = 0): Promise<void> {
  const isTimed = round(seconds) > 0;
  const presses = keyPressCount();
  const isBlocked = (): boolean => !isArmed(timerEvents.trap) && !(isArmed(musicTrap) && queuedSounds() > 0);
  await waitFor(
    isTimed ? now() + round(seconds) * 1000 : Infinity,
    () => keyPressCount() !== presses || isTrapDue(),
    isTimed ? undefined : () => host.offerKey?.(isBlocked()),
  );
  await pace();
}

/** An empty FOR loop: takes as long as so many passes did, which depends on the counter's type. Gives their number. */
export async function delayLoop(passes: number, counterType: NumberType = "single"): Promise<number> {
  const count = Math.max(0, Math.floor(passes)) || 0;
  // Setting the loop up and leaving it take a pass each.
  const duration = durationOf((count + 2) * EMPTY_PASS_MICROSECONDS[counterType]);
  const isTimed = lastReading.stretch === currentStretch();
  // A program that times a loop divides by the result, so TIMER must move. One that does so all the time is playing.
  const isCalibration = isTimed && lastTime() - lastReading.timedLoopEnd > CALIBRATION_GAP_MS;
  await delay(isCalibration ? Math.max(duration, untilNextTick()) : duration);
  if (isTimed) lastReading.timedLoopEnd = lastTime();
  return count;
}

onPowerOn(() => {
  lastReading.stretch = -1;
  lastReading.timedLoopEnd = -Infinity;
});
