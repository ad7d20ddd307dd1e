import { FUNCTIONS } from "../dialects/qbasic/functions.js";
import type { Step } from "../model/places.js";
import type { For, Loop } from "../model/statements.js";
import { isRemark, someExpression, someStep } from "../model/walk.js";
import type { Unit } from "./census.js";
import type { EffectTable } from "./effects.js";
import { constantNumber } from "../model/constant-value.js";
import type { Expression } from "../model/expressions.js";
import { TYPE_RANGES } from "./range.js";

export function repeatsEarly(loop: Pick<Loop<Step>, "target" | "body">): boolean {
  return someStep(loop.body, (step) => step.kind === "continue" && step.target === loop.target);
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

/** Whether anything that a loop does could end it. */
export function mayEnd(loop: Loop<Step>, effects: EffectTable): boolean {
  const tested = loop.test && effects.ofExpression(loop.test.condition);
  if (tested && (tested.traits !== 0 || (tested.reads & effects.ofLoop(loop).writes) !== 0n)) return true;
  return someStep(loop.body, ({ kind }) => kind === "break" || kind === "leave" || kind === "transfer");
}

/** Whether a FOR's head may fail, after which RESUME NEXT runs the body with the counter as it was. */
export function mayResumeInBody({ attempted, counter, start, limit, step }: For<Step>): boolean {
  const fits = (part: Expression | undefined): boolean =>
    !part ||
    (part.kind === "variable" && part.type === counter.type) ||
    Math.abs(constantNumber(part) ?? Infinity) <= TYPE_RANGES.integer.high;
  return attempted === true && ![start, limit, step].every(fits);
}
