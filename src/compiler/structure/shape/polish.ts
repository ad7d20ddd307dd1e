import type { Step } from "../../model/places.js";
import type { If, Loop } from "../../model/statements.js";
import type { JumpTarget } from "../../model/symbols.js";
import { isRemark, someStep } from "../../model/walk.js";
import {
  completes,
  hasExit,
  isChain,
  isCode,
  sizeOf,
  isExit,
  isJump,
  mapBodies,
  mapSteps,
  negate,
  replaceExits,
  soleStep,
  when,
  type Steps,
  trailingComment,
} from "../../model/steps.js";
import { testSameVariable } from "./ladders.js";

/** How many statements longer a guard may be than what follows it. */
const MAX_GUARD_EXCESS = 3;

/** Drops a jump from the ends of a list, where running off the end does the same. */
export function trimEnd(steps: Steps, isUnnecessary: (step: Step) => boolean): Steps {
  const at = steps.findLastIndex(isCode);
  if (at < 0) return steps;
  const last = steps[at];
  if (isUnnecessary(last)) return trimEnd(steps.toSpliced(at, 1, ...trailingComment(last)), isUnnecessary);
  if (last.kind !== "if" && last.kind !== "select") return steps;
  const trimmed = mapBodies(last, (body) => trimEnd(body, isUnnecessary));
  if (trimmed === last) return steps;
  if (trimmed.kind !== "if" || trimmed.consequent.some(isCode)) return steps.with(at, trimmed);
  if (!trimmed.otherwise.some(isCode)) return steps;
  const consequent = [...trimmed.consequent, ...trimmed.otherwise];
  return steps.with(at, { ...trimmed, condition: negate(trimmed.condition), consequent, otherwise: [] });
}

function mentions(steps: Steps, target: JumpTarget): boolean {
  return someStep(steps, (step) => isExit(step) && step.target === target);
}

/** If a step is a test that leaves the loop, what it does before that. */
function exitCode(step: Step | undefined, loop: Loop<Step>, others: Steps): Steps | undefined {
  if (step?.kind !== "if" || step.otherwise.length > 0 || completes(step.consequent)) return undefined;
  const at = step.consequent.findLastIndex(isCode);
  const last = step.consequent[at];
  const code =
    last.kind === "break" && last.target === loop.target
      ? step.consequent.toSpliced(at, 1, ...trailingComment(last))
      : step.consequent;
  if (code.every(isRemark)) return code;
  return mentions(code, loop.target) || hasExit(others, "break", loop.target) ? undefined : code;
}

/** Makes a test at either end of an endless loop the loop's own. */
function withTest(loop: Loop<Step>): Steps {
  const { body, target } = loop;
  const [first, last] = [body.findIndex(isCode), body.findLastIndex(isCode)];
  const tested = (index: number, at: "top" | "bottom"): Steps | undefined => {
    const [step, rest] = [body[index] as Step | undefined, body.toSpliced(index, 1)];
    const after = exitCode(step, loop, rest);
    if (!after || step?.kind !== "if") return undefined;
    const test = { at, condition: negate(step.condition), span: step.span };
    if (at === "bottom")
      return [{ ...loop, test, body: body.toSpliced(index, 1, ...trailingComment(step)) }, ...after];
    const trailing = loop.trailing ?? step.trailing;
    const remarks = [...body.slice(0, index), ...(loop.trailing === undefined ? [] : trailingComment(step))];
    return [...remarks, { ...loop, trailing, test, body: body.slice(index + 1) }, ...after];
  };
  const isPlainExit = (step: Step | undefined): boolean =>
    step?.kind === "if" && step.consequent.every((inner) => isJump(inner) || isRemark(inner));
  const endsRun = (): boolean => testSameVariable(body.slice(0, last).findLast(isCode), body[last]);
  const atBottom = (): Steps | undefined =>
    hasExit(body, "continue", target) || endsRun() ? undefined : tested(last, "bottom");
  return (isPlainExit(body[first]) ? tested(first, "top") : undefined) ?? atBottom() ?? [loop];
}

/** An arm that ends in a jump becomes a guard, and the other arm follows it. */
function asGuard(step: If<Step>): Step | Steps {
  const { condition, consequent, otherwise } = step;
  if (!otherwise.some(isCode) || isChain(otherwise)) return step;
  const [goesOn, otherGoesOn] = [completes(consequent), completes(otherwise)];
  if (goesOn && otherGoesOn) return step;
  const turns = !otherGoesOn && (goesOn || sizeOf(otherwise) + MAX_GUARD_EXCESS < sizeOf(consequent));
  const [guard, rest] = turns ? [otherwise, consequent] : [consequent, otherwise];
  if (sizeOf(guard) > sizeOf(rest) + MAX_GUARD_EXCESS) return step;
  return [
    { ...step, condition: turns ? negate(condition) : condition, consequent: guard, otherwise: [] },
    ...rest,
  ];
}

/** A jump back to the head of a written loop needs no second loop around that one. */
function withoutOuterLoop({ body, target: outer, trailing }: Loop<Step>): Steps | undefined {
  const at = body.findIndex(isCode);
  const [inner, rest] = [body[at] as Step | undefined, body.slice(at + 1)];
  if (inner?.kind !== "loop" || trailing !== undefined || completes(rest)) return undefined;
  const { test, target, span } = inner;
  const only = soleStep(rest);
  const isBreak = only?.kind === "break" && only.target === outer;
  if (!isBreak && (mentions(rest, outer) || hasExit(inner.body, "break", outer))) return undefined;
  // That jump passes over a test at the bottom, which `continue` would not.
  const skipsTest = test?.at === "bottom";
  if (skipsTest && hasExit(inner.body, "continue", target)) return undefined;
  const code = replaceExits(inner.body, (exit) =>
    exit.target === outer ? [{ ...exit, target }] : undefined,
  );
  const exit = skipsTest ? [when(negate(test.condition), [{ kind: "break", span, target }], test.span)] : [];
  const merged: Step = { ...inner, test: skipsTest ? undefined : test, body: [...code, ...exit] };
  return [
    ...body.slice(0, at),
    merged,
    ...(isBreak ? [...rest.filter(isRemark), ...trailingComment(only)] : rest),
  ];
}

function polishArms(step: Step): Step {
  const chain = step.kind === "if" && isChain(step.otherwise) ? step.otherwise : undefined;
  return mapBodies(step, (body) => (body === chain ? mapSteps(body, polishArms) : polish(body)));
}

function polishStep(original: Step): Step | Steps {
  const step = polishArms(original);
  if (step.kind === "if") return asGuard(step);
  if (step.kind !== "loop" && step.kind !== "for") return step;
  const body = trimEnd(step.body, (last) => last.kind === "continue" && last.target === step.target);
  const loop = body === step.body ? step : { ...step, body };
  return loop.kind === "loop" && !loop.test ? (withoutOuterLoop(loop) ?? withTest(loop)) : loop;
}

/** Gives loops and branches their usual forms, and drops a last jump that nothing gets to. */
export function polish(steps: Steps): Steps {
  const polished = mapSteps(steps, polishStep);
  const at = polished.findLastIndex(isCode);
  const isUnreachable = at > 0 && isJump(polished[at]) && !completes(polished.slice(0, at));
  return isUnreachable ? polished.toSpliced(at, 1, ...trailingComment(polished[at])) : polished;
}
