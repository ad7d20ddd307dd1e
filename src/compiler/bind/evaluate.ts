import type { BinaryOperator, Expression } from "../model/expressions.js";
import { isIntegral, type Type } from "../model/types.js";
import { Refusal } from "../parse/refusal.js";

export type Value = number | string;

function roundToEven(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

/** A value as a variable of the type would hold it. */
export function convert(value: Value, type: Type): Value {
  if (typeof value === "string") return value;
  const stored = type === "single" ? Math.fround(value) : isIntegral(type) ? roundToEven(value) : value;
  const limit = type === "integer" ? 2 ** 15 : type === "long" ? 2 ** 31 : Infinity;
  if (Number.isFinite(stored) && stored >= -limit && stored < limit) return stored + 0;
  throw new Refusal("overflow", "Overflow", "The value of this constant expression does not fit its type.");
}

/** The value of literals and CONSTs joined by operators, or nothing for any other expression. */
export function evaluate(expression: Expression): Value | undefined {
  switch (expression.kind) {
    case "number":
      return expression.type === "single" ? Math.fround(expression.value) : expression.value;
    case "string":
      return expression.value;
    case "constant":
      return expression.constant.value;
    case "unary": {
      const operand = evaluate(expression.operand);
      if (typeof operand !== "number") return undefined;
      return expression.operator === "-" ? 0 - operand : ~roundToEven(operand);
    }
    case "binary": {
      const left = evaluate(expression.left);
      const right = left === undefined ? undefined : evaluate(expression.right);
      if (left === undefined || right === undefined) return undefined;
      const value = operate(left, expression.operator, right);
      return isIntegral(expression.type) ? convert(value, expression.type) : value;
    }
    default:
      return undefined;
  }
}

function operate(left: Value, operator: BinaryOperator, right: Value): Value {
  switch (operator) {
    case "=":
      return left === right ? -1 : 0;
    case "<>":
      return left === right ? 0 : -1;
    case "<":
      return left < right ? -1 : 0;
    case "<=":
      return left <= right ? -1 : 0;
    case ">":
      return left > right ? -1 : 0;
    case ">=":
      return left >= right ? -1 : 0;
    default:
      return typeof left === "string"
        ? join(left, right as string)
        : calculate(left, operator, right as number);
  }
}

function join(left: string, right: string): string {
  if (left.length + right.length <= 32767) return left + right;
  throw new Refusal("overflow", "Out of string space", "A string holds at most 32,767 characters.");
}

function divisor(value: number): number {
  if (value !== 0) return value;
  throw new Refusal("division-by-zero", "Division by zero", "This constant expression divides by 0.");
}

function calculate(left: number, operator: BinaryOperator, right: number): number {
  const [a, b] = [roundToEven(left), roundToEven(right)];
  switch (operator) {
    case "+":
      return left + right;
    case "-":
      return left - right;
    case "*":
      return left * right;
    case "/":
      return left / divisor(right);
    case "^":
      return left ** right;
    case "\\":
      return Math.trunc(a / divisor(b));
    case "MOD":
      return a % divisor(b);
    case "AND":
      return a & b;
    case "OR":
      return a | b;
    case "XOR":
      return a ^ b;
    case "EQV":
      return ~(a ^ b);
    default:
      return ~a | b;
  }
}
