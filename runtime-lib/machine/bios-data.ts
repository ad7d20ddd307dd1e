// What programs read in low memory and in the ROM. The keyboard and the video card keep their own fields.
import { storeBytes } from "../language/code-page.js";
import { setTicksToday, ticksToday } from "./calendar.js";
import { spend } from "./clock.js";
import { type FarAddress, hookMemory, type MemoryHook, ram, ramView } from "./memory.js";
import { onPowerOn } from "./power.js";

export const BIOS_SEGMENT = 0xf000;
/** Each interrupt vector starts out at its own IRET in the BIOS: this offset, plus twice its number. */
const HANDLERS_OFFSET = 0x1000;
const IRET = 0xcf;
const NOP = 0x90;
const MOUSE_INTERRUPT = 0x33;
/** DOS leaves the vectors from here on empty, which is how programs see that EMS and their drivers are missing. */
const FIRST_FREE_INTERRUPT = 0x60;

/** A handler after the last one, which stands for the code that called a routine. */
export const RETURN_TO_BASIC = 0x100;

const DATA_AREA = 0x400;
export const EQUIPMENT = 0x410;
export const MEMORY_KILOBYTES = 0x413;
const TICKS = 0x46c;
const HARD_DISKS = 0x475;
const RESTART = { address: 0xffff0, code: [0xcd, 0x19] };
const ROM_DATE = 0xffff5;
const MODEL = 0xffffe;
const POLL_MICROSECONDS = 15;

/** The offset in `BIOS_SEGMENT` that an interrupt's vector holds until a program hooks it. */
export function biosHandlerOffset(interrupt: number): number {
  return HANDLERS_OFFSET + interrupt * 2;
}

/** The interrupt whose handler in the BIOS lies at a linear address, if any. */
export function biosInterruptAt(address: number): number | undefined {
  const interrupt = (address - BIOS_SEGMENT * 16 - HANDLERS_OFFSET) >> 1;
  return interrupt >= 0 && interrupt <= RETURN_TO_BASIC ? interrupt : undefined;
}

export function vectorOf(interrupt: number): FarAddress {
  return {
    segment: ramView.getUint16(interrupt * 4 + 2, true),
    offset: ramView.getUint16(interrupt * 4, true),
  };
}

export function setVector(interrupt: number, { segment, offset }: FarAddress): void {
  ramView.setUint16(interrupt * 4, offset, true);
  ramView.setUint16(interrupt * 4 + 2, segment, true);
}

/** Whether a program has put a handler of its own on an interrupt. */
export function isHooked(interrupt: number): boolean {
  const { segment, offset } = vectorOf(interrupt);
  return biosInterruptAt(segment * 16 + offset) !== interrupt;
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
    // The video card may have set its vectors already.
    if (vectorOf(interrupt).segment === 0) setVector(interrupt, { segment: BIOS_SEGMENT, offset });
    // Programs take a vector that points straight at an IRET to mean that there is no mouse driver.
    ram.set([interrupt === MOUSE_INTERRUPT ? NOP : IRET, IRET], BIOS_SEGMENT * 16 + offset);
  }
  // A coprocessor, a mouse and 80 columns in colour; no serial or parallel port.
  ramView.setUint16(EQUIPMENT, 0x0026, true);
  ramView.setUint16(MEMORY_KILOBYTES, 640, true);
  ram[HARD_DISKS] = 1;
  ram.set(RESTART.code, RESTART.address);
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
