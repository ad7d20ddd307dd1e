// A short FOR between two readings of TIMER measures the machine, so it must take time although it only computes.
import { estimatePasses } from "../../analyze/loop-bounds.js";
import { LONG_WORK } from "../../analyze/pacing.js";
import { FUNCTIONS } from "../../dialects/qbasic/functions.js";
import { binary, number, statement } from "../../model/builders.js";
import type { Step } from "../../model/places.js";
import { isCode, mapSteps } from "../../model/steps.js";
import { someExpression } from "../../model/walk.js";
import { DELAY, delayFor, isPlainCount, mayBeResumed, passesOf } from "../loop-time.js";
import type { Rule } from "../rewrite.js";

const MOST_STATEMENTS = 2;

const readsTimer = (step: Step | undefined): boolean =>
  step?.kind === "assign" &&
  someExpression(step.value, (part) => part.kind === "builtin" && part.builtin === FUNCTIONS.TIMER);

export const timedLoops: Rule = (steps, site) => {
  if (!steps.some(({ kind }) => kind === "for")) return steps;
  const code = steps.filter(isCode);
  const timed = new Set(
    code.filter(
      ({ kind }, index) => kind === "for" && readsTimer(code[index - 1]) && readsTimer(code[index + 1]),
    ),
  );
  return mapSteps(steps, (loop) => {
    if (loop.kind !== "for" || !timed.has(loop)) return loop;
    const body = loop.body.filter(isCode);
    if (body.length === 0 || body.length > MOST_STATEMENTS || body.some(({ kind }) => kind !== "assign"))
      return loop;
    const { effects, ranges } = site.analysis;
    const isShort = estimatePasses(ranges, loop) < LONG_WORK;
    if (!isShort || effects.ofLoop(loop).traits !== 0 || !isPlainCount(loop, site)) return loop;
    // Each statement costs about as much as a NEXT.
    const delayPerPass = 1 + body.length;
    if (mayBeResumed(loop, site)) return { ...loop, delayPerPass };
    const passes = binary(passesOf(loop, site), "*", number(delayPerPass), "double");
    return [statement({ span: loop.span }, DELAY, ...delayFor(loop, passes)), loop];
  });
};
