import type { Layout } from "../values/layout.js";
import { convert, int, type NumberType } from "../values/numbers.js";
import { connectProcessor, followVectors } from "../../pc/system/handlers.js";
import { push } from "../../pc/cpu/operands.js";
import { runUntilReturn, Stack, startFromBasic } from "../../pc/system/run.js";
import { callFar, enterInterrupt } from "../../pc/cpu/jumps-and-calls.js";
import { registers } from "../../pc/bios/registers.js";
import { segment } from "../../pc/memory.js";
import { pace } from "../../core/pacing.js";
import { Arguments, type ByRef, type ByVal, type MachineArgument } from "../variables/arguments.js";
import { readWords, writeWords } from "../variables/words.js";
import { word } from "./memory.js";
import { BASIC_CLIENT } from "./bios-client.js";

export type { ByRef, ByVal, MachineArgument };

/** In the order of RegTypeX. RegType lacks the last two. */
const REGISTERS = ["ax", "bx", "cx", "dx", "bp", "si", "di", "flags", "ds", "es"] as const;
type RegisterName = (typeof REGISTERS)[number];
const WITHOUT_SEGMENTS = REGISTERS.slice(0, -2);
/** In DS or ES, this stands for the default segment. */
const USUAL_SEGMENT = -1;

/** Passes a Ref or a record to `callAbsolute` by its address, so that the machine code can change it. */
export function byRef(variable: object, layout: Layout): ByRef {
  return { variable, layout };
}

/** Passes a LONG, a SINGLE or a DOUBLE to `callAbsolute` by its value. A plain number is passed as a word. */
export function byVal(value: number, type: NumberType): ByVal {
  return { value: convert(value, type), type };
}

/**
 * CALL ABSOLUTE: runs the x86 code at an offset in the segment that `defSeg` chose, with the arguments pushed from
 * left to right. It also does the work of `pace`.
 */
export async function callAbsolute(offset: number, ...args: MachineArgument[]): Promise<void> {
  const passed = new Arguments();
  connectProcessor(BASIC_CLIENT);
  startFromBasic(Stack.Routine);
  try {
    for (const argument of args) for (const value of passed.wordsOf(argument)) push(value);
    callFar(segment.base / 16, word(offset));
    await runUntilReturn();
  } finally {
    passed.copyBack();
  }
  followVectors();
  await pace();
}

async function callInterrupt(
  number: number,
  input: object,
  output: object,
  names: readonly RegisterName[],
): Promise<void> {
  const interrupt = int(number);
  if (interrupt < 0 || interrupt > 255) return pace();
  connectProcessor(BASIC_CLIENT);
  startFromBasic(Stack.Routine);
  readWords(input, names.length).forEach((value, index) => {
    if (index < WITHOUT_SEGMENTS.length || value !== USUAL_SEGMENT) registers[names[index]] = value;
  });
  enterInterrupt(interrupt);
  await runUntilReturn();
  writeWords(
    output,
    names.map((name) => registers[name]),
  );
  followVectors();
  await pace();
}

/**
 * CALL INTERRUPT: calls the BIOS, DOS or the mouse driver. `input` and `output` hold AX, BX, CX, DX, BP, SI, DI and
 * the flags, in that order: as the fields of a record, whatever their names, or as the elements of an array.
 */
export function interrupt(number: number, input: object, output: object): Promise<void> {
  return callInterrupt(number, input, output, WITHOUT_SEGMENTS);
}

/** CALL INTERRUPTX: like {@link interrupt}, with DS and ES after the flags. -1 in those means the default segment. */
export function interruptX(number: number, input: object, output: object): Promise<void> {
  return callInterrupt(number, input, output, REGISTERS);
}

export { interrupt as int86Old, interruptX as int86XOld };
