import { keyboardPorts } from "../keyboard/controller.js";
import { connectPorts } from "../ports.js";
import { adlibPorts } from "../sound/adlib.js";
import { cmosPorts } from "./cmos.js";
import { interruptControllerPorts } from "./interrupt-controller.js";
import { joystickPort } from "./joystick.js";
import { speakerPort, timerPorts } from "./timer-chip.js";

const SERIAL_BASES = [0x3f8, 0x2f8, 0x3e8, 0x2e8];

function connectConstant(port: number, byte: number): void {
  connectPorts(port, port, { read: () => byte });
}

/** A missing card reads as FFh, but a few status ports say "ready" instead, so that a loop waiting on one ends. */
function connectMissingCards(): void {
  const [soundBlasterWriteStatus, serialLineStatus, midiStatus] = [0xc, 5, 0x331];
  for (let base = 0x210; base <= 0x280; base += 0x10) connectConstant(base + soundBlasterWriteStatus, 0x7f);
  for (const base of SERIAL_BASES) connectConstant(base + serialLineStatus, 0x60);
  connectConstant(midiStatus, 0xbf);
}

/** Connects the devices other than the video card. Called by each module through which a program can reach a port. */
export function connectDevices(): void {
  connectPorts(0x20, 0x21, interruptControllerPorts);
  connectPorts(0x40, 0x43, timerPorts);
  connectPorts(0x60, 0x60, keyboardPorts);
  connectPorts(0x61, 0x61, speakerPort);
  connectPorts(0x64, 0x64, keyboardPorts);
  connectPorts(0x70, 0x71, cmosPorts);
  connectPorts(0x201, 0x201, joystickPort);
  connectPorts(0x388, 0x389, adlibPorts);
  connectMissingCards();
}
