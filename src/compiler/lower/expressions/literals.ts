import type { ConstantUse, Expression, NumberLiteral } from "../../model/expressions.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";

/** `&HA000` is negative in BASIC, but its digits are what a reader knows it by. */
function unsigned({ value, radix, type }: NumberLiteral): Ts.Expression {
  return ts.number(value >= 0 ? value : type === "integer" ? value & 0xffff : value >>> 0, radix);
}

export function lowerLiteral(cx: Context, literal: NumberLiteral): Ts.Expression {
  const { value, type, radix } = literal;
  if (value < 0 && radix) return cx.call(type === "integer" ? "wrapInt" : "wrapLong", unsigned(literal));
  const isRounded = type === "single" && Math.fround(value) !== value && !cx.options.loose;
  return isRounded ? cx.call("single", ts.number(value)) : ts.number(value, radix);
}

/** A number for something that rounds it to SINGLE or coarser anyway, so a literal can stand as written. */
export function roughNumber(cx: Context, expression: Expression): Ts.Expression {
  if (expression.kind === "number" && !expression.radix) return ts.number(expression.value);
  const isNegative =
    expression.kind === "unary" && expression.operator === "-" && expression.operand.kind === "number";
  return isNegative ? ts.unary("-", roughNumber(cx, expression.operand)) : cx.number(expression);
}

/** A segment, an offset or a port, which may be given with or without a sign. */
export function address(cx: Context, expression: Expression): Ts.Expression {
  return expression.kind === "number" && expression.type === "integer"
    ? unsigned(expression)
    : cx.number(expression);
}

/** A declaration that has moved out of a constant's sight gets its value. */
export function lowerConstant(cx: Context, { constant }: ConstantUse): Ts.Expression {
  if (constant.group) return ts.member(cx.file.runtime(constant.group), constant.name);
  const owner = cx.program.inventory.constantOwners.get(constant);
  if (owner && (owner === cx.module?.main || owner === cx.unit?.routine)) return ts.id(cx.names.of(constant));
  return typeof constant.value === "string" ? ts.string(constant.value) : ts.number(constant.value);
}
