import { setJoystick } from "../../../pc/devices/joystick.js";
import { setMouse } from "../../../pc/devices/mouse.js";
import { pressKey, releaseKey, setLocks, typeCharacter } from "../../../pc/keyboard/controller.js";

/** All that a person can do to the machine. */
export interface InputDevices {
  pressKey(name: string, text?: string): void;
  releaseKey(name: string): void;
  typeCharacter(character: string): void;
  setLocks(changed: number, locks: number): void;
  readonly setMouse: typeof setMouse;
  readonly setJoystick: typeof setJoystick;
}

export const DEVICES: InputDevices = {
  pressKey,
  releaseKey,
  typeCharacter,
  setLocks,
  setMouse,
  setJoystick,
};
