import { flagsWord, setFlagsWord } from "./flags.js";
import { type Definition, EXTENDED } from "./instruction-set.js";
import {
  decodeOperand,
  fetchByte,
  fetchSignedByte,
  fetchValue,
  load,
  pop,
  push,
  writeOperand,
} from "./operands.js";
import {
  addToRegister,
  AX,
  BP,
  cpu,
  CS,
  DI,
  DS,
  ES,
  FS,
  GS,
  register,
  segments,
  setRegister,
  SP,
  SS,
} from "./state.js";

function pushAndPop(opcode: number, segment: number): Definition {
  return [
    opcode,
    opcode + 1,
    (which) => (which & 1 ? void (segments[segment] = pop()) : push(segments[segment])),
  ];
}

function popOperand(): void {
  const value = pop();
  decodeOperand();
  writeOperand(cpu.size, value);
}

function pushAll(): void {
  const stack = register(SP, cpu.size);
  for (let index = AX; index <= DI; index++) push(index === SP ? stack : register(index, cpu.size));
}

function popAll(): void {
  for (let index = DI; index >= AX; index--) {
    const value = pop();
    if (index !== SP) setRegister(index, cpu.size, value);
  }
}

function enter(): void {
  const [localBytes, level] = [fetchValue(2), fetchByte() & 31];
  push(register(BP, cpu.size));
  const frame = register(SP, 2);
  for (let outer = 1; outer < level; outer++)
    push(load(SS, (register(BP, 2) - outer * cpu.size) & 0xffff, cpu.size));
  if (level > 0) push(frame);
  setRegister(BP, cpu.size, frame);
  addToRegister(SP, 2, -localBytes);
}

function leave(): void {
  setRegister(SP, 2, register(BP, 2));
  setRegister(BP, cpu.size, pop());
}

export const STACK: readonly Definition[] = [
  pushAndPop(0x06, ES),
  [0x0e, 0x0e, () => push(segments[CS])],
  pushAndPop(0x16, SS),
  pushAndPop(0x1e, DS),
  [0x50, 0x57, (opcode) => push(register(opcode & 7, cpu.size))],
  [0x58, 0x5f, (opcode) => setRegister(opcode & 7, cpu.size, pop())],
  [0x60, 0x60, pushAll],
  [0x61, 0x61, popAll],
  [0x68, 0x68, () => push(fetchValue(cpu.size))],
  [0x6a, 0x6a, () => push(fetchSignedByte())],
  [0x8f, 0x8f, popOperand],
  [0x9c, 0x9c, () => push(flagsWord())],
  [0x9d, 0x9d, () => setFlagsWord(pop())],
  [0xc8, 0xc8, enter],
  [0xc9, 0xc9, leave],
  pushAndPop(EXTENDED + 0xa0, FS),
  pushAndPop(EXTENDED + 0xa8, GS),
];
