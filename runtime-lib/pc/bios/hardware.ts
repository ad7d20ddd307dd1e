// What the BIOS does when a program's own handler passes a hardware interrupt on.
import { isHooked } from "../bios-data.js";
import { enterInterrupt } from "../cpu/jumps-and-calls.js";
import { always, type Functions } from "./registers.js";

export const Hardware = { Timer: 0x08, Keyboard: 0x09, UserTick: 0x1c } as const;

/** The BIOS's work on the byte at port 60h, until it is done. */
export const pendingKey: { handleInBios?: () => void } = {};

export const HARDWARE_SERVICES: Functions = {
  [Hardware.Timer]() {
    if (isHooked(Hardware.UserTick)) enterInterrupt(Hardware.UserTick);
  },
  [Hardware.Keyboard]() {
    pendingKey.handleInBios?.();
    pendingKey.handleInBios = undefined;
  },
  [Hardware.UserTick]: always(),
};
