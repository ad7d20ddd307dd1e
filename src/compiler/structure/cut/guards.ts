// What RESUME NEXT does after a test or the head of a construct has failed, as the reference shows it.
import { FUNCTIONS } from "../../dialects/qbasic/functions.js";
import { INTERRUPTIONS } from "../../dialects/qbasic/interruptions.js";
import type { Expression } from "../../model/expressions.js";
import type { Step } from "../../model/places.js";
import type { Routine } from "../../model/program.js";
import type { Action, Case, CaseTest, If, Select, StatementBase } from "../../model/statements.js";
import type { Variable } from "../../model/symbols.js";
import { isIntegral, isText } from "../../model/types.js";
import { join, negate, type Steps, trailingComment, when } from "../../model/steps.js";
import { assign, binary, integer, setFlag, temporary, use } from "../../model/builders.js";
import { copyOf } from "../../model/map.js";
import { isRisky, mayFail, mayNotFit, valuesOf } from "./failures.js";

export function attempt(action: Action): Step {
  const { span, trailing, erl } = action;
  return {
    kind: "attempt",
    span,
    trailing,
    erl,
    action: trailing === undefined ? action : { ...action, trailing: undefined },
  };
}

export function guard(operand: Expression, fallback: boolean, { erl }: StatementBase): Expression {
  return mayFail(operand) ? { kind: "guarded", type: "integer", operand, fallback, erl } : operand;
}

/** An ELSEIF or a CASE under a handler that may RESUME, which leaves the whole construct. */
export function guardArm(arm: If<Step>): If<Step> {
  const { condition: operand, consequent, span, erl } = arm;
  const takes: Expression = {
    kind: "builtin",
    type: "integer",
    builtin: INTERRUPTIONS["RESUME/arm"],
    args: [],
  };
  return {
    ...arm,
    condition: { kind: "guarded", type: "integer", operand, fallback: true, erl, isArm: true },
    consequent: [when(takes, consequent, span)],
  };
}

/** Attempts some actions as one, and leaves `failed` set if they were cut short. */
export function attemptNoting(
  failed: Variable,
  actions: readonly Action[],
  { span, erl }: StatementBase,
): Steps {
  const steps = [...actions, setFlag(failed, false, span)];
  return [setFlag(failed, true, span), attempt({ kind: "sequence", span, erl, steps })];
}

export function choice(index: Expression): Expression {
  return { kind: "builtin", type: "integer", builtin: FUNCTIONS["ON/index"], args: [index] };
}

/** When the index fails, no label is taken. */
export function guardComputedJump(routine: Routine, select: Select<Step>): Steps {
  const { span, erl } = select;
  const index = temporary(routine, "index", "integer", span);
  const choose = attempt({ ...assign(use(index), select.selector, span), erl });
  return [assign(use(index), integer(0), span), choose, { ...select, selector: use(index) }];
}

/** When the test of `IF … THEN 100: rest ELSE other` fails, only `rest` runs. */
export function guardImpliedGoto(routine: Routine, step: Step & { kind: "if" }, jump: Steps): Steps {
  const { span, erl, condition, consequent: rest, otherwise } = step;
  const [failed, isFalse] = ["failed", "isFalse"].map((name) => temporary(routine, name, "integer", span));
  const test = assign(use(isFalse), binary(condition, "=", integer(0)), span);
  return [
    ...trailingComment(step),
    ...attemptNoting(failed, [test], { span, erl }),
    when(use(failed), rest, span, [when(use(isFalse), otherwise, span, jump)]),
  ];
}

function matches(selector: Variable, test: CaseTest): Expression {
  const conversion = { integer: FUNCTIONS.CINT, long: FUNCTIONS.CLNG, single: FUNCTIONS.CSNG };
  const { type } = selector;
  const converted = (value: Expression): Expression =>
    type !== value.type && (type === "integer" || type === "long" || type === "single")
      ? { kind: "builtin", type, builtin: conversion[type], args: [copyOf(value)] }
      : value;
  if (test.kind === "compare") return binary(use(selector), test.operator, converted(test.value));
  // BASIC evaluates both ends of a range.
  return binary(
    binary(use(selector), ">=", converted(test.low)),
    "AND",
    binary(use(selector), "<=", converted(test.high)),
  );
}

/** Each `else if` lies a level deeper, and later phases recurse. */
const MOST_NESTED_ARMS = 300;

/** Runs the first arm whose test holds, or else the CASE ELSE. */
function firstOf(routine: Routine, arms: readonly If<Step>[], { span, otherwise }: Select<Step>): Steps {
  if (arms.length <= MOST_NESTED_ARMS)
    return arms.reduceRight((rest: Steps, arm): Steps => [{ ...arm, otherwise: rest }], otherwise);
  const searching = temporary(routine, "searching", "integer", span);
  const row = arms.map((arm): Step => ({
    ...arm,
    condition: join(use(searching), "and", arm.condition),
    consequent: [setFlag(searching, false, arm.span), ...arm.consequent],
  }));
  return [setFlag(searching, true, span), ...row, when(use(searching), otherwise, span)];
}

/**
 * A failing selector skips the whole SELECT, and a failing CASE enters its body. `resumeLeaves` says of a CASE, by its
 * index, whether a plain RESUME may follow it and leave the SELECT.
 */
export function guardSelect(
  routine: Routine,
  select: Select<Step>,
  resumeLeaves: (index: number) => boolean,
): Steps {
  const { span, selector, cases } = select;
  const valueMayFail = (value: Expression): boolean =>
    isRisky(value) || (isIntegral(selector.type) && mayNotFit(value, selector.type));
  const armMayFail = ({ tests }: Case<Step>): boolean => tests.flatMap(valuesOf).some(valueMayFail);
  const caseMayFail = cases.some(armMayFail);
  if (!caseMayFail && !isRisky(selector)) return [select];
  const value = temporary(routine, "selector", isText(selector.type) ? "string" : selector.type, span);
  let branches: Steps = [{ ...select, selector: use(value) }];
  if (caseMayFail) {
    const arms = cases.map((arm, index): If<Step> => {
      const test = arm.tests.map((one) => matches(value, one)).reduce((a, b) => join(a, "or", b));
      const branch = { ...when(test, arm.body, arm.span), trailing: arm.trailing, erl: arm.erl };
      return resumeLeaves(index) && armMayFail(arm)
        ? guardArm(branch)
        : { ...branch, condition: guard(test, true, arm) };
    });
    const chain = firstOf(routine, arms, select);
    branches = [...trailingComment(select), ...chain];
  }
  const evaluate = assign(use(value), selector, span);
  if (!isRisky(selector)) return [evaluate, ...branches];
  const failed = temporary(routine, "failed", "integer", span);
  return [...attemptNoting(failed, [evaluate], select), when(negate(use(failed)), branches, span)];
}
