// Numbers that have become `boolean`.
import { asToggle, type Holder, outcomeIfTrue, trueValueOf } from "../../analyze/booleans.js";
import { constantNumber } from "../../model/constant-value.js";
import { type Binary, type Expression, isComparison } from "../../model/expressions.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";

export const isFlag = (cx: Context, holder: Holder | undefined): boolean =>
  holder !== undefined && cx.analysis.flags.has(holder);

/** A value on its way into a flag. */
export function flagValue(cx: Context, value: Expression): Ts.Expression {
  const constant = constantNumber(value);
  if (constant !== undefined) return constant === 0 ? ts.FALSE : ts.TRUE;
  const toggle = value.kind === "binary" && asToggle(value);
  return toggle ? cx.test(toggle.flag, true) : cx.test(value);
}

/** A flag compared with a constant is the flag, or its opposite. */
export function flagComparison(cx: Context, test: Binary, negate: boolean): Ts.Expression | undefined {
  const { left, operator, right } = test;
  const [trueValue, other] = [trueValueOf(left, cx.analysis.flags), constantNumber(right)];
  if (trueValue === undefined || other === undefined || !isComparison(operator)) return undefined;
  const outcome = outcomeIfTrue(trueValue, operator, other);
  return outcome === undefined ? undefined : cx.test(left, outcome === negate);
}

/** The number that a flag stands for. */
export function flagNumber(cx: Context, flag: Expression, trueValue: number): Ts.Expression {
  const test = cx.test(flag);
  if (trueValue === -1) return cx.call("truth", test);
  return { kind: "conditional", test, consequent: ts.number(trueValue), alternate: ts.number(0) };
}
