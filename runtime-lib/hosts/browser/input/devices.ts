import { setJoystick } from "../../../pc/devices/joystick.js";
import { setMouse } from "../../../pc/devices/mouse.js";
import { pressKey, releaseKey, SHIFT_FLAGS, typeCharacter } from "../../../pc/keyboard/controller.js";
import { ram } from "../../../pc/memory.js";

/** All that a person can do to the machine. */
export interface InputDevices {
  pressKey(name: string, text?: string): void;
  releaseKey(name: string): void;
  typeCharacter(character: string): void;
  /** Gives the shift flags in `changed` their values in `locks`. */
  setLocks(changed: number, locks: number): void;
  readonly setMouse: typeof setMouse;
  readonly setJoystick: typeof setJoystick;
}

export const DEVICES: InputDevices = {
  pressKey,
  releaseKey,
  typeCharacter,
  setLocks: (changed, locks) => void (ram[SHIFT_FLAGS] = (ram[SHIFT_FLAGS] & ~changed) | (locks & changed)),
  setMouse,
  setJoystick,
};
