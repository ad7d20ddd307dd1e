// Small rewrites of the tests before jumps, each of which leaves some segment with fewer ways in.
import { FUNCTIONS } from "../../dialects/qbasic/functions.js";
import { constantNumber } from "../../model/constant-value.js";
import type { Step } from "../../model/places.js";
import type { If } from "../../model/statements.js";
import { valuesOf } from "../cut/failures.js";
import { type Goto, hasGoto, isGoto } from "../segments/segment.js";
import {
  join,
  mapBodies,
  negate,
  soleStep,
  type Steps,
  testCount,
  trailingComment,
} from "../../model/steps.js";

/** Longer conditions read better as separate tests. */
const MAX_JOINED_TESTS = 16;
/** A longer ELSE was written as a block, and stays one. */
const MAX_FREED_STEPS = 8;

type BareJump = If<Step> & { readonly consequent: readonly [Goto] };

/** Whether this is an IF that does nothing but jump. */
export function isBareJump(step: Step | undefined): step is BareJump {
  return (
    step?.kind === "if" &&
    step.otherwise.length === 0 &&
    step.consequent.length === 1 &&
    isGoto(step.consequent[0])
  );
}

/** `IF a THEN IF b THEN 10` becomes one test, and `IF a THEN 10 ELSE rest` a guard before `rest`. */
function straighten(step: Step): Steps {
  if (step.kind !== "if") return [step];
  const { condition, consequent, otherwise } = step;
  if (otherwise.length === 0) {
    const [inner, ...more] = consequent.length === 1 ? straighten(consequent[0]) : [];
    if (more.length > 0 || !isBareJump(inner)) return [step];
    return [
      ...trailingComment(inner),
      { ...step, condition: join(condition, "and", inner.condition), consequent: inner.consequent },
    ];
  }
  if (otherwise.length > MAX_FREED_STEPS) return [step];
  if (isGoto(soleStep(consequent))) return [{ ...step, otherwise: [] }, ...otherwise];
  if (!isGoto(soleStep(otherwise)) || otherwise[0].span.line !== step.span.line) return [step];
  return [{ ...step, condition: negate(condition), consequent: otherwise, otherwise: [] }, ...consequent];
}

function canJoin(first: BareJump, second: BareJump): boolean {
  return (
    first.trailing === undefined &&
    testCount(first.condition) + testCount(second.condition) <= MAX_JOINED_TESTS
  );
}

/** The label that ON … GOTO would run into anyway needs no case. */
function withoutUnnecessaryCase(step: Step | undefined, jump: Goto): Steps | undefined {
  if (
    step?.kind !== "select" ||
    step.selector.kind !== "builtin" ||
    step.selector.builtin !== FUNCTIONS["ON/index"]
  )
    return undefined;
  const unnecessary = step.cases.find(({ body: [first] }) => isGoto(first) && first.target === jump.target);
  if (!unnecessary || step.cases.length === 1) return undefined;
  const text = ` Case ${unnecessary.tests.flatMap(valuesOf).map(constantNumber).join(", ")}, or out of range`;
  return [
    { ...step, cases: step.cases.filter((arm) => arm !== unnecessary) },
    { kind: "comment", span: jump.span, text },
  ];
}

function addJoining(step: Step, steps: Step[]): void {
  const [earlier, last] = [steps.at(-2), steps.at(-1)];
  if (
    isBareJump(step) &&
    isBareJump(last) &&
    last.consequent[0].target === step.consequent[0].target &&
    canJoin(last, step)
  ) {
    steps.pop();
    return addJoining(
      { ...step, span: last.span, condition: join(last.condition, "or", step.condition) },
      steps,
    );
  }
  if (
    isGoto(step) &&
    isBareJump(earlier) &&
    isBareJump(last) &&
    earlier.consequent[0].target === step.target &&
    canJoin(earlier, last)
  ) {
    steps.splice(-2);
    addJoining(
      { ...last, span: earlier.span, condition: join(negate(earlier.condition), "and", last.condition) },
      steps,
    );
    return addJoining(step, steps);
  }
  const shorter = isGoto(step) && withoutUnnecessaryCase(last, step);
  if (shorter) steps.splice(-1, 1, ...shorter);
  steps.push(step);
}

/** Joins tests in a row that decide between the same two destinations. */
export function joinTests(steps: Steps): Steps {
  const result: Step[] = [];
  for (const step of steps) {
    if (!hasGoto(step)) result.push(step);
    else for (const part of straighten(step)) addJoining(mapBodies(part, joinTests), result);
  }
  return result;
}
