// The BIOS's services for equipment, time, the joystick and the printer.
import { glyphOf } from "../../core/code-page.js";
import { EQUIPMENT, MEMORY_KILOBYTES } from "../bios-data.js";
import { currentDate, setCurrentDate, setSecondsToday, setTicksToday, ticksToday } from "../calendar.js";
import { now } from "../../core/clock.js";
import { toBcd } from "../devices/cmos.js";
import { axes, buttonBits } from "../devices/joystick.js";
import { sendToPrinter } from "../disk/printer.js";
import { readWord } from "../memory.js";
import { waitFor } from "../../core/pacing.js";
import { always, answer, chosenBy, type Functions, registers } from "./registers.js";

const NOT_SUPPORTED = always({ ah: 0x86, carry: 1 });
const PRINTER_READY = 0x90;

const fromBcd = (bcd: number): number => (bcd >> 4) * 10 + (bcd & 15);

function answerInBcd(...values: number[]): void {
  const [ch, cl, dh, dl] = values.map(toBcd);
  answer({ ch, cl, dh, dl, carry: 0 });
}

function argumentsInBcd(): number[] {
  return [registers.ch, registers.cl, registers.dh, registers.dl].map(fromBcd);
}

const CLOCK: Functions = {
  0x00() {
    const ticks = ticksToday();
    answer({ al: 0, cx: ticks >> 16, dx: ticks });
  },
  0x01: () => setTicksToday(registers.cx * 0x10000 + registers.dx),
  0x02() {
    const date = currentDate();
    answerInBcd(date.getUTCHours(), date.getUTCMinutes(), date.getUTCSeconds(), 0);
  },
  0x03() {
    const [hours, minutes, seconds] = argumentsInBcd();
    setSecondsToday((hours * 60 + minutes) * 60 + seconds);
  },
  0x04() {
    const date = currentDate();
    const year = date.getUTCFullYear();
    answerInBcd(Math.floor(year / 100), year % 100, date.getUTCMonth() + 1, date.getUTCDate());
  },
  0x05() {
    const [century, year, month, day] = argumentsInBcd();
    setCurrentDate(century * 100 + year, month, day);
  },
  0xb1: always({ ah: 0x81, carry: 1 }), // There is no PCI bus.
};

const MISCELLANEOUS: Functions = {
  0x84() {
    const [ax, bx, cx, dx] = axes;
    answer(registers.dx === 0 ? { ax: buttonBits(), carry: 0 } : { ax, bx, cx, dx, carry: 0 });
  },
  0x86() {
    registers.carry = 0;
    return waitFor(now() + (registers.cx * 0x10000 + registers.dx) / 1000);
  },
  0x88: always({ ax: 0, carry: 0 }), // Kilobytes of extended memory
};

export const SYSTEM_SERVICES: Functions = {
  0x11: () => answer({ ax: readWord(EQUIPMENT) }),
  0x12: () => answer({ ax: readWord(MEMORY_KILOBYTES) }),
  // Programs find out what a BIOS can do by trying this interrupt's functions.
  0x15: () => (MISCELLANEOUS[registers.ah] ?? NOT_SUPPORTED)(),
  0x17() {
    if (registers.ah === 0) sendToPrinter(glyphOf(registers.al));
    registers.ah = PRINTER_READY;
  },
  0x1a: chosenBy("ah", 0x1a, CLOCK),
};
