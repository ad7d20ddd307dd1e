// How long a FOR takes, for the idioms that turn it into a wait.
import { nextMayOverflow } from "../analyze/loop-bounds.js";
import { excludesZero, includes, TYPE_RANGES } from "../analyze/range.js";
import { describe } from "../dialects/describe.js";
import { FUNCTIONS } from "../dialects/qbasic/functions.js";
import { binary, call, number, word } from "../model/builders.js";
import { constantNumber } from "../model/constant-value.js";
import type { BuiltinArguments, Expression } from "../model/expressions.js";
import { copyOf } from "../model/map.js";
import type { Step } from "../model/places.js";
import type { For } from "../model/statements.js";
import { isIntegral, type NumericType } from "../model/types.js";
import { mayFail } from "./may-fail.js";
import type { Site } from "./rewrite.js";

type Loop = For<Step>;

export const {
  FOR: DELAY,
  "FOR/passes": PASSES,
  "FOR/single": SINGLE,
} = describe({
  FOR: [
    "delayLoop(passes!, type?:word): long",
    ["waits", "paces", "total"],
    { range: [0, TYPE_RANGES.long.high], subject: "Delay loops" },
  ],
  "FOR/passes": ["loopPasses(start!, limit!, step!): double", ["pure", "total"]],
  "FOR/single": ["single(value!): single", ["pure"], { maps: "convert" }],
});

const CONVERSIONS = { integer: FUNCTIONS.CINT, long: FUNCTIONS.CLNG, single: SINGLE, double: FUNCTIONS.CDBL };

/** Whether a loop's passes can be worked out without running it. */
export function isPlainCount(loop: Loop, { analysis: { ranges, effects } }: Site): boolean {
  const step = ranges.ofLoopPart(loop, loop.step);
  const { type } = loop.counter;
  const overflows =
    isIntegral(type) &&
    constantNumber(loop.limit) !== undefined &&
    !includes(TYPE_RANGES[type], ranges.afterNext(loop));
  const isFixed = effects.ofLoop(loop).traits === 0 || loop.step === undefined;
  return !overflows && isFixed && (excludesZero(step) || step.low !== step.high);
}

export const headOf = ({ start, limit, step }: Loop): Expression[] =>
  step ? [start, limit, step] : [start, limit];

/** Whether a handler may resume the loop's head or its NEXT, so that it has to stay a loop. */
export function mayBeResumed(loop: Loop, site: Site): boolean {
  const headMayFail = (): boolean =>
    headOf(loop).some((part) => mayFail(site.analysis, part, loop.counter.type as NumericType));
  return loop.attempted === true && (nextMayOverflow(site, loop) || headMayFail());
}

/** `(limit - start) / step + 1`, as simply as it can be put. */
export function passesOf(loop: Loop, { analysis: { ranges }, options }: Site): Expression {
  const type = loop.counter.type as NumericType;
  const [start, limit, step = loop.step ? undefined : 1] = headOf(loop).map((part) =>
    part.kind === "constant" || constantNumber(part) === undefined
      ? undefined
      : ranges.ofLoopPart(loop, part).low,
  );
  if (start !== undefined && limit !== undefined && step !== undefined)
    return number(Math.floor((limit - start) / step) + 1);
  const [from, to, by] = headOf(loop).map((part) => {
    const fits =
      type === "single" ? options.loose || includes(TYPE_RANGES.single, ranges.of(part)) : part.type === type;
    return fits ? copyOf(part) : call(CONVERSIONS[type], type, copyOf(part));
  });
  if (step !== 1) return call(PASSES, "double", from, to, by);
  return start === 1
    ? to
    : binary(start === 0 ? to : binary(to, "-", from, "double"), "+", number(1), "double");
}

/** The arguments of DELAY, for so many passes with this loop's counter. */
export function delayFor({ counter: { type } }: Loop, passes: Expression): BuiltinArguments {
  return type === "single" ? [passes] : [passes, word(type as NumericType)];
}
