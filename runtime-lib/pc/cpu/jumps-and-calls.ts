// Jumps, calls, returns and interrupts.
import { BIOS_SEGMENT, biosHandlerOffset, biosInterruptAt, vectorOf } from "../bios-data.js";
import { stepBy1 } from "./alu.js";
import { unknownInstruction } from "./faults.js";
import { condition, flagsWord, INTERRUPTS_ENABLED, setFlagsWord } from "./flags.js";
import { type Definition, EXTENDED } from "./instruction-set.js";
import {
  decodeOperand,
  fetchByte,
  fetchSignedByte,
  fetchValue,
  pop,
  push,
  readAfterOperand,
  readOperand,
  readSignedOperand,
  sizeIn,
  writeOperand,
} from "./operands.js";
import { addToRegister, cpu, CS, CX, register, segments, signed, SP } from "./state.js";

export const Exception = { Divide: 0, Breakpoint: 3, Overflow: 4, Bounds: 5 } as const;
const Indirect = { Decrement: 1, Call: 2, CallFar: 3, Jump: 4, JumpFar: 5, Push: 6 } as const;

/** The BIOS is not machine code here, so the processor stops where it would begin. */
function jumpFar(segment: number, offset: number): void {
  segments[CS] = segment;
  cpu.ip = offset & 0xffff;
  cpu.pause = biosInterruptAt(segments[CS] * 16 + cpu.ip) === undefined ? undefined : "bios";
}

export function callFar(segment: number, offset: number): void {
  push(segments[CS]);
  push(cpu.ip);
  jumpFar(segment, offset);
}

export function enterInterrupt(interrupt: number): void {
  const { segment, offset } = vectorOf(interrupt);
  for (const value of [flagsWord(), segments[CS], cpu.ip]) push(value, 2);
  cpu.control &= ~INTERRUPTS_ENABLED;
  // An empty vector would crash a PC. The BIOS answers for the driver that is missing.
  if (segment === 0 && offset === 0) jumpFar(BIOS_SEGMENT, biosHandlerOffset(interrupt));
  else jumpFar(segment, offset);
}

/** After a fault, the handler returns to the instruction that caused it. */
function raiseException(exception: number): void {
  cpu.ip = cpu.start;
  enterInterrupt(exception);
}

export function divideError(): void {
  raiseException(Exception.Divide);
}

function returnFar(): void {
  const offset = pop();
  jumpFar(pop(), offset);
}

export function returnFromInterrupt(): void {
  returnFar();
  setFlagsWord(pop());
}

function jumpBy(distance: number, isTaken: number | boolean = true): void {
  if (isTaken) cpu.ip = (cpu.ip + distance) & 0xffff;
}

function callNear(offset: number): void {
  push(cpu.ip);
  cpu.ip = offset & 0xffff;
}

/** RET and RETF. The even opcodes also drop arguments. */
function returnFromCall(opcode: number): void {
  const argumentBytes = opcode & 1 ? 0 : fetchValue(2);
  if (opcode & 8) returnFar();
  else cpu.ip = pop() & 0xffff;
  addToRegister(SP, 2, argumentBytes);
}

function jumpOrCallFar(opcode: number): void {
  const offset = fetchValue(cpu.size);
  (opcode === 0x9a ? callFar : jumpFar)(fetchValue(2), offset);
}

/** LOOPNE, LOOPE and LOOP. */
function loop(opcode: number): void {
  addToRegister(CX, cpu.addressSize, -1);
  jumpBy(
    fetchSignedByte(),
    register(CX, cpu.addressSize) !== 0 && (opcode === 0xe2 || cpu.zero === (opcode & 1)),
  );
}

/** FEh and FFh, which hold INC, DEC and PUSH beside the jumps and calls through an operand. */
function indirect(opcode: number): void {
  const size = sizeIn(opcode);
  const kind = decodeOperand();
  const value = readOperand(size);
  if (kind <= Indirect.Decrement) writeOperand(size, stepBy1(value, kind === Indirect.Decrement, size));
  else if (size === 1 || kind > Indirect.Push) unknownInstruction();
  else if (kind === Indirect.Push) push(value);
  else if (kind === Indirect.Call) callNear(value);
  else if (kind === Indirect.Jump) cpu.ip = value & 0xffff;
  else (kind === Indirect.CallFar ? callFar : jumpFar)(readAfterOperand(2), value);
}

function checkBounds(): void {
  const { size } = cpu;
  const value = signed(register(decodeOperand(), size), size);
  if (value > signed(readAfterOperand(size), size) || value < readSignedOperand(size))
    raiseException(Exception.Bounds);
}

export const JUMPS_AND_CALLS: readonly Definition[] = [
  [0x62, 0x62, checkBounds],
  [0x70, 0x7f, (opcode) => jumpBy(fetchSignedByte(), condition(opcode))],
  [0x9a, 0x9a, jumpOrCallFar],
  [0xc2, 0xc3, returnFromCall],
  [0xca, 0xcb, returnFromCall],
  [0xcc, 0xcc, () => enterInterrupt(Exception.Breakpoint)],
  [0xcd, 0xcd, () => enterInterrupt(fetchByte())],
  [0xce, 0xce, () => (cpu.overflow ? enterInterrupt(Exception.Overflow) : undefined)],
  [0xcf, 0xcf, returnFromInterrupt],
  [0xe0, 0xe2, loop],
  [0xe3, 0xe3, () => jumpBy(fetchSignedByte(), register(CX, cpu.addressSize) === 0)], // JCXZ
  [0xe8, 0xe8, () => callNear(fetchValue(cpu.size) + cpu.ip)],
  [0xe9, 0xe9, () => jumpBy(fetchValue(cpu.size))],
  [0xea, 0xea, jumpOrCallFar],
  [0xeb, 0xeb, () => jumpBy(fetchSignedByte())],
  [0xf4, 0xf4, () => void (cpu.pause = "halt")],
  [0xfe, 0xff, indirect],
  [EXTENDED + 0x80, EXTENDED + 0x8f, (opcode) => jumpBy(fetchValue(cpu.size), condition(opcode))],
];
