import { spend } from "../../core/clock.js";
import { readPort, writePort } from "../ports.js";
import type { Definition } from "./instruction-set.js";
import { fetchByte, sizeIn } from "./operands.js";
import { AX, cpu, DX, register, setRegister, type Size } from "./state.js";

/** Each instruction, and each repeat of one, takes a cycle. A 486DX2-66 is worth 23,880 of them in a millisecond. */
const CYCLE_MICROSECONDS = 1000 / 23_880;
const PORT_CYCLES = 24;

/** The microseconds of work since this was last asked. */
export function takeElapsed(): number {
  const cycles = cpu.timedBudget - cpu.budget;
  cpu.timedBudget = cpu.budget;
  return cycles * CYCLE_MICROSECONDS;
}

/** Brings the clock up to date first, so that a loop that polls a port misses no short pulse. */
export function readPorts(port: number, size: Size): number {
  cpu.budget -= PORT_CYCLES;
  spend(takeElapsed());
  let value = 0;
  for (let index = 0; index < size; index++) value |= readPort(port + index) << (index * 8);
  return value;
}

export function writePorts(port: number, size: Size, value: number): void {
  cpu.budget -= PORT_CYCLES;
  for (let index = 0; index < size; index++) writePort(port + index, value >> (index * 8));
}

/** IN and OUT. */
function transfer(opcode: number): void {
  const size = sizeIn(opcode);
  const port = opcode & 8 ? register(DX, 2) : fetchByte();
  if (opcode & 2) writePorts(port, size, register(AX, size));
  else setRegister(AX, size, readPorts(port, size));
}

export const PORT_ACCESS: readonly Definition[] = [
  [0xe4, 0xe7, transfer],
  [0xec, 0xef, transfer],
];
