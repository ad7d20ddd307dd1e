import { powerOff, throwIfPoweredOff } from "../../../../runtime-lib/core/power.js";
import { input, inputNumber, inputString, lineInput } from "../../../../runtime-lib/index.js";
import { checkMemory } from "../../run/headless/memory-guard.js";
import type { Probes } from "./probes.js";

/** The effort between looks at the limits. One statement is one unit. */
const EFFORT_PER_CHECK = 4096;
/** A statement's first, second, fourth, ... run is a milestone, up to this one. */
const LAST_MILESTONE = 256;

/** What an INPUT asks for. */
export type Fields = readonly ("text" | "number")[];

export interface TraceListener {
  milestone?(statement: number, count: number): void;
  /** An INPUT or LINE INPUT begins. */
  question?(): void;
  comparison?(left: unknown, right: unknown): void;
}

function isShortOfMemory(): boolean {
  try {
    checkMemory();
    return false;
  } catch {
    return true;
  }
}

/** Follows one run at a time through its probes, and stops it at its limits even in a loop that never yields. */
export class Tracer {
  /** The statements that this run has reached, in that order. */
  reached: number[] = [];
  lastStatement = 0;
  effort = 0;
  mostEffort = Infinity;
  /** Whether a limit stopped this run. */
  wasCutOff = false;
  /** How many more comparisons the listener is told of. */
  comparisonsWanted = 0;
  /** Set while an INPUT or LINE INPUT waits. */
  fields: Fields | undefined;
  /** The constant that each variable was last given, by its name. */
  readonly flags = new Map<string, number | boolean>();
  #counts = new Uint32Array(0);
  #nextCheck = 0;
  #deadline = Infinity;
  #left: unknown;
  #listener: TraceListener = {};

  readonly probes: Probes = {
    $reach: (statement) => {
      this.spend(1);
      this.lastStatement = statement;
      const count = ++this.#counts[statement];
      if (count > LAST_MILESTONE || (count & (count - 1)) !== 0) return;
      if (count === 1) this.reached.push(statement);
      this.#listener.milestone?.(statement, count);
    },
    $pass: () => this.spend(1),
    $flag: (name, value) => void this.flags.set(name, value),
    $left: (value) => {
      if (this.comparisonsWanted > 0) this.#left = value;
      return value;
    },
    $right: (value) => {
      if (this.comparisonsWanted > 0) {
        this.comparisonsWanted--;
        this.#listener.comparison?.(this.#left, value);
      }
      return value;
    },
  };

  /** The runtime's own functions, which also note what they ask for. */
  readonly questions = {
    input: (...args: Parameters<typeof input>) =>
      this.#ask(
        args[1].map((type) => (type === "string" ? "text" : "number")),
        input(...args),
      ),
    inputNumber: (...args: Parameters<typeof inputNumber>) => this.#ask(["number"], inputNumber(...args)),
    inputString: (...args: Parameters<typeof inputString>) => this.#ask(["text"], inputString(...args)),
    lineInput: (...args: Parameters<typeof lineInput>) => this.#ask(["text"], lineInput(...args)),
  };

  makeRoom(statements: number): void {
    const counts = new Uint32Array(statements);
    counts.set(this.#counts);
    this.#counts = counts;
  }

  /** `deadline` is a time of `performance.now`. */
  start(mostEffort: number, deadline: number, listener: TraceListener = {}): void {
    [this.mostEffort, this.#deadline, this.#listener] = [mostEffort, deadline, listener];
    this.effort = this.#nextCheck = this.comparisonsWanted = this.lastStatement = 0;
    [this.reached, this.fields, this.wasCutOff] = [[], undefined, false];
    this.#counts.fill(0);
    this.flags.clear();
  }

  spend(effort: number): void {
    if ((this.effort += effort) > this.#nextCheck) this.#check();
  }

  #check(): void {
    if (this.effort > this.mostEffort || performance.now() > this.#deadline || isShortOfMemory()) {
      this.wasCutOff = true;
      powerOff();
    }
    throwIfPoweredOff();
    this.#nextCheck = this.effort + EFFORT_PER_CHECK;
  }

  #ask<T>(fields: Fields, reply: Promise<T>): Promise<T> {
    this.fields = fields;
    this.#listener.question?.();
    return reply.finally(() => (this.fields = undefined));
  }
}
