// What programs read in low memory and in the ROM. The keyboard and the video card keep their own fields.
import { storeBytes } from "../language/code-page.js";
import { setTicksToday, ticksToday } from "./calendar.js";
import { spend } from "./clock.js";
import { hookMemory, type MemoryHook, ram, ramView } from "./memory.js";
import { onPowerOn } from "./power.js";

export const BIOS_SEGMENT = 0xf000;
/** Each interrupt vector starts out at its own IRET in the BIOS: this offset, plus twice its number. */
const HANDLERS_OFFSET = 0x1000;
const IRET = 0xcf;
const NOP = 0x90;
const MOUSE_INTERRUPT = 0x33;
/** DOS leaves the vectors from here on empty, which is how programs see that EMS and their drivers are missing. */
const FIRST_FREE_INTERRUPT = 0x60;

const DATA_AREA = 0x400;
const EQUIPMENT = 0x410;
const MEMORY_KILOBYTES = 0x413;
const TICKS = 0x46c;
const HARD_DISKS = 0x475;
const ROM_DATE = 0xffff5;
const MODEL = 0xffffe;
const POLL_MICROSECONDS = 15;

/** The offset in `BIOS_SEGMENT` that an interrupt's vector holds until a program hooks it. */
export function biosHandlerOffset(interrupt: number): number {
  return HANDLERS_OFFSET + interrupt * 2;
}

function isTickCount(address: number): boolean {
  return address >= TICKS && address < TICKS + 4;
}

const dataArea: MemoryHook = {
  read(address: number): number {
    spend(POLL_MICROSECONDS);
    if (isTickCount(address)) ramView.setUint32(TICKS, ticksToday(), true);
    return ram[address];
  },
  write(address: number, byte: number): void {
    if (isTickCount(address)) ramView.setUint32(TICKS, ticksToday(), true);
    ram[address] = byte;
    if (isTickCount(address)) setTicksToday(ramView.getUint32(TICKS, true));
  },
};

function writeFirstValues(): void {
  for (let interrupt = 0; interrupt < FIRST_FREE_INTERRUPT; interrupt++) {
    const offset = biosHandlerOffset(interrupt);
    ramView.setUint16(interrupt * 4, offset, true);
    ramView.setUint16(interrupt * 4 + 2, BIOS_SEGMENT, true);
    // Programs take a vector that points straight at an IRET to mean that there is no mouse driver.
    ram.set([interrupt === MOUSE_INTERRUPT ? NOP : IRET, IRET], BIOS_SEGMENT * 16 + offset);
  }
  // A coprocessor, a mouse and 80 columns in colour; no serial or parallel port.
  ramView.setUint16(EQUIPMENT, 0x0026, true);
  ramView.setUint16(MEMORY_KILOBYTES, 640, true);
  ram[HARD_DISKS] = 1;
  storeBytes("01/01/92", ram, ROM_DATE);
  ram[MODEL] = 0xfc;
}

let isInstalled = false;

/** Called by each module through which a program can read memory. */
export function installBiosData(): void {
  if (isInstalled) return;
  isInstalled = true;
  hookMemory(DATA_AREA, DATA_AREA + 0x100, dataArea);
  writeFirstValues();
  onPowerOn(writeFirstValues);
}
