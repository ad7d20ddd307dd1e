// `IF r = 1 THEN 100: IF r = 2 THEN 200: …` is one branch with many ways, as ON … GOTO is.
import { constantNumber, constantText } from "../../model/constant-value.js";
import type { Expression } from "../../model/expressions.js";
import type { Step } from "../../model/places.js";
import { sameExpression } from "../../model/same-expression.js";
import type { Case, If } from "../../model/statements.js";
import { append, isCode, soleStep, type Steps, trailingComment } from "../../model/steps.js";
import { isNumeric } from "../../model/types.js";
import { isGoto, type Segment } from "../segments/segment.js";

/** Fewer tests read better as they were written. */
const FEWEST_RUNGS = 3;
/** Whole numbers up to this are the same in every type, so CASE, which converts them, compares as IF does. */
const LARGEST_VALUE = 32767;

/** A test of whether one variable has one of some constant values. */
interface Choice {
  readonly subject: Expression;
  readonly values: readonly Expression[];
}

interface Rung extends Choice {
  readonly step: If<Step>;
  /** The comments above it. */
  readonly remarks: Steps;
}

function keyOf(value: Expression): string | number | undefined {
  const number = constantNumber(value);
  if (number === undefined) return constantText(value);
  return Number.isInteger(number) && Math.abs(number) <= LARGEST_VALUE ? number : undefined;
}

function choiceOf(test: Expression): Choice | undefined {
  if (test.kind !== "binary" && test.kind !== "shortCircuit") return undefined;
  const { operator, left, right } = test;
  if (operator === "=") {
    const isPlain = left.kind === "variable" && (left.type === "string" || isNumeric(left.type));
    return isPlain && keyOf(right) !== undefined ? { subject: left, values: [right] } : undefined;
  }
  const second = operator === "OR" || operator === "or" ? choiceOf(right) : undefined;
  const first = second && choiceOf(left);
  return first && sameExpression(first.subject, second.subject)
    ? { subject: first.subject, values: [...first.values, ...second.values] }
    : undefined;
}

/** Whether two steps are IFs that compare the same variable with constants. */
export function testSameVariable(first: Step | undefined, second: Step | undefined): boolean {
  const [a, b] = [first, second].map((step) => {
    if (step?.kind !== "if") return undefined;
    const test = step.condition.kind === "not" ? step.condition.operand : step.condition;
    return choiceOf(test.kind === "binary" && test.operator === "<>" ? { ...test, operator: "=" } : test);
  });
  return a !== undefined && b !== undefined && sameExpression(a.subject, b.subject);
}

/** The rungs that start at a step, and the index after the last. */
function ladderAt(steps: Steps, start: number): [rungs: Rung[], end: number] {
  const rungs: Rung[] = [];
  const seen = new Set<unknown>();
  let end = start;
  for (let index = start; index < steps.length; index++) {
    const step = steps[index];
    if (!isCode(step) && rungs.length > 0) continue;
    if (step.kind !== "if" || step.otherwise.length > 0 || !isGoto(step.consequent.findLast(isCode))) break;
    const choice = choiceOf(step.condition);
    if (!choice || !sameExpression(choice.subject, (rungs[0] ?? choice).subject)) break;
    if (!choice.values.map(keyOf).every((key) => !seen.has(key) && seen.add(key))) break;
    rungs.push({
      ...choice,
      step,
      remarks: steps.slice(end, index).filter(({ kind }) => kind === "comment"),
    });
    end = index + 1;
  }
  return [rungs, end];
}

/** Where a rung leads, if it does nothing else. */
function targetOf({ step }: Rung): Segment | undefined {
  const only = soleStep(step.consequent);
  return isGoto(only) ? only.target : undefined;
}

function remarksOf({ remarks, step }: Rung): Steps {
  return [...remarks, ...trailingComment(step), ...step.consequent.filter(({ kind }) => kind === "comment")];
}

function caseOf([first, ...others]: readonly Rung[]): Case<Step> {
  const { span, trailing, consequent } = first.step;
  const values = [first, ...others].flatMap((rung) => rung.values);
  return {
    span,
    trailing,
    tests: values.map((value) => ({ kind: "compare", operator: "=", value })),
    body: [...first.remarks, ...others.flatMap(remarksOf), ...consequent],
  };
}

/** `next` is the step after the ladder. If it jumps, it is the default, and the rungs that go the same way need no case. */
function branchFor(rungs: readonly Rung[], next: Step | undefined): Steps | undefined {
  const groups = Map.groupBy(rungs, (rung) => targetOf(rung) ?? rung);
  const usual = (isGoto(next) && groups.get(next.target)) || [];
  if (isGoto(next)) groups.delete(next.target);
  if (groups.size < 2) return undefined;
  const { subject: selector, step } = rungs[0];
  const { span, erl } = step;
  const values = usual.flatMap((rung) => rung.values.map((value) => JSON.stringify(keyOf(value))));
  const note: Steps =
    usual.length > 0 ? [{ kind: "comment", span, text: ` Case ${values.join(", ")}, or any other` }] : [];
  const cases = [...groups.values()].map(caseOf);
  const otherwise = [...note, ...usual.flatMap(remarksOf), ...(isGoto(next) ? [next] : [])];
  return [{ kind: "select", span, erl, selector, cases, otherwise }];
}

/** Turns each run of jumps on the value of one variable into a SELECT, with a case for each destination. */
export function joinLadders(steps: Steps): Steps {
  const result: Step[] = [];
  for (let index = 0; index < steps.length;) {
    const [rungs, end] = ladderAt(steps, index);
    const branch = rungs.length >= FEWEST_RUNGS ? branchFor(rungs, steps[end]) : undefined;
    const next = branch && isGoto(steps[end]) ? end + 1 : Math.max(end, index + 1);
    append(result, branch ?? steps.slice(index, next));
    index = next;
  }
  return result;
}
