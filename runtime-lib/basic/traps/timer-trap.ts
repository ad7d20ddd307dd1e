import { lastTime, newAlarm, setAlarm } from "../../core/clock.js";
import { isArmed, newTrap, trigger } from "./events.js";

const alarm = newAlarm(() => {
  trigger(timerEvents.trap);
  restartTimerEvents();
});

/** ON TIMER's trap, and the milliseconds between its events. */
export const timerEvents = {
  period: Infinity,
  trap: newTrap(() => {
    if (!isArmed(timerEvents.trap) || alarm.time === Infinity) restartTimerEvents();
  }),
};

export function restartTimerEvents(): void {
  setAlarm(alarm, isArmed(timerEvents.trap) ? lastTime() + timerEvents.period : Infinity);
}
