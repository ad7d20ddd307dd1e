import { bytesOf, BasicArray } from "../language/arrays.js";
import {
  type Layout,
  loadRecord,
  type RecordLayout,
  recordLayout,
  storeValue,
  viewOf,
} from "../language/layout.js";
import { convert, int, type NumberType } from "../language/numbers.js";
import { connectProcessor, followVectors } from "../machine/cpu/handlers.js";
import { push } from "../machine/cpu/operands.js";
import { runUntilReturn, Stack, startFromBasic } from "../machine/cpu/run.js";
import { callFar, enterInterrupt } from "../machine/cpu/transfers.js";
import { registers } from "../machine/interrupts/registers.js";
import { segment } from "../machine/memory.js";
import { pace } from "../machine/pacing.js";
import { sliceOf } from "../machine/variables/addresses.js";
import { Arguments, type ByRef, type ByVal, type MachineArgument } from "../machine/variables/arguments.js";
import { word } from "./memory.js";

export type { ByRef, ByVal, MachineArgument };

/** In the order of RegTypeX. RegType lacks the last two. */
const REGISTERS = ["ax", "bx", "cx", "dx", "bp", "si", "di", "flags", "ds", "es"] as const;
const WITHOUT_SEGMENTS = REGISTERS.slice(0, -2);
/** In DS or ES, this stands for the default segment. */
const USUAL_SEGMENT = 0xffff;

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
  connectProcessor();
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

/** A record of registers has INTEGERs, and perhaps fixed-length strings for their halves. */
function layoutOf(record: object): RecordLayout {
  const fields = Object.entries(record).map(([name, value]: [string, unknown]): [string, Layout] => [
    name,
    typeof value === "number"
      ? "integer"
      : typeof value === "string"
        ? value.length
        : layoutOf(value as object),
  ]);
  return recordLayout<object>(() => record, Object.fromEntries(fields));
}

/** Lets `use` read and change the bytes of a record, of an array, or of an array from one of its elements on. */
function withBytes(holder: object, use: (view: DataView) => void): void {
  if (holder instanceof BasicArray || ("array" in holder && holder.array instanceof BasicArray)) {
    return use(viewOf(bytesOf(sliceOf(holder))));
  }
  const layout = layoutOf(holder);
  const view = new DataView(new ArrayBuffer(layout.size));
  storeValue(view, 0, layout, holder);
  use(view);
  loadRecord(view, 0, layout, holder);
}

async function callInterrupt(
  number: number,
  input: object,
  output: object,
  names: readonly (typeof REGISTERS)[number][],
): Promise<void> {
  const interrupt = int(number);
  const namesIn = (view: DataView): typeof names => names.slice(0, view.byteLength >> 1);
  if (interrupt < 0 || interrupt > 255) return pace();
  connectProcessor();
  startFromBasic(Stack.Routine);
  withBytes(input, (view) =>
    namesIn(view).forEach((name, index) => {
      const value = view.getUint16(index * 2, true);
      if (index < WITHOUT_SEGMENTS.length || value !== USUAL_SEGMENT) registers[name] = value;
    }),
  );
  enterInterrupt(interrupt);
  await runUntilReturn();
  withBytes(output, (view) =>
    namesIn(view).forEach((name, index) => view.setUint16(index * 2, registers[name], true)),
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
