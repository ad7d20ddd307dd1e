import { cpu, type Size, topBit, truncate } from "./state.js";

export const INTERRUPTS_ENABLED = 0x200;
export const DIRECTION_DOWN = 0x400;
/** Trap, interrupts, direction, privilege level and nested task. That the last two can be set shows a 386. */
const CONTROL_BITS = 0x7700;

function parity(): number {
  const nibble = (cpu.parityByte ^ (cpu.parityByte >> 4)) & 15;
  return (0x9669 >> nibble) & 1;
}

/** Sets the zero, sign and parity flags by a result, and gives it cut to its size. */
export function noteResult(value: number, size: Size): number {
  const result = truncate(value, size);
  cpu.zero = result === 0 ? 1 : 0;
  cpu.sign = topBit(result, size);
  cpu.parityByte = result & 0xff;
  return result;
}

export function flagsWord(): number {
  const low = cpu.carry | 2 | (parity() << 2) | (cpu.auxiliary << 4) | (cpu.zero << 6) | (cpu.sign << 7);
  return low | cpu.control | (cpu.overflow << 11);
}

export function setFlagsWord(flags: number): void {
  cpu.carry = flags & 1;
  cpu.parityByte = ~flags & 4;
  cpu.auxiliary = (flags >> 4) & 1;
  cpu.zero = (flags >> 6) & 1;
  cpu.sign = (flags >> 7) & 1;
  cpu.overflow = (flags >> 11) & 1;
  cpu.control = flags & CONTROL_BITS;
}

function testPair(pair: number): number {
  switch (pair) {
    case 0:
      return cpu.overflow;
    case 1:
      return cpu.carry;
    case 2:
      return cpu.zero;
    case 3:
      return cpu.carry | cpu.zero;
    case 4:
      return cpu.sign;
    case 5:
      return parity();
    case 6:
      return cpu.sign ^ cpu.overflow;
    default:
      return (cpu.sign ^ cpu.overflow) | cpu.zero;
  }
}

/** 1 if the condition in the low four bits of an opcode holds. Each odd one is the opposite of the one before. */
export function condition(opcode: number): number {
  return testPair((opcode >> 1) & 7) ^ (opcode & 1);
}
