import { constantNumber } from "../../model/constant-value.js";
import { excludesZero, includes, magnitude, range, type Range, TYPE_RANGES } from "../../analyze/range.js";
import type { Binary, Expression, Unary } from "../../model/expressions.js";
import { isIntegral } from "../../model/types.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { CONVERTERS, needsConversion, storedNumber } from "./conversion.js";
import { nearWhole } from "./precise.js";

/** Makes the result of INTEGER or LONG arithmetic overflow or wrap, where the program could tell. */
export function inOwnType(
  cx: Context,
  expression: Expression,
  lowered: Ts.Expression,
  rangeOf: () => Range,
): Ts.Expression {
  const { type } = expression;
  const { compiled, unchecked } = cx.options;
  if (
    !isIntegral(type) ||
    !(compiled || (cx.isStrict && !unchecked)) ||
    includes(TYPE_RANGES[type], rangeOf())
  )
    return lowered;
  if (!compiled) {
    cx.risk(expression);
    return cx.call(CONVERTERS[type], lowered);
  }
  if (type === "integer") return cx.call("wrapInt", lowered);
  const isProduct = lowered.kind === "binary" && lowered.operator === "*";
  return isProduct ? ts.math("imul", lowered.left, lowered.right) : cx.call("wrapLong", lowered);
}

/** An operand of a logical operator. */
export const asInteger = (cx: Context, expression: Expression): Ts.Expression =>
  storedNumber(cx, expression, "long");

export function lowerUnary(cx: Context, expression: Unary): Ts.Expression {
  const { operator, operand } = expression;
  if (operator === "NOT") return ts.unary("~", asInteger(cx, operand));
  return inOwnType(cx, expression, ts.unary("-", cx.number(operand)), () =>
    cx.analysis.ranges.unwrapped(expression),
  );
}

function division(cx: Context, expression: Binary): Ts.Expression {
  const [left, right] = [cx.number(expression.left), cx.number(expression.right)];
  if (cx.options.unchecked || excludesZero(cx.rangeOf(expression.right))) return ts.binary(left, "/", right);
  cx.risk(expression);
  return cx.checkedDivision === expression ? ts.binary(left, "/", right) : cx.call("divide", left, right);
}

function integerDivision(cx: Context, expression: Binary): Ts.Expression {
  const { operator, left, right } = expression;
  const [dividend, divisor] = [nearWhole(cx, left), nearWhole(cx, right)];
  // A remainder is small whatever the dividend, so one that would have overflowed may keep its true value.
  const mayCarryOn =
    operator === "MOD" && isIntegral(left.type) && magnitude(cx.rangeOf(left)) <= Number.MAX_SAFE_INTEGER;
  const areWhole = (mayCarryOn || !needsConversion(cx, left, "long")) && !needsConversion(cx, right, "long");
  const isDivisible = cx.options.unchecked || excludesZero(cx.analysis.ranges.asLong(right));
  if (areWhole && isDivisible) {
    // A shift keeps the engine in integers, which made a blur a third faster.
    const shift = operator === "MOD" || right.kind !== "number" ? 0 : Math.log2(right.value);
    if (Number.isInteger(shift) && shift > 0 && cx.rangeOf(left).low >= 0)
      return ts.binary(dividend, ">>", ts.number(shift));
    return operator === "MOD"
      ? ts.binary(dividend, "%", divisor)
      : ts.math("trunc", ts.binary(dividend, "/", divisor));
  }
  cx.risk(expression);
  return cx.call(operator === "MOD" ? "mod" : "intDivide", dividend, divisor);
}

const SHIFT_COUNTS = range(0, 30, true);

/** The engine's `**` takes fifty times as long as a product, for any exponent but 2. */
function power(cx: Context, expression: Binary): Ts.Expression {
  const { left, right } = expression;
  const [base, exponent] = [cx.number(left), cx.number(right)];
  const constant = constantNumber(right);
  if (
    left.kind === "number" &&
    left.value === 2 &&
    constant === undefined &&
    includes(SHIFT_COUNTS, cx.rangeOf(right))
  )
    return ts.binary(ts.number(1), "<<", exponent);
  // No quotient of SINGLEs is so large that its square or cube leaves the range of a DOUBLE.
  const isSmallPower = expression.type === "single" && (constant === 2 || constant === 3);
  const { low, integral } = cx.rangeOf(right);
  const isLegal = cx.rangeOf(left).low > 0 || (low >= 0 && (integral || cx.rangeOf(left).low >= 0));
  const isSafe =
    isSmallPower || (cx.options.unchecked && isLegal) || magnitude(cx.rangeOf(expression)) < Number.MAX_VALUE;
  const hasProduct = (constant === 3 || constant === 4) && constantNumber(left) === undefined;
  if (isSafe && (cx.options.loose || !hasProduct)) return ts.binary(base, "**", exponent);
  if (!isSafe) cx.risk(expression);
  return cx.call("power", base, exponent);
}

function bitwise(cx: Context, { operator, left, right }: Binary): Ts.Expression {
  const [a, b] = [asInteger(cx, left), asInteger(cx, right)];
  if (operator === "IMP") return ts.binary(ts.unary("~", a), "|", b);
  if (operator === "EQV") return ts.unary("~", ts.binary(a, "^", b));
  return ts.binary(a, operator === "AND" ? "&" : operator === "OR" ? "|" : "^", b);
}

/** Any binary operator on numbers but a comparison. */
export function lowerArithmetic(cx: Context, expression: Binary): Ts.Expression {
  const { operator, left, right } = expression;
  const unwrapped = (): Range => cx.analysis.ranges.unwrapped(expression);
  switch (operator) {
    case "+":
    case "-":
    case "*":
      return inOwnType(cx, expression, ts.binary(cx.number(left), operator, cx.number(right)), unwrapped);
    case "/":
      return division(cx, expression);
    case "\\":
      return inOwnType(cx, expression, integerDivision(cx, expression), unwrapped);
    case "MOD":
      return integerDivision(cx, expression);
    case "^":
      return power(cx, expression);
    default:
      return bitwise(cx, expression);
  }
}
