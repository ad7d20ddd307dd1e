// A handler runs where the program next awaits. "stop" holds an event back until "on"; "off" forgets it.
import { illegalCall } from "../../core/errors.js";
import { int, intBetween, long } from "../values/numbers.js";
import { runTraps, setTrapState, type Trap, type TrapState } from "../traps/events.js";
import { keyTraps } from "../traps/key-traps.js";
import { pace } from "../../core/pacing.js";
import { music, musicTrap } from "../sound/queue.js";
import { restartTimerEvents, timerEvents } from "../traps/timer-trap.js";
import type { Scene } from "../traps/jumps.js";
import { buttons } from "../traps/button-traps.js";

const SECONDS_PER_DAY = 86_400;

/** Key 0 stands for all of them. */
function trapsOfKey(key: number): Trap[] {
  return int(key) === 0 ? [...keyTraps.values()] : [keyTraps.get(int(key)) ?? illegalCall()];
}

function trapOfButton(button: number): Trap {
  const number = intBetween(button, 0, 6);
  return number % 2 === 0 ? buttons[number / 2].trap : illegalCall();
}

/** Runs the handlers of the events that were held back, as BASIC does straight after it turns a stopped trap on. */
export function takeEvents(): Promise<void> {
  return runTraps(pace);
}

/** ON KEY: 1 to 10, 30 and 31 are F1 to F12; 11 to 14 up, left, right and down; 15 to 25 are set by `defineKey`. */
export function onKey(key: number, handler: Scene | undefined): void {
  for (const trap of trapsOfKey(key)) trap.handler = handler;
}

/** KEY(n) ON, OFF or STOP. A key that is trapped does not reach `inkey`. */
export function keyTrap(key: number, state: TrapState): void {
  for (const trap of trapsOfKey(key)) setTrapState(trap, state);
}

/** ON TIMER: runs the handler every so many whole seconds, once `timerTrap` is on. */
export function onTimer(seconds: number, handler: Scene | undefined): void {
  const whole = long(seconds);
  if (whole < 1 || whole > SECONDS_PER_DAY) illegalCall();
  timerEvents.period = whole * 1000;
  timerEvents.trap.handler = handler;
  restartTimerEvents();
}

/** TIMER ON, OFF or STOP. */
export function timerTrap(state: TrapState): void {
  setTrapState(timerEvents.trap, state);
}

/** ON PLAY: runs the handler when the background music drops below so many notes. */
export function onPlay(notes: number, handler: Scene | undefined): void {
  music.lowMark = intBetween(notes, 1, 32);
  musicTrap.handler = handler;
}

/** PLAY ON, OFF or STOP. */
export function playTrap(state: TrapState): void {
  setTrapState(musicTrap, state);
}

/** ON STRIG: buttons 0 and 4 are those of the first joystick, 2 and 6 those of the second. */
export function onStrig(button: number, handler: Scene | undefined): void {
  trapOfButton(button).handler = handler;
}

/** STRIG(n) ON, OFF or STOP. */
export function strigTrap(button: number, state: TrapState): void {
  setTrapState(trapOfButton(button), state);
}

/** ON PEN. There is no light pen, so the handler never runs. */
export function onPen(handler: Scene | undefined): void;
export function onPen(): void {}

/** PEN ON, OFF or STOP, which change nothing. */
export function penTrap(state: TrapState): void;
export function penTrap(): void {}

/** ON COM. There is no serial port, so the handler never runs. */
export function onCom(port: number, handler: Scene | undefined): void;
export function onCom(port: number): void {
  intBetween(port, 1, 2);
}

/** COM(n) ON, OFF or STOP, which change nothing. */
export function comTrap(port: number, state: TrapState): void;
export function comTrap(port: number): void {
  intBetween(port, 1, 2);
}

/** ON UEVENT. Nothing raises that event, so the handler never runs. */
export function onUserEvent(handler: Scene | undefined): void;
export function onUserEvent(): void {}

/** UEVENT ON, OFF or STOP, which change nothing. */
export function userEventTrap(state: TrapState): void;
export function userEventTrap(): void {}
