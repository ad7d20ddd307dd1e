import { onPowerOn } from "../core/power.js";

/** 1 MiB, and the 64 KiB above it that segment FFFFh reaches. */
const MEMORY_SIZE = 0x110000;
/** The video card's memory follows in the same buffer, so that all drawing goes to one array. */
const VIDEO_MEMORY_SIZE = 8 * 0x10000;
const PAGE_SHIFT = 8;

/** The last address of the first MiB. */
export const ADDRESS_MASK = 0xfffff;

/** Where scalars, string descriptors and strings live. */
export const DEFAULT_SEGMENT = 0x0800;
/** The word in the default segment that tells the graphics statements where SCREEN 13 is. */
export const VIDEO_SEGMENT_ADDRESS = DEFAULT_SEGMENT * 16 + 0x00c4;

export interface FarAddress {
  readonly segment: number;
  readonly offset: number;
}

/** The plain bytes of memory, by linear address. */
export const ram = new Uint8Array(new ArrayBuffer(MEMORY_SIZE + VIDEO_MEMORY_SIZE), 0, MEMORY_SIZE);
export const ramView = new DataView(ram.buffer, 0, MEMORY_SIZE);

/** A device that answers for a range of addresses in place of `ram`. */
export interface MemoryHook {
  read(address: number): number;
  write(address: number, byte: number): void;
}

/** For each page of 256 bytes, 0 or the number of its hook. */
const pageHooks = new Uint8Array(MEMORY_SIZE >> PAGE_SHIFT);
const hooks: MemoryHook[] = [];
const UNKNOWN = -1;
/** For each page, how much plain memory a segment that starts there has, below 1 MiB. */
const plainLengths = new Int32Array(pageHooks.length).fill(UNKNOWN);

/** Gives the pages from `start` up to `end` to a device, or back to `ram`. Hooks last through power-on. */
export function hookMemory(start: number, end: number, hook: MemoryHook | undefined): void {
  if (hook && !hooks.includes(hook)) hooks.push(hook);
  pageHooks.fill(hook ? hooks.indexOf(hook) + 1 : 0, start >> PAGE_SHIFT, end >> PAGE_SHIFT);
  plainLengths.fill(UNKNOWN);
  selectSegment(segment.base);
}

export function readByte(address: number): number {
  const hook = pageHooks[address >> PAGE_SHIFT];
  return hook === 0 ? ram[address] : hooks[hook - 1].read(address);
}

export function writeByte(address: number, value: number): void {
  const hook = pageHooks[address >> PAGE_SHIFT];
  if (hook === 0) ram[address] = value;
  else hooks[hook - 1].write(address, value & 0xff);
}

export function readWord(address: number): number {
  return readByte(address) | (readByte(address + 1) << 8);
}

export function writeWord(address: number, value: number): void {
  writeByte(address, value);
  writeByte(address + 1, value >> 8);
}

/** Whether no device answers for any part of a block. */
export function isPlain(address: number, length: number): boolean {
  for (let page = address >> PAGE_SHIFT; page << PAGE_SHIFT < address + length; page++)
    if (pageHooks[page]) return false;
  return true;
}

/** A copy of a block of memory. Bytes past the end of memory are 0. */
export function readBytes(address: number, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  const count = Math.min(length, MEMORY_SIZE - address);
  if (isPlain(address, count)) bytes.set(ram.subarray(address, address + count));
  else for (let index = 0; index < count; index++) bytes[index] = readByte(address + index);
  return bytes;
}

export function writeBytes(address: number, bytes: Uint8Array): void {
  const count = Math.min(bytes.length, MEMORY_SIZE - address);
  if (isPlain(address, count)) ram.set(bytes.subarray(0, count), address);
  else for (let index = 0; index < count; index++) writeByte(address + index, bytes[index]);
}

/** DEF SEG, as a linear address, and how many of its first bytes are plain memory. */
export const segment = { base: DEFAULT_SEGMENT * 16, plainLength: 0 };

export function selectSegment(base: number): void {
  const first = base >> PAGE_SHIFT;
  if (plainLengths[first] === UNKNOWN) {
    const last = Math.min(first + (0x10000 >> PAGE_SHIFT), ADDRESS_MASK >> PAGE_SHIFT);
    let page = first;
    while (page <= last && pageHooks[page] === 0) page++;
    plainLengths[first] = (page - first) << PAGE_SHIFT;
  }
  segment.base = base;
  segment.plainLength = Math.max(0, Math.min(plainLengths[first] - (base & 0xff), 0x10000));
}

ramView.setUint16(VIDEO_SEGMENT_ADDRESS, 0xa000, true);
onPowerOn(() => {
  ram.fill(0);
  ramView.setUint16(VIDEO_SEGMENT_ADDRESS, 0xa000, true);
  selectSegment(DEFAULT_SEGMENT * 16);
});
