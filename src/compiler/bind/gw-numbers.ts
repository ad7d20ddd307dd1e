import type { Binary, Expression, NumberLiteral } from "../model/expressions.js";
import { isNumeric } from "../model/types.js";

// GW-BASIC has no LONG, and turns to SINGLE where INTEGER arithmetic would overflow, as in `256 * PEEK(a)`.

const ARITHMETIC: ReadonlySet<string> = new Set(["+", "-", "*", "/", "^"]);
const LARGEST_SINGLE_LITERAL = 9_999_999;

export function asGwLiteral(literal: NumberLiteral): NumberLiteral {
  if (literal.type !== "long" || literal.radix) return literal;
  return { ...literal, type: literal.value > LARGEST_SINGLE_LITERAL ? "double" : "single" };
}

/** The LONG that MOD or AND gives is an INTEGER there. */
function needsMoreThanSingle(operand: Expression): boolean {
  const isLogical =
    operand.kind === "unary" || (operand.kind === "binary" && !ARITHMETIC.has(operand.operator));
  return operand.type === "double" || (operand.type === "long" && !isLogical);
}

export function asGwArithmetic(operation: Binary): Binary {
  const { type, operator, left, right } = operation;
  if (!isNumeric(type) || type === "single" || !ARITHMETIC.has(operator)) return operation;
  return needsMoreThanSingle(left) || needsMoreThanSingle(right)
    ? operation
    : { ...operation, type: "single" };
}
