import { intBetween, truth } from "../values/numbers.js";
import { axes, buttonsDown } from "../../pc/devices/joystick.js";
import { buttons } from "../traps/button-traps.js";
import { spendPoll } from "../../core/pacing.js";

const POLL_MICROSECONDS = 40;

/** STICK: x and y of the first joystick (0, 1) or the second (2, 3), from 1 to 200; 0 if it is not plugged in. */
export function stick(axis: number): number {
  spendPoll(POLL_MICROSECONDS);
  return axes[intBetween(axis, 0, 3)];
}

/** STRIG: for an odd number, whether a button is down; for the even one below, whether it was pressed since last asked. */
export function strig(query: number): number {
  spendPoll(POLL_MICROSECONDS);
  const number = intBetween(query, 0, 7);
  const button = buttons[number >> 1];
  if (number % 2 === 1) return truth(buttonsDown[number >> 1]);
  const { wasPressed } = button;
  button.wasPressed = false;
  return truth(wasPressed);
}

/** PEN: always 0, since there is no light pen. */
export function pen(query: number): number {
  intBetween(query, 0, 9);
  return 0;
}
