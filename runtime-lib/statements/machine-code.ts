import type { ArraySlice, BasicArray } from "../language/arrays.js";
import { unsupported } from "../language/errors.js";
import type { Layout } from "../language/layout.js";

/** A variable that machine code gets the address of. */
export interface ByRef {
  readonly variable: object;
  readonly layout: Layout;
}

/** An argument of `callAbsolute`: a word passed BYVAL, a variable, or an array from one of its elements on. */
export type MachineArgument = number | ByRef | ArraySlice | BasicArray;

/** Passes a Ref or a record to `callAbsolute` by its address, so that the machine code can change it. */
export function byRef(variable: object, layout: Layout): ByRef {
  return { variable, layout };
}

/** CALL ABSOLUTE: runs the machine code at an offset in the segment that `defSeg` chose. */
export async function callAbsolute(_offset: number, ..._args: MachineArgument[]): Promise<void> {
  unsupported("CALL ABSOLUTE");
}

/** CALL INTERRUPT. */
export async function interrupt(_number: number, _input: object, _output: object): Promise<void> {
  unsupported("CALL INTERRUPT");
}

/** CALL INTERRUPTX. */
export async function interruptX(_number: number, _input: object, _output: object): Promise<void> {
  unsupported("CALL INTERRUPTX");
}

/** CALL INT86OLD. */
export async function int86Old(_number: number, _input: object, _output: object): Promise<void> {
  unsupported("CALL INT86OLD");
}

/** CALL INT86XOLD. */
export async function int86XOld(_number: number, _input: object, _output: object): Promise<void> {
  unsupported("CALL INT86XOLD");
}
