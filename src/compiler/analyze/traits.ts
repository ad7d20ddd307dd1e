import type { Builtin } from "../dialects/builtin.js";
import type { Expression } from "../model/expressions.js";
import type { Step } from "../model/places.js";
import { isRecord } from "../model/types.js";

/** What code may do besides touching variables, as bits. */
export const Does = {
  wait: 1,
  draw: 2,
  /** Looks at something that changes by itself, other than memory. */
  poll: 4,
  peek: 8,
  /** Changes the machine: anything that must not be skipped, repeated or reordered. */
  change: 16,
  /** Depends on the machine. */
  observe: 32,
  io: 64,
  /** RESUME or RESUME NEXT. */
  resume: 128,
  attempt: 256,
  /** May give an array of records other elements than it had. */
  reshape: 512,
  /** May store anywhere in memory. */
  poke: 1024,
} as const;

const known = new Map<Builtin, number>();

function computeTraits(builtin: Builtin): number {
  const { pure, reads, waits, draws, polls, io, peeks, pokes, reshapes } = builtin.traits;
  if (peeks) return Does.peek | Does.observe;
  return (
    (pure ? 0 : reads ? Does.observe : Does.change) |
    (waits ? Does.wait : 0) |
    (draws ? Does.draw : 0) |
    (polls ? Does.poll : 0) |
    (io ? Does.io : 0) |
    (pokes ? Does.poke : 0) |
    (reshapes ? Does.reshape : 0)
  );
}

export function traitsOfBuiltin(builtin: Builtin): number {
  let traits = known.get(builtin);
  if (traits === undefined) known.set(builtin, (traits = computeTraits(builtin)));
  return traits;
}

/** The traits that a step has by its kind alone. */
export function traitsOfStep(step: Step): number {
  switch (step.kind) {
    case "input":
      return Does.wait | Does.draw | Does.change;
    case "dim":
      return isRecord(step.variable.type) ? Does.reshape : 0;
    case "enter":
      return step.catchesJumps ? Does.wait : 0;
    case "attempt":
    case "onEvent":
      return Does.attempt;
    case "resume":
      return typeof step.to === "string" ? Does.resume | Does.change : Does.change;
    case "for":
      return step.attempted ? Does.attempt : 0;
    case "if":
      return guardTraits(step.condition);
    case "loop":
      return step.test ? guardTraits(step.test.condition) : 0;
    case "restore":
    case "onError":
    case "unwind":
    case "unsupported":
      return Does.change;
    default:
      return 0;
  }
}

function guardTraits(test: Expression): number {
  if (test.kind === "guarded") return Does.attempt;
  if (test.kind === "not") return guardTraits(test.operand);
  return test.kind === "shortCircuit" ? guardTraits(test.left) | guardTraits(test.right) : 0;
}
