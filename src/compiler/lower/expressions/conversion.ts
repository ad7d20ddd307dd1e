import { excludesZero, includes, magnitude, type Range, TYPE_RANGES } from "../../analyze/range.js";
import type { Expression } from "../../model/expressions.js";
import { isFixedString, isIntegral, isNumeric, type NumericType, type Type } from "../../model/types.js";
import { someExpression } from "../../model/walk.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { roughNumber } from "./literals.js";
import { nearWhole } from "./precise.js";

export const CONVERTERS = { integer: "int", long: "long", single: "single", double: "double" } as const;

/** A division whose infinity, after a divisor of zero, would still be an infinity when it is stored. */
function visibleDivision(cx: Context, expression: Expression): Expression | undefined {
  const within = (operand: Expression | undefined): Expression | undefined =>
    operand && visibleDivision(cx, operand);
  if (expression.kind === "unary")
    return expression.operator === "-" ? within(expression.operand) : undefined;
  if (expression.kind === "builtin") {
    const { builtin, args } = expression;
    return builtin.maps === "floor" || builtin.maps === "trunc" || builtin.maps === "abs"
      ? within(args[0])
      : undefined;
  }
  if (expression.kind !== "binary") return undefined;
  const { operator, left, right } = expression;
  if (operator === "+" || operator === "-") return within(left) ?? within(right);
  if (operator !== "*" && operator !== "/") return undefined;
  if (excludesZero(cx.rangeOf(right))) return within(left);
  if (operator === "/") return expression;
  return excludesZero(cx.rangeOf(left)) ? within(right) : undefined;
}

const HUGE = 1e300;

/** Adding what is far smaller than the largest DOUBLE would take longer to overflow than any program runs. */
function canGrowFast(cx: Context, part: Expression): boolean {
  if (part.kind !== "binary") return false;
  const { operator, left, right } = part;
  if (operator !== "+" && operator !== "-") return operator === "*" || operator === "/" || operator === "^";
  return magnitude(cx.rangeOf(right)) > HUGE && magnitude(cx.rangeOf(left)) > HUGE;
}

/** A compiled program makes an INTEGER of a LONG without any check. */
const isCompilersCut = (cx: Context, expression: Expression, type: NumericType): boolean =>
  cx.options.compiled === true && type === "integer" && expression.type === "long";

/** What is left of a conversion in unchecked code. */
export function needsRounding(cx: Context, { integral, single }: Range, type: NumericType): boolean {
  return !integral && (isIntegral(type) || (type === "single" && !single && !cx.options.loose));
}

export function needsConversion(cx: Context, expression: Expression, type: NumericType): boolean {
  const range = cx.rangeOf(expression);
  if (includes(TYPE_RANGES[type], range)) return false;
  if (cx.options.unchecked && !isCompilersCut(cx, expression, type)) return needsRounding(cx, range, type);
  return type !== "double" || cx.isStrict || someExpression(expression, (part) => canGrowFast(cx, part));
}

const losesHighWord = (cx: Context, expression: Expression, type: NumericType): boolean =>
  isCompilersCut(cx, expression, type) && needsConversion(cx, expression, type);

/** A number on its way into something that converts it to this type. */
export function beforeConversion(cx: Context, expression: Expression, type: NumericType): Ts.Expression {
  if (losesHighWord(cx, expression, type)) return cx.call("wrapInt", cx.number(expression));
  const { low, high } = cx.rangeOf(expression);
  if (low < TYPE_RANGES[type].low || high > TYPE_RANGES[type].high) cx.risk(expression, type);
  if (type === "double") return cx.number(expression);
  const outer = cx.checkedDivision;
  cx.checkedDivision = cx.isStrict ? undefined : visibleDivision(cx, expression);
  const isFormula = isIntegral(type) && cx.analysis.precision.needsAllBits(expression);
  const lower = isFormula ? nearWhole : expression.type === "single" ? roughNumber : undefined;
  const lowered = lower ? lower(cx, expression) : cx.number(expression);
  cx.checkedDivision = outer;
  return lowered;
}

export function storedNumber(cx: Context, expression: Expression, type: NumericType): Ts.Expression {
  if (!needsConversion(cx, expression, type)) return cx.number(expression);
  if (losesHighWord(cx, expression, type)) return beforeConversion(cx, expression, type);
  return cx.call(
    cx.options.unchecked && isIntegral(type) ? "round" : CONVERTERS[type],
    beforeConversion(cx, expression, type),
  );
}

/** Pads or cuts a lowered string, if the type asks for that. */
export function fitted(cx: Context, value: Ts.Expression, type: Type): Ts.Expression {
  if (!isFixedString(type) || (value.kind === "string" && value.value.length === type.length)) return value;
  return cx.call("fixed", value, ts.number(type.length));
}

/** A value as a variable of this type holds it. */
export function stored(cx: Context, expression: Expression, type: Type): Ts.Expression {
  if (isNumeric(type)) return storedNumber(cx, expression, type);
  const fits =
    isFixedString(expression.type) && isFixedString(type) && expression.type.length === type.length;
  return fits ? cx.value(expression) : fitted(cx, cx.value(expression), type);
}
