// The game port: two joysticks with two axes and two buttons each.
import { now } from "../../core/clock.js";
import type { PortDevice } from "../ports.js";
import { onPowerOn } from "../../core/power.js";

/** How long an axis's bit stays set, in milliseconds for each unit of its position. */
const PULSE_MS = 0.0055;
/** The port's bits for the buttons in their order: A1, B1, A2, B2. */
const BUTTON_BITS = [0x10, 0x40, 0x20, 0x80];

/** A's x and y, then B's: from 1 to 200, or 0 where no joystick is plugged in. */
export const axes = [0, 0, 0, 0];
export const buttonsDown = BUTTON_BITS.map(() => false);
let pressListener: ((button: number) => void) | undefined;
let firedAt = -Infinity;

export interface JoystickState {
  /** From -1 (left, up) to 1. */
  readonly x: number;
  readonly y: number;
  readonly buttons: readonly [boolean, boolean];
}

/** Tells the machine where joystick 0 or 1 is, or that it is unplugged. */
export function setJoystick(joystick: 0 | 1, state: JoystickState | undefined): void {
  for (const which of [0, 1]) {
    axes[joystick * 2 + which] = state ? Math.round(100.5 + 99.5 * (which ? state.y : state.x)) : 0;
    const button = which * 2 + joystick;
    const isDown = state?.buttons[which] ?? false;
    if (isDown && !buttonsDown[button]) pressListener?.(button);
    buttonsDown[button] = isDown;
  }
}

export function onButtonPress(listener: (button: number) => void): void {
  pressListener = listener;
}

/** A bit is clear while its button is down. */
export function buttonBits(): number {
  return buttonsDown.reduce((bits, isDown, index) => (isDown ? bits : bits | BUTTON_BITS[index]), 0);
}

/** A missing joystick's pulses end at once, so that a loop that counts them does too. */
export const joystickPort: PortDevice = {
  read(): number {
    const elapsed = now() - firedAt;
    const pulses = axes.reduce(
      (bits, value, axis) => (elapsed < value * PULSE_MS ? bits | (1 << axis) : bits),
      0,
    );
    return pulses | buttonBits();
  },
  write(): void {
    firedAt = now();
  },
};

onPowerOn(() => {
  axes.fill(0);
  buttonsDown.fill(false);
  firedAt = -Infinity;
});
