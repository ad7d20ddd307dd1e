// The string instructions, which step through DS:SI and ES:DI, and repeat CX times after a prefix.
import { isPlain, ram } from "../memory.js";
import { subtract } from "./alu.js";
import { DIRECTION_DOWN } from "./flags.js";
import type { Definition } from "./instruction-set.js";
import { linearAddress, load, segmentOr, sizeIn, store } from "./operands.js";
import { readPorts, writePorts } from "./port-access.js";
import {
  addToRegister,
  AX,
  cpu,
  CX,
  DI,
  DS,
  DX,
  ES,
  register,
  Repeat,
  setRegister,
  SI,
  type Size,
} from "./state.js";

const SEGMENT_BYTES = 0x10000;

/** The offset in SI or DI, which then moves on. */
function advance(index: number, size: Size): number {
  const offset = register(index, cpu.addressSize);
  setRegister(index, cpu.addressSize, offset + (cpu.control & DIRECTION_DOWN ? -size : size));
  return offset;
}

const readSource = (size: Size): number => load(segmentOr(DS), advance(SI, size), size);
const readTarget = (size: Size): number => load(ES, advance(DI, size), size);
const writeTarget = (size: Size, value: number): void => store(ES, advance(DI, size), size, value);

/** Where a block lies, if it can be handled whole: it runs upwards through plain memory within its segment. */
function plainBlock(segment: number, index: number, length: number): number | undefined {
  const offset = register(index, cpu.addressSize) >>> 0;
  if (cpu.control & DIRECTION_DOWN || offset + length > SEGMENT_BYTES) return undefined;
  const address = linearAddress(segment, offset);
  return isPlain(address, length) ? address : undefined;
}

function copyBlock(target: number, length: number): boolean {
  const source = plainBlock(segmentOr(DS), SI, length);
  // A copy onto its own tail repeats a pattern, which `copyWithin` would not.
  if (source === undefined || (source < target && target < source + length)) return false;
  ram.copyWithin(target, source, source + length);
  addToRegister(SI, cpu.addressSize, length);
  return true;
}

function fillBlock(target: number, length: number, size: Size): boolean {
  for (let index = 0; index < size; index++) ram[target + index] = register(AX, size) >> (index * 8);
  for (let done: number = size; done < length; done *= 2) {
    ram.copyWithin(target + done, target, target + Math.min(done, length - done));
  }
  return true;
}

interface StringInstruction {
  readonly once: (size: Size) => void;
  /** Whether the zero flag can end its repeats. */
  readonly compares?: boolean;
  /** Does all repeats at once, if it can. */
  readonly whole?: (target: number, length: number, size: Size) => boolean;
}

function repeat({ once, compares, whole }: StringInstruction, size: Size): void {
  const count = register(CX, cpu.addressSize) >>> 0;
  const target = whole && count > 0 ? plainBlock(ES, DI, count * size) : undefined;
  let done = 0;
  if (target !== undefined && whole?.(target, count * size, size)) {
    addToRegister(DI, cpu.addressSize, count * size);
    done = count;
  }
  while (done < count) {
    once(size);
    done++;
    if (compares && cpu.zero !== (cpu.repeat & 1)) break;
  }
  setRegister(CX, cpu.addressSize, count - done);
  cpu.budget -= done;
}

function pair(opcode: number, instruction: StringInstruction): Definition {
  const { once } = instruction;
  return [
    opcode,
    opcode + 1,
    (which) => (cpu.repeat === Repeat.None ? once(sizeIn(which)) : repeat(instruction, sizeIn(which))),
  ];
}

export const STRINGS: readonly Definition[] = [
  pair(0x6c, { once: (size) => writeTarget(size, readPorts(register(DX, 2), size)) }), // INS
  pair(0x6e, { once: (size) => writePorts(register(DX, 2), size, readSource(size)) }), // OUTS
  pair(0xa4, { once: (size) => writeTarget(size, readSource(size)), whole: copyBlock }), // MOVS
  pair(0xa6, { once: (size) => subtract(readSource(size), readTarget(size), size), compares: true }), // CMPS
  pair(0xaa, { once: (size) => writeTarget(size, register(AX, size)), whole: fillBlock }), // STOS
  pair(0xac, { once: (size) => setRegister(AX, size, readSource(size)) }), // LODS
  pair(0xae, { once: (size) => subtract(register(AX, size), readTarget(size), size), compares: true }), // SCAS
];
