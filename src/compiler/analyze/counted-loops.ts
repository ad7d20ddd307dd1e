// Which DO and WHILE loops are a FOR in all but name, and so come to an end by themselves.
import { indexOfParameter } from "../dialects/builtin.js";
import { FUNCTIONS } from "../dialects/qbasic/functions.js";
import { type AccessListener, walkOwn } from "../model/accesses.js";
import { constantNumber } from "../model/constant-value.js";
import { type Expression, isComparison, OPPOSITE } from "../model/expressions.js";
import type { Step } from "../model/places.js";
import type { Loop } from "../model/statements.js";
import type { Variable } from "../model/symbols.js";
import { forEachBody, someExpression } from "../model/walk.js";
import type { EffectTable } from "./effects.js";
import { repeatsEarly } from "./loop-bounds.js";
import { Does } from "./traits.js";
import type { VariableBits } from "./variable-sets.js";

export interface LoopKnowledge {
  readonly effects: EffectTable;
  readonly bits: VariableBits;
  /** An overflow, a bad subscript or a read past the end stops the program. */
  readonly errorsStop: boolean;
}

/** A test that ends its loop when it comes out as `outcome`. */
interface Exit {
  readonly test: Expression;
  readonly outcome: boolean;
}

/** `n = n + 1` and its like. */
interface Counter {
  readonly variable: Variable;
  readonly change: number;
}

function counterOf(step: Step): Counter | undefined {
  if (step.kind === "attempt") return counterOf(step.action);
  if (step.kind !== "assign" || step.target.kind !== "variable" || step.value.kind !== "binary")
    return undefined;
  const { operator, left, right } = step.value;
  const change = (operator === "+" ? 1 : operator === "-" ? -1 : 0) * (constantNumber(right) ?? 0);
  const isOwn = left.kind === "variable" && left.variable === step.target.variable;
  return change !== 0 && isOwn ? { variable: left.variable, change } : undefined;
}

/** The loop's own test, and those of IFs in its body that break or leave. */
function exitsOf({ test, target }: Loop<Step>, body: readonly Step[]): Exit[] {
  const exits = test ? [{ test: test.condition, outcome: false }] : [];
  for (const step of body) {
    const last = step.kind === "if" ? step.consequent.at(-1) : undefined;
    const ends = last?.kind === "leave" || (last?.kind === "break" && last.target === target);
    if (step.kind === "if" && ends) exits.push({ test: step.condition, outcome: true });
  }
  return exits;
}

/** The most passes before an exit is taken, going by its simple tests. Infinity if that may never happen. */
function passesBefore({ test, outcome }: Exit, ofSimple: (exit: Exit) => number): number {
  if (test.kind === "not") return passesBefore({ test: test.operand, outcome: !outcome }, ofSimple);
  if (test.kind === "unary" && test.operator === "NOT")
    return passesBefore({ test: test.operand, outcome: !outcome }, ofSimple);
  if (test.kind === "guarded") return passesBefore({ test: test.operand, outcome }, ofSimple);
  const joins = test.kind === "shortCircuit" || test.kind === "binary" ? test.operator.toLowerCase() : "";
  if ((joins !== "and" && joins !== "or") || !("left" in test)) return ofSimple({ test, outcome });
  const sides = [test.left, test.right].map((side) => passesBefore({ test: side, outcome }, ofSimple));
  return (joins === "or") === outcome ? Math.min(...sides) : Math.max(...sides);
}

const isUseOf = (expression: Expression, variable: Variable): boolean =>
  expression.kind === "variable" && expression.variable === variable;

/** 0 stands for a bound that is not known until the program runs. */
function passesOfCounter(loop: Loop<Step>, exit: Exit, counter: Counter, known: LoopKnowledge): number {
  const { variable, change } = counter;
  const isSubscript = (part: Expression): boolean =>
    part.kind === "element" && part.subscripts.some((subscript) => isUseOf(subscript, variable));
  const isMentioned = (part: Expression): boolean => isUseOf(part, variable);
  const runsIntoError = someExpression(exit.test, variable.type === "integer" ? isMentioned : isSubscript);
  if (known.errorsStop && runsIntoError) return 0;
  return passesBefore(exit, ({ test, outcome }) => {
    if (test.kind !== "binary" || !isComparison(test.operator)) return Infinity;
    const isLeft = isUseOf(test.left, variable);
    if (!isLeft && !isUseOf(test.right, variable)) return Infinity;
    const bound = isLeft ? test.right : test.left;
    const ending = outcome ? test.operator : OPPOSITE[test.operator];
    const approaches = (change > 0 === isLeft ? /^>/ : /^<=?$/).test(ending);
    const { reads, traits } = known.effects.ofExpression(bound);
    const isFixed = !(traits & Does.change) && (reads & known.effects.ofLoop(loop).writes) === 0n;
    return approaches && isFixed ? Math.abs((constantNumber(bound) ?? 0) / change) : Infinity;
  });
}

/** Whether every pass reads on in a file, and nothing can take it back. */
function readsOn(loop: Loop<Step>, certain: readonly Step[], { effects }: LoopKnowledge): boolean {
  let [reads, mayGoBack] = [false, false];
  const listener: AccessListener = {
    read() {},
    write() {},
    call({ routine }) {
      mayGoBack ||= (effects.ofRoutine(routine).traits & Does.io) !== 0;
    },
    builtin({ builtin, args }) {
      const { io, reads: onlyLooks, advances, appends } = builtin.traits;
      if (advances && !args[indexOfParameter(builtin, "position")]) reads = true;
      else mayGoBack ||= io && !onlyLooks && !appends;
    },
  };
  const walk = (steps: readonly Step[]): void => {
    for (const step of steps) {
      walkOwn(step, listener);
      if (step.kind === "enter") mayGoBack ||= (effects.ofPlace(step.place).traits & Does.io) !== 0;
      forEachBody(step, walk);
    }
  };
  walk(certain.filter(({ kind }) => kind === "assign" || kind === "builtin" || kind === "sequence"));
  const alwaysReads = reads;
  walk(loop.body);
  return alwaysReads && !mayGoBack;
}

/** The most passes of a loop that counts towards a bound, or reads a file to its end. Infinity for any other. */
export function countedPasses(loop: Loop<Step>, known: LoopKnowledge): number {
  // Only what stands before the first `continue` is sure to run on every pass.
  const end = loop.body.findIndex((step) => repeatsEarly({ target: loop.target, body: [step] }));
  const certain = end < 0 ? loop.body : loop.body.slice(0, end);
  const exits = exitsOf(loop, certain);
  const atEnd = ({ test, outcome }: Exit): number =>
    outcome && test.kind === "builtin" && test.builtin === FUNCTIONS.EOF ? 0 : Infinity;
  if (exits.some((exit) => passesBefore(exit, atEnd) === 0) && readsOn(loop, certain, known)) return 0;

  const counters = exits.length > 0 ? certain.flatMap((step) => counterOf(step) ?? []) : [];
  if (counters.length === 0) return Infinity;
  let [written, rewritten] = [0n, 0n];
  for (const step of loop.body) {
    const { writes } = known.effects.ofSteps([step]);
    rewritten |= written & writes;
    written |= writes;
  }
  return counters
    .filter(({ variable }) => !known.bits.has(rewritten, variable))
    .flatMap((counter) => exits.map((exit) => passesOfCounter(loop, exit, counter, known)))
    .reduce((a, b) => Math.min(a, b), Infinity);
}
