// The 8259's mask at port 21h. Handlers never nest here, so its commands at port 20h change nothing.
import type { PortDevice } from "../ports.js";
import { onPowerOn } from "../../core/power.js";

const MASK_PORT = 0x21;
const FIRST_MASK = 0xb8;

let mask = FIRST_MASK;

export function isMasked(line: number): boolean {
  return (mask & (1 << line)) !== 0;
}

export const interruptControllerPorts: PortDevice = {
  read: (port) => (port === MASK_PORT ? mask : 0),
  write(port: number, byte: number): void {
    if (port === MASK_PORT) mask = byte;
  },
};

onPowerOn(() => (mask = FIRST_MASK));
