import type { Expression } from "./expressions.js";
import { operandsOf } from "./walk.js";

/** What tells a node from others of its kind, its operands aside. */
function identityOf(expression: Expression): unknown {
  switch (expression.kind) {
    case "number":
    case "string":
      return expression.value;
    case "constant":
      return expression.constant;
    case "variable":
    case "element":
    case "wholeArray":
      return expression.variable;
    case "field":
      return expression.field;
    case "unary":
    case "binary":
    case "shortCircuit":
      return expression.operator;
    case "builtin":
      return expression.builtin;
    case "call":
      return expression.routine;
    case "word":
      return expression.word;
    default:
      return undefined;
  }
}

/** Whether two expressions are written alike. */
export function sameExpression(a: Expression, b: Expression): boolean {
  if (a.kind !== b.kind || a.type !== b.type || identityOf(a) !== identityOf(b)) return false;
  if (a.kind === "variable") return true;
  const [left, right] = [operandsOf(a), operandsOf(b)];
  return (
    left.length === right.length && left.every((operand, index) => sameExpression(operand, right[index]))
  );
}
