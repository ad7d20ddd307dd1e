// QBasic reads a string variable only when its operator runs, so it sees what a later operand has done to it.
import { type Expression, isStringVariable } from "../../model/expressions.js";
import { operandsOf, someExpression } from "../../model/walk.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { inOwnFunction } from "./calls.js";

/** Whether one operand is a string variable that a FUNCTION in a later one may change. */
export function readsStringLate(cx: Context, expression: Expression): boolean {
  const mayBeLate =
    expression.kind === "binary" ? isStringVariable(expression.left) : expression.kind === "builtin";
  if (!mayBeLate || !cx.unit?.calls.length) return false;
  const { census, effects, aliases } = cx.analysis;
  const operands = operandsOf(expression);
  return operands.some(
    (later, index) =>
      index > 0 &&
      someExpression(later, ({ kind }) => kind === "call") &&
      operands
        .slice(0, index)
        .filter(isStringVariable)
        .some(({ variable }) => census.bits.has(aliases.mayWrite(effects.ofExpression(later)), variable)),
  );
}

/** Works out the other operands first, and keeps them in `held` while the operator is lowered. */
export function withOperandsFirst(
  cx: Context,
  expression: Expression,
  held: Map<Expression, Ts.Expression>,
  lower: () => Ts.Expression,
): Ts.Expression {
  return inOwnFunction(cx, (statements) => {
    const others = operandsOf(expression).filter(
      (operand) => !isStringVariable(operand) && !["number", "string", "layout"].includes(operand.kind),
    );
    for (const operand of others) held.set(operand, cx.hold("operand", cx.value(operand), statements));
    const result = lower();
    for (const operand of others) held.delete(operand);
    return result;
  });
}
