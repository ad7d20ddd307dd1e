import { keyboardPorts } from "../keyboard/controller.js";
import { connectPorts } from "../ports.js";
import { adlibPorts, onAdlibSound } from "../sound/adlib.js";
import { cmosPorts } from "./cmos.js";
import { interruptControllerPorts } from "./interrupt-controller.js";
import { joystickPort } from "./joystick.js";
import { speakerPort, timerPorts } from "./timer-chip.js";
import { writeAdlibSound } from "../sound/adlib-output.js";

/** A program that has found no card often goes on with a base of 0. */
const SOUND_BLASTER_BASES = [0, 0x210, 0x220, 0x230, 0x240, 0x250, 0x260, 0x270, 0x280];
/** The same chip is also reached where a Sound Blaster has it. */
const ADLIB_BASES = [0x388, 0x220, 0x228];
const SERIAL_BASES = [0, 0x3f8, 0x2f8, 0x3e8, 0x2e8];

function connectConstant(port: number, byte: number): void {
  connectPorts(port, port, { read: () => byte });
}

/** A missing card reads as FFh, but a few status ports say "ready" instead, so that a loop waiting on one ends. */
function connectMissingCards(): void {
  const [soundBlasterWriteStatus, serialLineStatus, midiStatus] = [0xc, 5, 0x331];
  for (const base of SOUND_BLASTER_BASES) connectConstant(base + soundBlasterWriteStatus, 0x7f);
  for (const base of SERIAL_BASES) connectConstant(base + serialLineStatus, 0x60);
  connectConstant(midiStatus, 0xbf);
}

/** Connects the devices other than the video card. It is enough for a program that only reads ports. */
export function connectDevices(): void {
  connectPorts(0x20, 0x21, interruptControllerPorts);
  connectPorts(0x40, 0x43, timerPorts);
  connectPorts(0x60, 0x60, keyboardPorts);
  connectPorts(0x61, 0x61, speakerPort);
  connectPorts(0x64, 0x64, keyboardPorts);
  connectPorts(0x70, 0x71, cmosPorts);
  connectPorts(0x201, 0x201, joystickPort);
  for (const base of ADLIB_BASES) connectPorts(base, base + 1, adlibPorts);
  connectMissingCards();
}

/** Also connects what only a write can start, which other programs' bundles then leave out. */
export function connectDevicesForWriting(): void {
  connectDevices();
  onAdlibSound(writeAdlibSound);
}
