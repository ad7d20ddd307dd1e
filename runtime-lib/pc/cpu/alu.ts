// The arithmetic that sets flags.
import { noteResult } from "./flags.js";
import { cpu, type Size, topBit } from "./state.js";

export const Operation = {
  Add: 0,
  Or: 1,
  AddCarry: 2,
  SubtractBorrow: 3,
  And: 4,
  Subtract: 5,
  Xor: 6,
  Compare: 7,
} as const;

export function add(a: number, b: number, size: Size, carry = 0): number {
  const sum = (a + b + carry) | 0;
  cpu.carry = topBit((a & b) | ((a | b) & ~sum), size);
  cpu.overflow = topBit((a ^ sum) & (b ^ sum), size);
  cpu.auxiliary = ((a ^ b ^ sum) >> 4) & 1;
  return noteResult(sum, size);
}

export function subtract(a: number, b: number, size: Size, borrow = 0): number {
  const difference = (a - b - borrow) | 0;
  cpu.carry = topBit((~a & b) | ((~a | b) & difference), size);
  cpu.overflow = topBit((a ^ b) & (a ^ difference), size);
  cpu.auxiliary = ((a ^ b ^ difference) >> 4) & 1;
  return noteResult(difference, size);
}

export function logical(result: number, size: Size): number {
  cpu.carry = cpu.overflow = cpu.auxiliary = 0;
  return noteResult(result, size);
}

/** INC and DEC, which leave the carry alone. */
export function stepBy1(value: number, isDown: boolean, size: Size): number {
  const { carry } = cpu;
  const result = isDown ? subtract(value, 1, size) : add(value, 1, size);
  cpu.carry = carry;
  return result;
}

export function operate(operation: number, a: number, b: number, size: Size): number {
  switch (operation) {
    case Operation.Add:
      return add(a, b, size);
    case Operation.Or:
      return logical(a | b, size);
    case Operation.AddCarry:
      return add(a, b, size, cpu.carry);
    case Operation.SubtractBorrow:
      return subtract(a, b, size, cpu.carry);
    case Operation.And:
      return logical(a & b, size);
    case Operation.Xor:
      return logical(a ^ b, size);
    default:
      return subtract(a, b, size);
  }
}
