import { constantNumber, constantText } from "../../model/constant-value.js";
import { type Expression, isStringVariable } from "../../model/expressions.js";
import type { Step } from "../../model/places.js";
import type { Assign, Case, CaseTest, If, Select } from "../../model/statements.js";
import { isIntegral } from "../../model/types.js";
import { someStep } from "../../model/walk.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import { endOfCode } from "../../ts-tree/walk.js";
import { mayComplete } from "../completion.js";
import type { Context } from "../context.js";
import { compareWith } from "../expressions/conditions.js";
import { storedNumber } from "../expressions/conversion.js";
import { lowerChoice } from "./assignment.js";
import { enclosed, lowerJump } from "./enclosures.js";
import { inOwnFunction } from "../expressions/calls.js";

export function lowerIf(
  cx: Context,
  { condition, consequent, otherwise, choosesValue }: If<Step>,
): Ts.Statement {
  return choosesValue
    ? lowerChoice(cx, condition, consequent[0] as Assign, otherwise[0] as Assign)
    : ts.when(cx.test(condition), cx.steps(consequent), cx.steps(otherwise));
}

/** BASIC converts each test to the selector's type, which rounds it only if that is a whole one. */
function inSelectorType(cx: Context, { selector: { type } }: Select<Step>, value: Expression): Ts.Expression {
  return isIntegral(type) && value.type !== type ? storedNumber(cx, value, type) : cx.value(value);
}

const isConstantEquality = (test: CaseTest): boolean =>
  test.kind === "compare" &&
  test.operator === "=" &&
  (constantNumber(test.value) ?? constantText(test.value)) !== undefined;

/** Inside a `switch`, leaving the loop around it would take a label. */
function suitsSwitch(cx: Context, select: Select<Step>): boolean {
  if (select.cases.length === 0 || !select.cases.every(({ tests }) => tests.every(isConstantEquality)))
    return false;
  if (select.selector.kind === "variable" && select.selector.variable.temporary) return true;
  const around = cx.enclosures.findLast(({ kind }) => kind !== "block")?.target;
  return !around || !someStep([select], (step) => step.kind === "break" && step.target === around);
}

function lowerSwitch(cx: Context, select: Select<Step>): Ts.Statement {
  const selector = inSelectorType(cx, select, select.selector);
  const valueOf = (test: CaseTest): Ts.Expression[] =>
    test.kind === "compare" ? [inSelectorType(cx, select, test.value)] : [];
  const [cases] = enclosed(cx, { kind: "switch" }, (): Ts.SwitchCase[] => {
    const arms = select.cases.map(({ tests, body: steps, span, trailing }): Ts.SwitchCase => {
      const body = cx.steps(steps);
      if (mayComplete(body, cx.file)) body.splice(endOfCode(body), 0, { kind: "break" });
      return { tests: tests.flatMap(valueOf), body, span, trailing: trailing?.trim() };
    });
    const otherwise = cx.steps(select.otherwise);
    return otherwise.some(({ kind }) => kind !== "blank") ? [...arms, { tests: [], body: otherwise }] : arms;
  });
  return { kind: "switch", selector, cases };
}

const isPath = (value: Ts.Expression): boolean =>
  value.kind === "member" ? isPath(value.object) : value.kind === "identifier";

/** Each `else if` lies a level deeper, and parsers run out of stack. */
const LONGEST_CHAIN = 300;

/** The arms one after another, each leaving the block that holds them all. */
function lowerRow(cx: Context, select: Select<Step>, lowerArm: (arm: Case<Step>) => Ts.If): Ts.Statement {
  const target = { name: "select" };
  const [body, label] = enclosed(cx, { kind: "block", target }, () => {
    const arms = select.cases.map(lowerArm);
    for (const { consequent } of arms) {
      if (mayComplete(consequent, cx.file)) consequent.push(lowerJump(cx, "break", target));
    }
    return [...arms, ...cx.steps(select.otherwise)];
  });
  return { kind: "block", label, body };
}

function lowerChain(cx: Context, select: Select<Step>): Ts.Statement[] {
  const statements: Ts.Statement[] = [];
  const lower = (value: Expression): Ts.Expression => inSelectorType(cx, select, value);
  let selector = lower(select.selector);
  const values = select.cases.flatMap(({ tests }) =>
    tests.flatMap((test) => (test.kind === "range" ? [test.low, test.high] : test.value)),
  );
  const isSteady =
    isPath(selector) &&
    values.every((value) => cx.analysis.aliases.mayWrite(cx.analysis.effects.ofExpression(value)) === 0n);
  // The interpreter reads a string variable anew for each test, after that test's own value.
  const isReadLate = !isSteady && !cx.options.compiled && isStringVariable(select.selector);
  if (!isSteady && !isReadLate) selector = cx.hold("selector", selector, statements);
  const subject = [select.selector, selector] as const;
  const lowerTest = (test: CaseTest): Ts.Expression => {
    if (test.kind === "compare" && isReadLate) {
      return inOwnFunction(cx, (before) =>
        compareWith(cx, subject, test.operator, test.value, (value) =>
          cx.hold("operand", lower(value), before),
        ),
      );
    }
    if (test.kind === "compare") return compareWith(cx, subject, test.operator, test.value, lower);
    const low = compareWith(cx, subject, ">=", test.low, lower);
    const { effects } = cx;
    const high = compareWith(cx, subject, "<=", test.high, lower);
    // BASIC evaluates both ends of a range.
    return cx.effects > effects ? cx.call("allOf", low, high) : ts.binary(low, "&&", high);
  };
  const lowerArm = ({ tests, body, span, trailing }: Case<Step>): Ts.If => ({
    kind: "if",
    test: tests.map(lowerTest).reduce((left, right) => ts.binary(left, "||", right)),
    consequent: cx.steps(body),
    alternate: [],
    span,
    trailing: trailing?.trim(),
  });
  if (select.cases.length > LONGEST_CHAIN) return [...statements, lowerRow(cx, select, lowerArm)];
  let rest = statements;
  for (const arm of select.cases.map(lowerArm)) {
    rest.push(arm);
    rest = arm.alternate;
  }
  for (const statement of cx.steps(select.otherwise)) rest.push(statement);
  return statements;
}

export function lowerSelect(cx: Context, select: Select<Step>): Ts.Statement[] {
  return suitsSwitch(cx, select) ? [lowerSwitch(cx, select)] : lowerChain(cx, select);
}
