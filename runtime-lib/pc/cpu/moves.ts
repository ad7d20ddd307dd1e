// Instructions that only move values: between registers, memory and the flags.
import { unknownInstruction } from "./faults.js";
import { DIRECTION_DOWN, flagsWord, INTERRUPTS_ENABLED, setFlagsWord } from "./flags.js";
import { type Definition, EXTENDED } from "./instruction-set.js";
import {
  decodeOperand,
  fetchByte,
  fetchValue,
  load,
  operand,
  readAfterOperand,
  readOperand,
  readSignedOperand,
  segmentOr,
  sizeIn,
  store,
  writeOperand,
} from "./operands.js";
import {
  AH,
  AX,
  BX,
  cpu,
  CS,
  doubleWords,
  DS,
  ES,
  FS,
  GS,
  register,
  segments,
  setRegister,
  SS,
  truncate,
} from "./state.js";

const REAL_MODE_STATUS = 0x10;

function move(opcode: number): void {
  const size = sizeIn(opcode);
  const index = decodeOperand();
  if (opcode & 2) setRegister(index, size, readOperand(size));
  else writeOperand(size, register(index, size));
}

function moveSegment(opcode: number): void {
  const index = decodeOperand();
  if (index > GS || (opcode & 2 && index === CS)) unknownInstruction();
  if (opcode & 2) segments[index] = readOperand(2);
  else writeOperand(operand.isRegister ? cpu.size : 2, segments[index]);
}

function moveAccumulator(opcode: number): void {
  const size = sizeIn(opcode);
  const offset = fetchValue(cpu.addressSize);
  if (opcode & 2) store(segmentOr(DS), offset, size, register(AX, size));
  else setRegister(AX, size, load(segmentOr(DS), offset, size));
}

function moveImmediate(opcode: number): void {
  decodeOperand();
  writeOperand(sizeIn(opcode), fetchValue(sizeIn(opcode)));
}

/** MOVZX and MOVSX. */
function moveExtended(opcode: number): void {
  setRegister(decodeOperand(), cpu.size, (opcode & 8 ? readSignedOperand : readOperand)(opcode & 1 ? 2 : 1));
}

function exchange(opcode: number): void {
  const size = sizeIn(opcode);
  const index = decodeOperand();
  const value = readOperand(size);
  writeOperand(size, register(index, size));
  setRegister(index, size, value);
}

function exchangeAccumulator(opcode: number): void {
  const value = register(opcode & 7, cpu.size);
  setRegister(opcode & 7, cpu.size, register(AX, cpu.size));
  setRegister(AX, cpu.size, value);
}

function loadOffset(): void {
  const index = decodeOperand();
  if (operand.isRegister) unknownInstruction();
  setRegister(index, cpu.size, operand.offset);
}

function farPointerLoad(opcode: number, segment: number): Definition {
  const instruction = (): void => {
    const index = decodeOperand();
    const paragraph = readAfterOperand(2);
    setRegister(index, cpu.size, readOperand(cpu.size));
    segments[segment] = paragraph;
  };
  return [opcode, opcode, instruction];
}

/** XLAT. */
function translate(): void {
  const offset = truncate(register(BX, cpu.addressSize) + register(AX, 1), cpu.addressSize);
  setRegister(AX, 1, load(segmentOr(DS), offset, 1));
}

/** CLI, STI, CLD and STD. */
function setControlFlag(opcode: number): void {
  const flag = opcode & 2 ? INTERRUPTS_ENABLED : DIRECTION_DOWN;
  cpu.control = opcode & 1 ? cpu.control | flag : cpu.control & ~flag;
}

/** BSWAP, the one instruction of the 486 that drawing routines use. */
function swapBytes(opcode: number): void {
  new Uint8Array(doubleWords.buffer, (opcode & 7) * 4, 4).reverse();
}

/** SMSW and MOV from CR0, by which programs see that the processor is in real mode. */
function readMachineStatus(opcode: number): void {
  const isWord = opcode === EXTENDED + 0x01;
  if (decodeOperand() !== (isWord ? 4 : 0)) unknownInstruction();
  writeOperand(isWord ? 2 : 4, REAL_MODE_STATUS);
}

export const MOVES: readonly Definition[] = [
  [0x86, 0x87, exchange],
  [0x88, 0x8b, move],
  [0x8c, 0x8c, moveSegment],
  [0x8d, 0x8d, loadOffset],
  [0x8e, 0x8e, moveSegment],
  [0x90, 0x97, exchangeAccumulator],
  [0x9e, 0x9e, () => setFlagsWord((flagsWord() & 0xff00) | register(AH, 1))], // SAHF
  [0x9f, 0x9f, () => setRegister(AH, 1, flagsWord())], // LAHF
  [0xa0, 0xa3, moveAccumulator],
  [0xb0, 0xb7, (opcode) => setRegister(opcode & 7, 1, fetchByte())],
  [0xb8, 0xbf, (opcode) => setRegister(opcode & 7, cpu.size, fetchValue(cpu.size))],
  farPointerLoad(0xc4, ES),
  farPointerLoad(0xc5, DS),
  [0xc6, 0xc7, moveImmediate],
  [0xd6, 0xd6, () => setRegister(AX, 1, -cpu.carry)], // SALC
  [0xd7, 0xd7, translate],
  [0xf5, 0xf5, () => void (cpu.carry ^= 1)],
  [0xf8, 0xf9, (opcode) => void (cpu.carry = opcode & 1)],
  [0xfa, 0xfd, setControlFlag],
  [EXTENDED + 0x01, EXTENDED + 0x01, readMachineStatus],
  [EXTENDED + 0x20, EXTENDED + 0x20, readMachineStatus],
  farPointerLoad(EXTENDED + 0xb2, SS),
  farPointerLoad(EXTENDED + 0xb4, FS),
  farPointerLoad(EXTENDED + 0xb5, GS),
  [EXTENDED + 0xb6, EXTENDED + 0xb7, moveExtended],
  [EXTENDED + 0xbe, EXTENDED + 0xbf, moveExtended],
  [EXTENDED + 0xc8, EXTENDED + 0xcf, swapBytes],
];
