import { FatalError } from "../../core/errors.js";
import { ram } from "../memory.js";
import { cpu, CS, segments } from "./state.js";

/** A number as assembly language writes it, without the "h". */
export function hexDigits(value: number, digits: number): string {
  return value.toString(16).toUpperCase().padStart(digits, "0");
}

/** Stops the program, with the place and the bytes of the instruction so far. */
export function fault(problem: string): never {
  const base = segments[CS] * 16;
  const bytes = Array.from(ram.subarray(base + cpu.start, base + cpu.ip), (byte) => hexDigits(byte, 2));
  const place = `${hexDigits(segments[CS], 4)}:${hexDigits(cpu.start, 4)}`;
  throw new FatalError(`Machine code: ${problem} (${bytes.join(" ")} at ${place})`);
}

export function unknownInstruction(): never {
  fault("unknown instruction");
}
