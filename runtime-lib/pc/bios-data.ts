// What programs read in low memory and in the ROM. The keyboard and the video card keep their own fields.
import { storeBytes } from "../core/code-page.js";
import { setTicksToday, ticksToday } from "./calendar.js";
import { spend } from "../core/clock.js";
import { type FarAddress, hookMemory, type MemoryHook, ram, ramView } from "./memory.js";
import { onPowerOn } from "../core/power.js";

export const BIOS_SEGMENT = 0xf000;
/** Each interrupt vector starts out at its own IRET in the BIOS: this offset, plus twice its number. */
const HANDLERS_OFFSET = 0x1000;
const IRET = 0xcf;
const MOUSE_INTERRUPT = 0x33;
/** Below segment 8000h, since programs keep it in an INTEGER. */
const MOUSE_DRIVER: FarAddress = { segment: 0x0700, offset: 0x0010 };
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

/** Two bytes after the driver's handler is an entry for CALL ABSOLUTE, which takes AX, BX, CX and DX as variables. */
function installMouseDriver(): void {
  const variables = [
    { stackOffset: 12, register: 0x04 },
    { stackOffset: 10, register: 0x1c },
    { stackOffset: 8, register: 0x0c },
    { stackOffset: 6, register: 0x14 },
  ];
  // For each: mov si, [bp + offset]; and a mov between the register and [si].
  const moves = (opcode: number): number[] =>
    variables.flatMap(({ stackOffset, register }) => [0x8b, 0x76, stackOffset, opcode, register]);
  // push bp; mov bp, sp; ... int 33h; ... pop bp; retf 8
  const entry = [0x55, 0x89, 0xe5, ...moves(0x8b), 0xcd, MOUSE_INTERRUPT, ...moves(0x89), 0x5d, 0xca, 8, 0];
  const service = biosHandlerOffset(MOUSE_INTERRUPT);
  const jumpToService = [0xea, service & 0xff, service >> 8, 0, BIOS_SEGMENT >> 8];
  ram.set([0xeb, entry.length, ...entry, ...jumpToService], MOUSE_DRIVER.segment * 16 + MOUSE_DRIVER.offset);
  setVector(MOUSE_INTERRUPT, MOUSE_DRIVER);
}

function writeFirstValues(): void {
  for (let interrupt = 0; interrupt < FIRST_FREE_INTERRUPT; interrupt++) {
    const offset = biosHandlerOffset(interrupt);
    // The video card may have set its vectors already.
    if (vectorOf(interrupt).segment === 0) setVector(interrupt, { segment: BIOS_SEGMENT, offset });
    ram[BIOS_SEGMENT * 16 + offset] = IRET;
  }
  installMouseDriver();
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
