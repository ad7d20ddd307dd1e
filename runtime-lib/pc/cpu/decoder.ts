// Fetches opcodes and their prefixes, and hands them to the instructions.
import { ram } from "../memory.js";
import { ARITHMETIC } from "./arithmetic.js";
import { BITS } from "./bits.js";
import { fault, unknownInstruction } from "./faults.js";
import { type Definition, EXTENDED, type Instruction } from "./instruction-set.js";
import { MOVES } from "./moves.js";
import { fetchByte, linearAddress } from "./operands.js";
import { PORT_ACCESS } from "./port-access.js";
import { STACK } from "./stack.js";
import { cpu, CS, FS, NO_OVERRIDE, Repeat } from "./state.js";
import { STRINGS } from "./strings.js";
import { JUMPS_AND_CALLS } from "./jumps-and-calls.js";

const MAX_INSTRUCTION_BYTES = 15;
/** Zeros are instructions too, but so many mean that the code is not there. */
const EMPTY_BYTES = 64;

const instructions = new Array<Instruction>(EXTENDED * 2).fill(unknownInstruction);

function executeNext(page = 0): void {
  const opcode = page + fetchByte();
  instructions[opcode](opcode);
}

export function clearPrefixes(): void {
  cpu.size = cpu.addressSize = 2;
  cpu.override = NO_OVERRIDE;
  cpu.repeat = Repeat.None;
}

/** A prefix runs the rest of its instruction and then clears up, which spares all other instructions that work. */
function prefix(first: number, last: number, apply: Instruction): Definition {
  const instruction = (opcode: number): void => {
    if (((cpu.ip - cpu.start) & 0xffff) >= MAX_INSTRUCTION_BYTES) fault("an instruction is too long");
    apply(opcode);
    executeNext();
    clearPrefixes();
  };
  return [first, last, instruction];
}

function addOrFindEmptyMemory(opcode: number): void {
  const address = linearAddress(CS, cpu.start);
  const isEmpty = ram[address + 1] === 0 && !ram.subarray(address, address + EMPTY_BYTES).some(Boolean);
  if (isEmpty) fault("there is no code in this part of memory");
  instructions[opcode + 1](opcode);
}

const PREFIXES_AND_ESCAPES: readonly Definition[] = [
  [0x00, 0x00, addOrFindEmptyMemory],
  [0x0f, 0x0f, () => executeNext(EXTENDED)],
  ...[0x26, 0x2e, 0x36, 0x3e].map((byte) =>
    prefix(byte, byte, (opcode) => void (cpu.override = (opcode >> 3) & 3)),
  ),
  prefix(0x64, 0x65, (opcode) => void (cpu.override = FS + (opcode & 1))),
  prefix(0x66, 0x66, () => void (cpu.size = 4)),
  prefix(0x67, 0x67, () => void (cpu.addressSize = 4)),
  [0x9b, 0x9b, () => {}], // WAIT
  [0xd8, 0xdf, () => fault("the coprocessor's instructions are not supported")],
  prefix(0xf0, 0xf0, () => {}), // LOCK
  prefix(0xf2, 0xf3, (opcode) => void (cpu.repeat = opcode)),
];

for (const group of [
  ARITHMETIC,
  BITS,
  MOVES,
  PORT_ACCESS,
  STACK,
  STRINGS,
  JUMPS_AND_CALLS,
  PREFIXES_AND_ESCAPES,
]) {
  for (const [first, last, instruction] of group) instructions.fill(instruction, first, last + 1);
}

/** Runs instructions until the budget is used up or one of them pauses the processor. */
export function execute(): void {
  while (cpu.budget > 0 && cpu.pause === undefined) {
    cpu.budget--;
    cpu.start = cpu.ip;
    executeNext();
  }
}
