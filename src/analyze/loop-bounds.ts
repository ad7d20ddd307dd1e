import { FUNCTIONS } from "../builtins/functions.js";
import type { Expression } from "../model/expressions.js";
import type { Step } from "../model/places.js";
import type { For, Loop } from "../model/statements.js";
import type { Variable } from "../model/symbols.js";
import { forEachOperand, isRemark, someExpression, someStep } from "../model/walk.js";
import type { Unit } from "./census.js";
import { constantNumber } from "../model/constant-value.js";
import type { EffectTable } from "./effects.js";
import { Does } from "./traits.js";
import type { VariableBits } from "./variable-sets.js";

export function repeatsEarly(loop: Pick<Loop<Step>, "target" | "body">): boolean {
  return someStep(loop.body, (step) => step.kind === "continue" && step.target === loop.target);
}

/** The variable of `n = n + 1` and its like. */
function steppedVariable(step: Step): Variable | undefined {
  if (step.kind === "attempt") return steppedVariable(step.action);
  if (step.kind !== "assign" || step.target.kind !== "variable" || step.value.kind !== "binary")
    return undefined;
  const { operator, left, right } = step.value;
  const steps = (operator === "+" || operator === "-") && Boolean(constantNumber(right));
  return steps && left.kind === "variable" && left.variable === step.target.variable
    ? left.variable
    : undefined;
}

/** The tests that end a loop: its own, and those of IFs in its body that break or leave. */
function exitTests({ test, target }: Loop<Step>, body: readonly Step[]): Expression[] {
  const tests = test ? [test.condition] : [];
  for (const step of body) {
    const only = step.kind === "if" ? step.consequent.at(-1) : undefined;
    const ends = only?.kind === "leave" || (only?.kind === "break" && only.target === target);
    if (step.kind === "if" && ends) tests.push(step.condition);
  }
  return tests;
}

/** Collects the variables that a test keeps within bounds: its subscripts, and what it compares. */
function addBounded(test: Expression, bounded: Set<Variable>): void {
  forEachOperand(test, (operand) => {
    if (operand.kind !== "variable") return addBounded(operand, bounded);
    // An equality can be stepped over for ever, but not in an INTEGER, which overflows.
    const isCompared =
      test.kind === "binary" && (operand.type === "integer" || /^[<>]=?$/.test(test.operator));
    if (isCompared || test.kind === "element") bounded.add(operand.variable);
  });
}

/** Whether a DO or WHILE is a FOR in all but name: it counts towards a bound, or reads a file to its end. */
export function isCounted(loop: Loop<Step>, effects: EffectTable, bits: VariableBits): boolean {
  // Only what stands before the first `continue` is sure to run on every pass.
  const end = loop.body.findIndex((step) => repeatsEarly({ target: loop.target, body: [step] }));
  const certain = end < 0 ? loop.body : loop.body.slice(0, end);
  const tests = exitTests(loop, certain);
  if (tests.length === 0) return false;
  const atEnd = (part: Expression): boolean => part.kind === "builtin" && part.builtin === FUNCTIONS.EOF;
  if (tests.some((test) => someExpression(test, atEnd)))
    return end < 0 && (effects.ofLoopBody(loop).traits & Does.io) !== 0;
  const bounded = new Set<Variable>();
  for (const test of tests) addBounded(test, bounded);
  const counters = certain.map(steppedVariable).filter((counter) => counter && bounded.has(counter));
  if (counters.length === 0) return false;
  let [written, rewritten] = [0n, 0n];
  for (const step of loop.body) {
    const { writes } = effects.ofSteps([step]);
    rewritten |= written & writes;
    written |= writes;
  }
  return counters.some((counter) => !bits.has(rewritten, counter!));
}

const readsTimer = (step: Step | undefined): boolean =>
  step?.kind === "assign" &&
  someExpression(step.value, (part) => part.kind === "builtin" && part.builtin === FUNCTIONS.TIMER);

/** Whether a FOR of one or two assignments is all that stands between two readings of TIMER. */
export function standsBetweenTimers(loop: For<Step>, steps: readonly Step[], index: number): boolean {
  const nearest = (direction: number): Step | undefined => {
    let at = index + direction;
    while (at >= 0 && at < steps.length && isRemark(steps[at])) at += direction;
    return at < 0 ? undefined : steps.at(at);
  };
  if (!readsTimer(nearest(-1)) || !readsTimer(nearest(1))) return false;
  const body = loop.body.filter((step) => !isRemark(step));
  return body.length > 0 && body.length <= 2 && body.every(({ kind }) => kind === "assign");
}

/** Whether a routine's calls of itself can multiply, so that it may run for ever with no long loop. */
export function branchesIntoItself({ routine, place, calls }: Unit): boolean {
  const own = calls.filter((site) => site.routine === routine).length;
  return own > 1 || (own === 1 && someStep(place.body, ({ kind }) => kind === "for" || kind === "loop"));
}

/** How often a counted loop may repeat, going by the largest constant that its tests compare with. */
export function largestBound(loop: Loop<Step>): number {
  const bounds = exitTests(loop, loop.body).map((test) =>
    test.kind === "binary" ? Math.abs(constantNumber(test.right) ?? 0) : 0,
  );
  return bounds.reduce((a, b) => Math.max(a, b), 0);
}

/** Whether anything that a loop does could end it. */
export function mayEnd(loop: Loop<Step>, effects: EffectTable): boolean {
  const tested = loop.test && effects.ofExpression(loop.test.condition);
  if (tested && (tested.traits !== 0 || (tested.reads & effects.ofLoop(loop).writes) !== 0n)) return true;
  return someStep(loop.body, ({ kind }) => kind === "break" || kind === "leave" || kind === "transfer");
}
