// The battery-backed clock and its memory, at ports 70h and 71h.
import { currentDate } from "../calendar.js";
import { OPEN_BUS, type PortDevice } from "../ports.js";
import { onPowerOn } from "../../core/power.js";

const INDEX_PORT = 0x70;

const CLOCK_FIELDS: Readonly<Record<number, ((date: Date) => number) | undefined>> = {
  0x00: (date) => date.getUTCSeconds(),
  0x02: (date) => date.getUTCMinutes(),
  0x04: (date) => date.getUTCHours(),
  0x06: (date) => date.getUTCDay() + 1,
  0x07: (date) => date.getUTCDate(),
  0x08: (date) => date.getUTCMonth() + 1,
  0x09: (date) => date.getUTCFullYear() % 100,
  0x32: (date) => Math.floor(date.getUTCFullYear() / 100),
};

/** A running 24-hour clock with a good battery, and 640 KB of memory with none above it. */
const SETTINGS: Readonly<Record<number, number>> = {
  0x0a: 0x26,
  0x0b: 0x02,
  0x0d: 0x80,
  0x15: 0x80,
  0x16: 0x02,
};

const written = new Map<number, number>();
let index = 0;

export function toBcd(value: number): number {
  return Math.floor(value / 10) * 16 + (value % 10);
}

export const cmosPorts: PortDevice = {
  read(port: number): number {
    if (port === INDEX_PORT) return OPEN_BUS;
    const field = CLOCK_FIELDS[index];
    return field ? toBcd(field(currentDate())) : (written.get(index) ?? SETTINGS[index] ?? 0);
  },
  write(port: number, byte: number): void {
    if (port === INDEX_PORT) index = byte & 0x7f;
    else written.set(index, byte);
  },
};

onPowerOn(() => {
  written.clear();
  index = 0;
});
