import type { Step } from "../model/places.js";
import type { For, Loop } from "../model/statements.js";
import { someStep } from "../model/walk.js";
import type { Unit } from "./census.js";
import type { EffectTable } from "./effects.js";
import { constantNumber } from "../model/constant-value.js";
import type { Expression } from "../model/expressions.js";
import { magnitude, type Range, TYPE_RANGES } from "./range.js";
import type { Ranges } from "./ranges.js";
import type { NumericType } from "../model/types.js";
import type { TranspileOptions } from "../transpile-types.js";
import { isJump } from "../model/steps.js";

export function repeatsEarly(loop: Pick<Loop<Step>, "target" | "body">): boolean {
  return someStep(loop.body, (step) => step.kind === "continue" && step.target === loop.target);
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

/** Whether a loop surely gets to the end of its first pass. */
export function endsFirstPass({ test, body }: Loop<Step>): boolean {
  return test?.at !== "top" && !someStep(body, isJump);
}

/** The most passes that a FOR can make if its body leaves the counter alone. */
export function mostPasses(ranges: Ranges, loop: For<Step>): number {
  const [start, limit, step] = [loop.start, loop.limit, loop.step].map((part) =>
    ranges.ofLoopPart(loop, part),
  );
  if (step.low > 0) return (limit.high - start.low) / step.low + 1;
  return step.high < 0 ? (limit.low - start.high) / step.high + 1 : Infinity;
}

export const GUESSED_PASSES = 100;

/** The most passes that a FOR makes, or a guess where nothing is known. */
export function estimatePasses(ranges: Ranges, loop: For<Step>): number {
  const [start, limit, step] = [loop.start, loop.limit, loop.step].map((part) =>
    ranges.ofLoopPart(loop, part),
  );
  if (magnitude(step) === 0) return Infinity;
  const most = Math.max(limit.high - start.low, start.high - limit.low) / magnitude(step) + 1;
  // A bound at the edge of its type says only that nothing is known.
  const isKnown = limit.low === limit.high || Math.max(magnitude(limit), magnitude(start)) < 32767;
  return isKnown ? most : Math.min(most, GUESSED_PASSES);
}

/** Whether some of the values lie past the end of the type that the loop counts towards. */
export function passesEnd(ranges: Ranges, loop: For<Step>, { low, high }: Range): boolean {
  const [step, limits] = [ranges.ofLoopPart(loop, loop.step), TYPE_RANGES[loop.counter.type as NumericType]];
  return (step.high > 0 && high > limits.high) || (step.low < 0 && low < limits.low);
}

export function nextMayOverflow(
  { analysis: { ranges }, options }: { analysis: { ranges: Ranges }; options: TranspileOptions },
  loop: For<Step>,
): boolean {
  const { type } = loop.counter;
  if (options.unchecked || type === "double" || (options.compiled && type !== "single")) return false;
  return passesEnd(ranges, loop, ranges.afterNext(loop));
}
