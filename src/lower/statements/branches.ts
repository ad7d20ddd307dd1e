import { constantNumber, constantText } from "../../analyze/constant-value.js";
import type { Expression } from "../../model/expressions.js";
import type { Step } from "../../model/places.js";
import type { CaseTest, If, Select } from "../../model/statements.js";
import { isIntegral, isNumeric } from "../../model/types.js";
import { isRemark, someStep } from "../../model/walk.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import { isCode } from "../../ts-tree/walk.js";
import { mayComplete } from "../completion.js";
import type { Context } from "../context.js";
import { compareWith } from "../expressions/conditions.js";
import { storedNumber } from "../expressions/conversion.js";
import { namedComparand } from "../expressions/idioms.js";
import { commentText } from "../remarks.js";
import { enclosed } from "./enclosures.js";

export function lowerIf(cx: Context, { condition, consequent, otherwise }: If<Step>): Ts.Statement {
  const isReversed = consequent.every(({ kind }) => kind === "blank") && !otherwise.every(isRemark);
  if (isReversed) return ts.when(cx.test(condition, true), cx.steps(otherwise));
  return ts.when(cx.test(condition), cx.steps(consequent), cx.steps(otherwise));
}

/** BASIC converts the selector and each test to the selector's type. */
function inSelectorType(cx: Context, { selector: { type } }: Select<Step>, value: Expression): Ts.Expression {
  return !isNumeric(type) || (isIntegral(type) && value.type === type)
    ? cx.value(value)
    : storedNumber(cx, value, type);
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
    test.kind === "compare"
      ? [namedComparand(cx, select.selector, test.value) ?? inSelectorType(cx, select, test.value)]
      : [];
  const [cases] = enclosed(cx, { kind: "switch" }, (): Ts.SwitchCase[] => {
    const arms = select.cases.map(({ tests, body: steps, span, trailing }): Ts.SwitchCase => {
      const body = cx.steps(steps);
      if (mayComplete(body, cx.file))
        body.splice(body.findLastIndex(isCode) + 1 || body.length, 0, { kind: "break" });
      return { tests: tests.flatMap(valueOf), body, span, trailing: trailing && commentText(trailing) };
    });
    const otherwise = cx.steps(select.otherwise);
    return otherwise.some(({ kind }) => kind !== "blank") ? [...arms, { tests: [], body: otherwise }] : arms;
  });
  return { kind: "switch", selector, cases };
}

function lowerChain(cx: Context, select: Select<Step>): Ts.Statement[] {
  const statements: Ts.Statement[] = [];
  const lower = (value: Expression): Ts.Expression => inSelectorType(cx, select, value);
  let selector = lower(select.selector);
  const values = select.cases.flatMap(({ tests }) =>
    tests.flatMap((test) => (test.kind === "range" ? [test.low, test.high] : test.value)),
  );
  const isSteady =
    selector.kind === "identifier" &&
    values.every((value) => cx.analysis.effects.ofExpression(value).writes === 0n);
  if (!isSteady) selector = cx.hold("selector", selector, statements);
  const subject = [select.selector, selector] as const;
  const lowerTest = (test: CaseTest): Ts.Expression =>
    test.kind === "compare"
      ? compareWith(cx, subject, test.operator, test.value, lower)
      : ts.binary(
          compareWith(cx, subject, ">=", test.low, lower),
          "&&",
          compareWith(cx, subject, "<=", test.high, lower),
        );
  let rest = statements;
  for (const { tests, body, span, trailing } of select.cases) {
    const test = tests.map(lowerTest).reduce((left, right) => ts.binary(left, "||", right));
    const alternate: Ts.Statement[] = [];
    rest.push({
      kind: "if",
      test,
      consequent: cx.steps(body),
      alternate,
      span,
      trailing: trailing && commentText(trailing),
    });
    rest = alternate;
  }
  for (const statement of cx.steps(select.otherwise)) rest.push(statement);
  return statements;
}

export function lowerSelect(cx: Context, select: Select<Step>): Ts.Statement[] {
  return suitsSwitch(cx, select) ? [lowerSwitch(cx, select)] : lowerChain(cx, select);
}
