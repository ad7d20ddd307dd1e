// The BIOS, DOS and the mouse driver, by interrupt.
import { end } from "../../core/signals.js";
import { Exception } from "../cpu/jumps-and-calls.js";
import { ABSENT_SERVICES } from "../drivers/absent.js";
import { dosService } from "../dos/dos.js";
import { HARDWARE_SERVICES } from "../bios/hardware.js";
import { keyboardService } from "../bios/keyboard.js";
import { mouseService } from "../drivers/mouse.js";
import { always, type Functions, registers, unknownService } from "../bios/registers.js";
import { SYSTEM_SERVICES } from "../bios/system.js";
import { teletype } from "../bios/video-text.js";
import { videoService } from "../bios/video.js";
import { client } from "../bios/client.js";

const SERVICES: Functions = {
  ...HARDWARE_SERVICES,
  ...SYSTEM_SERVICES,
  ...ABSENT_SERVICES,
  [Exception.Breakpoint]: always(),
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
  return (SERVICES[interrupt] ?? client.services[interrupt] ?? unknownService(interrupt))();
}
