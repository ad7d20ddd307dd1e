// Shifts, rotations, and the 386's instructions for single bits.
import { condition, noteResult } from "./flags.js";
import { type Definition, EXTENDED } from "./instruction-set.js";
import { decodeOperand, fetchByte, operand, readOperand, sizeIn, writeOperand } from "./operands.js";
import { unknownInstruction } from "./faults.js";
import { cpu, CX, register, setRegister, signed, type Size, topBit, truncate } from "./state.js";

const Shift = { RotateLeftThroughCarry: 2, Left: 4, Right: 5, RightWithSign: 7 } as const;
const BitTest = { Only: 0, Set: 1, Reset: 2 } as const;
const COUNT_MASK = 31;

/** Left, a change of sign overflows; right, the top two bits of the result tell of one. */
function noteOverflow(result: number, size: Size, isRight: boolean): void {
  cpu.overflow = topBit(result, size) ^ (isRight ? topBit(result << 1, size) : cpu.carry);
}

function rotate(kind: number, value: number, count: number, size: Size): number {
  const top = size * 8 - 1;
  let result = value;
  for (let step = 0; step < count; step++) {
    const leaving = kind & 1 ? result & 1 : topBit(result, size);
    const entering = kind >= Shift.RotateLeftThroughCarry ? cpu.carry : leaving;
    result = truncate(kind & 1 ? (result >>> 1) | (entering << top) : (result << 1) | entering, size);
    cpu.carry = leaving;
  }
  return result;
}

function shift(kind: number, value: number, count: number, size: Size): number {
  if (kind !== Shift.Right && kind !== Shift.RightWithSign) {
    cpu.carry = topBit(value << (count - 1), size);
    return noteResult(value << count, size);
  }
  const almost = kind === Shift.Right ? value >>> (count - 1) : signed(value, size) >> (count - 1);
  cpu.carry = almost & 1;
  return noteResult(kind === Shift.Right ? almost >>> 1 : almost >> 1, size);
}

function shiftOrRotate(opcode: number): void {
  const size = sizeIn(opcode);
  const kind = decodeOperand();
  const count = (opcode < 0xd0 ? fetchByte() : opcode & 2 ? register(CX, 1) : 1) & COUNT_MASK;
  if (count === 0) return;
  const result = (kind < Shift.Left ? rotate : shift)(kind, readOperand(size), count, size);
  noteOverflow(result, size, (kind & 1) !== 0);
  writeOperand(size, result);
}

/** SHLD and SHRD. */
function shiftDouble(opcode: number): void {
  const { size } = cpu;
  const isRight = (opcode & 8) !== 0;
  const filler = register(decodeOperand(), size);
  const count = (opcode & 1 ? register(CX, 1) : fetchByte()) & COUNT_MASK;
  if (count === 0) return;
  const rest = size * 8 - count;
  const shifted = shift(isRight ? Shift.Right : Shift.Left, readOperand(size), count, size);
  const result = noteResult(shifted | (isRight ? filler << rest : filler >>> rest), size);
  noteOverflow(result, size, isRight);
  writeOperand(size, result);
}

/** BT, BTS, BTR and BTC. */
function testBit(kind: number, position: number): void {
  const { size } = cpu;
  const bit = 1 << (position & (size * 8 - 1));
  const value = readOperand(size);
  cpu.carry = value & bit ? 1 : 0;
  if (kind === BitTest.Only) return;
  writeOperand(
    size,
    kind === BitTest.Set ? value | bit : kind === BitTest.Reset ? value & ~bit : value ^ bit,
  );
}

/** A position in a register may lie far outside the operand in memory. */
function testBitByRegister(opcode: number): void {
  const position = signed(register(decodeOperand(), cpu.size), cpu.size);
  operand.offset = truncate(operand.offset + ((position >> 3) & -cpu.size), cpu.addressSize);
  testBit((opcode >> 3) & 3, position);
}

function testBitByNumber(): void {
  const kind = decodeOperand();
  if (kind < 4) unknownInstruction();
  testBit(kind & 3, fetchByte());
}

/** BSF and BSR. */
function scanBits(opcode: number): void {
  const index = decodeOperand();
  const value = readOperand(cpu.size);
  cpu.zero = value === 0 ? 1 : 0;
  if (value !== 0) setRegister(index, cpu.size, 31 - Math.clz32(opcode & 1 ? value : value & -value));
}

function setByCondition(opcode: number): void {
  decodeOperand();
  writeOperand(1, condition(opcode));
}

export const BITS: readonly Definition[] = [
  [0xc0, 0xc1, shiftOrRotate],
  [0xd0, 0xd3, shiftOrRotate],
  [EXTENDED + 0x90, EXTENDED + 0x9f, setByCondition],
  ...[0xa3, 0xab, 0xb3, 0xbb].map((opcode): Definition => [
    EXTENDED + opcode,
    EXTENDED + opcode,
    testBitByRegister,
  ]),
  [EXTENDED + 0xa4, EXTENDED + 0xa5, shiftDouble],
  [EXTENDED + 0xac, EXTENDED + 0xad, shiftDouble],
  [EXTENDED + 0xba, EXTENDED + 0xba, testBitByNumber],
  [EXTENDED + 0xbc, EXTENDED + 0xbd, scanBits],
];
