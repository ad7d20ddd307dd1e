import { add, logical, operate, Operation, stepBy1, subtract } from "./alu.js";
import { noteResult } from "./flags.js";
import { type Definition, EXTENDED } from "./instruction-set.js";
import {
  decodeOperand,
  fetchByte,
  fetchSignedByte,
  fetchValue,
  readOperand,
  readSignedOperand,
  sizeIn,
  writeOperand,
} from "./operands.js";
import { AH, AX, cpu, DX, register, setRegister, signed, type Size, topBit, truncate } from "./state.js";
import { divideError } from "./jumps-and-calls.js";

const Unary = { Not: 2, Negate: 3, Multiply: 4, SignedMultiply: 5, Divide: 6, SignedDivide: 7 } as const;

function operateOnOperand(operation: number, value: number, size: Size): void {
  const result = operate(operation, readOperand(size), value, size);
  if (operation !== Operation.Compare) writeOperand(size, result);
}

/** ADD to CMP: into the operand, into a register, or an immediate value into the accumulator. */
function binary(opcode: number): void {
  const size = sizeIn(opcode);
  const isImmediate = (opcode & 4) !== 0;
  const index = isImmediate ? AX : decodeOperand();
  if ((opcode & 6) === 0) return operateOnOperand(opcode >> 3, register(index, size), size);
  const result = operate(
    opcode >> 3,
    register(index, size),
    isImmediate ? fetchValue(size) : readOperand(size),
    size,
  );
  if (opcode >> 3 !== Operation.Compare) setRegister(index, size, result);
}

function binaryImmediate(opcode: number): void {
  const size = sizeIn(opcode);
  operateOnOperand(decodeOperand(), opcode === 0x83 ? fetchSignedByte() : fetchValue(size), size);
}

/** The register that holds the upper half of a product or a dividend. */
const upperHalf = (size: Size): number => (size === 1 ? AH : DX);

const dropWord = (value: number): number => Math.floor(value / 0x10000);

/** Gives the upper half of the product, and sets the carry if that says more than the lower one. */
function multiplyHigh(a: number, b: number, size: Size, isSigned: boolean): number {
  const [x, y] = isSigned ? [signed(a, size), signed(b, size)] : [a >>> 0, b >>> 0];
  // 64 bits are more than a number holds, so they take two steps.
  const high = size === 4 ? dropWord(dropWord(x) * y + dropWord((x & 0xffff) * y)) : (x * y) >> (size * 8);
  const extension = isSigned ? -topBit(Math.imul(a, b), size) : 0;
  cpu.carry = cpu.overflow = truncate(high, size) === truncate(extension, size) ? 0 : 1;
  return high;
}

function multiply(factor: number, size: Size, isSigned: boolean): void {
  const accumulator = register(AX, size);
  setRegister(upperHalf(size), size, multiplyHigh(accumulator, factor, size, isSigned));
  setRegister(AX, size, Math.imul(accumulator, factor));
}

/** IMUL with two or three operands. */
function multiplyInto(opcode: number): void {
  const { size } = cpu;
  const index = decodeOperand();
  const value = readOperand(size);
  const factor =
    opcode === 0x69 ? fetchValue(size) : opcode === 0x6b ? fetchSignedByte() : register(index, size);
  multiplyHigh(value, factor, size, true);
  setRegister(index, size, Math.imul(value, factor));
}

function divide(size: Size, isSigned: boolean): void {
  const range = 2 ** (size * 8);
  const divisor = isSigned ? readSignedOperand(size) : readOperand(size) >>> 0;
  const high = isSigned
    ? signed(register(upperHalf(size), size), size)
    : register(upperHalf(size), size) >>> 0;
  const low = register(AX, size) >>> 0;
  if (divisor === 0) return divideError();
  const dividend = high * range + low;
  const quotient = Number.isSafeInteger(dividend)
    ? (dividend - (dividend % divisor)) / divisor
    : Number((BigInt(high) * BigInt(range) + BigInt(low)) / BigInt(divisor));
  if (isSigned ? quotient < -range / 2 || quotient >= range / 2 : quotient >= range) return divideError();
  setRegister(AX, size, quotient);
  setRegister(upperHalf(size), size, low - Math.imul(quotient, divisor));
}

function unary(opcode: number): void {
  const size = sizeIn(opcode);
  const kind = decodeOperand();
  if (kind < Unary.Not) logical(readOperand(size) & fetchValue(size), size);
  else if (kind === Unary.Not) writeOperand(size, ~readOperand(size));
  else if (kind === Unary.Negate) writeOperand(size, subtract(0, readOperand(size), size));
  else if (kind < Unary.Divide) multiply(readOperand(size), size, kind === Unary.SignedMultiply);
  else divide(size, kind === Unary.SignedDivide);
}

/** DAA and DAS. */
function adjustPacked(opcode: number): void {
  const value = register(AX, 1);
  const direction = opcode & 8 ? -1 : 1;
  cpu.auxiliary |= (value & 15) > 9 ? 1 : 0;
  const tens = cpu.carry | (value > 0x99 ? 1 : 0);
  const withUnits = value + direction * 6 * cpu.auxiliary;
  cpu.carry = withUnits < 0 ? 1 : tens;
  setRegister(AX, 1, noteResult(withUnits + direction * 0x60 * tens, 1));
}

/** AAA and AAS. */
function adjustUnpacked(opcode: number): void {
  const value = register(AX, 2);
  cpu.carry = cpu.auxiliary |= (value & 15) > 9 ? 1 : 0;
  setRegister(AX, 2, (value + (opcode & 8 ? -0x106 : 0x106) * cpu.carry) & 0xff0f);
}

/** AAM. */
function splitDigits(): void {
  const [value, base] = [register(AX, 1), fetchByte()];
  if (base === 0) divideError();
  else setRegister(AX, 2, (Math.floor(value / base) << 8) | logical(value % base, 1));
}

function stepRegister(opcode: number): void {
  setRegister(opcode & 7, cpu.size, stepBy1(register(opcode & 7, cpu.size), opcode >= 0x48, cpu.size));
}

function test(opcode: number): void {
  const size = sizeIn(opcode);
  logical(
    opcode >= 0xa8
      ? register(AX, size) & fetchValue(size)
      : register(decodeOperand(), size) & readOperand(size),
    size,
  );
}

/** CBW and CWDE. */
function extendAccumulator(): void {
  const half = cpu.size === 4 ? 2 : 1;
  setRegister(AX, cpu.size, signed(register(AX, half), half));
}

export const ARITHMETIC: readonly Definition[] = [
  ...Object.values(Operation).map((operation): Definition => [operation * 8, operation * 8 + 5, binary]),
  [0x27, 0x27, adjustPacked],
  [0x2f, 0x2f, adjustPacked],
  [0x37, 0x37, adjustUnpacked],
  [0x3f, 0x3f, adjustUnpacked],
  [0x40, 0x4f, stepRegister],
  [0x69, 0x69, multiplyInto],
  [0x6b, 0x6b, multiplyInto],
  [0x80, 0x83, binaryImmediate],
  [0x84, 0x85, test],
  [0x98, 0x98, extendAccumulator],
  [0x99, 0x99, () => setRegister(DX, cpu.size, -topBit(register(AX, cpu.size), cpu.size))], // CWD
  [0xa8, 0xa9, test],
  [0xd4, 0xd4, splitDigits],
  [0xd5, 0xd5, () => setRegister(AX, 2, add(register(AX, 1), register(AH, 1) * fetchByte(), 1))], // AAD
  [0xf6, 0xf7, unary],
  [EXTENDED + 0xaf, EXTENDED + 0xaf, multiplyInto],
];
