// The BIOS, DOS and the mouse driver, by interrupt.
import { end } from "../../core/control.js";
import { ErrorCode, raise } from "../../core/errors.js";
import { Exception } from "../cpu/transfers.js";
import { ABSENT_SERVICES } from "./absent.js";
import { dosService } from "./dos.js";
import { HARDWARE_SERVICES } from "./hardware.js";
import { keyboardService } from "./keyboard.js";
import { mouseService } from "./mouse.js";
import { always, type Functions, registers, unknownService } from "./registers.js";
import { SYSTEM_SERVICES } from "./system.js";
import { teletype } from "./video-text.js";
import { videoService } from "./video.js";

const SERVICES: Functions = {
  ...HARDWARE_SERVICES,
  ...SYSTEM_SERVICES,
  ...ABSENT_SERVICES,
  [Exception.Divide]: () => raise(ErrorCode.DivisionByZero),
  [Exception.Breakpoint]: always(),
  [Exception.Overflow]: () => raise(ErrorCode.Overflow),
  0x10: videoService,
  0x16: keyboardService,
  0x19: end, // Reboot
  0x20: end,
  0x21: dosService,
  0x28: always(), // Idle
  0x29: () => teletype(registers.al),
  0x33: mouseService,
};

export function serve(interrupt: number): Promise<void> | void {
  return (SERVICES[interrupt] ?? unknownService(interrupt))();
}
