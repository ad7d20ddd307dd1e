// The driver that runs a program, and the statements that start it again or hand over to another one.
import { ArraySnapshot, BasicArray } from "../arrays/basic-array.js";
import { End, Signal } from "../../core/signals.js";
import { basicErrorOf, ErrorCode, raise } from "../../core/errors.js";
import { resetHandlers } from "../traps/handlers.js";
import { copyFields } from "../values/layout.js";
import { resetRandom } from "../values/random.js";
import { gosub } from "../traps/scenes.js";
import { close } from "../files/channels.js";
import { flushFiles } from "../../pc/disk/file-contents.js";
import { resetTraps } from "../traps/events.js";
import { host, type Program } from "../../core/host.js";
import { pace } from "../../core/pacing.js";
import { Halt } from "../../core/power.js";

/** How a run came to its end: by the program's own doing, by its host's, or by an error. */
export type Outcome = { status: "ended" | "stopped" } | { status: "failed"; error: Error };

/** Leaves the running program for another one, or for a fresh start of the same. */
class Handover extends Signal {
  readonly program: Program | undefined;
  readonly common: readonly unknown[];

  constructor(program?: Program, common: readonly unknown[] = []) {
    super();
    this.program = program;
    this.common = common;
  }
}

/** The COMMON values of the program that chained to the running one. */
let inherited: readonly unknown[] = [];

/** CLEAR, apart from the program's own variables: closes all files and disarms the error handler. */
export function clear(): void {
  close();
  resetHandlers();
}

/** RUN with a line number, apart from the program's own variables: CLEAR, and traps and RND start afresh. */
export function clearForRun(): void {
  clear();
  resetTraps();
  resetRandom();
}

/** RUN: starts the program again from its beginning. */
export function restart(): never {
  clearForRun();
  throw new Handover();
}

async function load(name: string): Promise<Program> {
  return (await host.loadProgram?.(name.trim())) ?? raise(ErrorCode.FileNotFound, name);
}

/** RUN with a file name: closes all files and starts that program instead. */
export async function runFile(name: string): Promise<never> {
  const program = await load(name);
  clearForRun();
  throw new Handover(program);
}

/** A copy that survives the reset of the program that it came from, which may be the next one too. */
function snapshot(value: unknown): unknown {
  if (value instanceof BasicArray)
    return new ArraySnapshot(
      value.shape,
      Array.from({ length: value.shape.length }, (_, index) => snapshot(value.getAt(index))),
    );
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, snapshot(inner)]));
}

/** CHAIN: starts another program, which gets the open files and the values of the COMMON variables. */
export async function chain(name: string, ...commonValues: unknown[]): Promise<never> {
  const program = await load(name);
  resetHandlers();
  resetTraps();
  throw new Handover(program, commonValues.map(snapshot));
}

/** The value of a COMMON variable, by position, after CHAIN; else `own`. An array or a record is filled in place. */
export function inherit<T>(
  position: number,
  own: T,
): T extends number ? number : T extends string ? string : T;
export function inherit(position: number, own: unknown): unknown {
  const value = inherited[position];
  if (value === undefined) return own;
  if (typeof value !== typeof own || value instanceof ArraySnapshot !== own instanceof BasicArray) {
    raise(ErrorCode.TypeMismatch, "the COMMON lists of the two programs differ");
  }
  if (own instanceof BasicArray) own.restore(value as ArraySnapshot);
  else if (typeof own === "object") copyFields(own as object, value as object);
  else return value;
  return own;
}

async function runWithSuccessors(first: Program): Promise<void> {
  inherited = [];
  for (let program = first; ; await pace()) {
    try {
      program.reset?.();
      return await gosub(program.main.bind(program));
    } catch (thrown) {
      if (!(thrown instanceof Handover)) throw thrown;
      program = thrown.program ?? program;
      inherited = thrown.common;
    }
  }
}

function outcomeOf(thrown: unknown): Outcome {
  if (thrown instanceof End) return { status: "ended" };
  if (thrown instanceof Halt) return { status: "stopped" };
  const error = basicErrorOf(thrown) ?? thrown;
  return { status: "failed", error: error instanceof Error ? error : new Error(String(error)) };
}

/** Runs a program, and those that it hands over to. However that ends, the open files are saved. */
export async function runProgram(program: Program): Promise<Outcome> {
  const outcome = await runWithSuccessors(program).then((): Outcome => ({ status: "ended" }), outcomeOf);
  try {
    close();
    flushFiles();
    return outcome;
  } catch (thrown) {
    return outcome.status === "failed" ? outcome : outcomeOf(thrown);
  }
}

/** TRON and TROFF, which matter only in the editor. */
export function trace(): void {}
