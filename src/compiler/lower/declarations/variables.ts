import { isScalar, type Bounds, type Constant, type Variable } from "../../model/symbols.js";
import { isFixedString, isNumeric, isRecord, type Type } from "../../model/types.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { stored } from "../expressions/conversion.js";
import { remarksOf } from "../remarks.js";
import { lowerBounds } from "../statements/steps.js";
import { arrayClassOf, defaultOf, typedArrayOf } from "../types.js";

/** What an array's constructor takes before the bounds. */
function elementArguments(cx: Context, type: Type): Ts.Expression[] {
  if (isRecord(type)) return [cx.recordHelper(type, cx.program.packedTypes.has(type) ? "layout" : "new")];
  return isFixedString(type) ? [ts.number(type.length)] : [];
}

/** Its subscripts are BASIC's, so one that starts at 1 has an element to spare. */
function plainArray(cx: Context, type: Type, [{ upper }, ...others]: readonly Bounds[]): Ts.Expression {
  const length =
    upper.kind === "number" ? ts.number(upper.value + 1) : ts.binary(cx.number(upper), "+", ts.number(1));
  if (others.length === 0 && isNumeric(type)) return ts.construct(ts.id(typedArrayOf(type)), [length]);
  const create =
    others.length === 0 && isRecord(type)
      ? cx.recordHelper(type, "new")
      : ts.arrow(plainArray(cx, type, others));
  return ts.method(ts.id("Array"), "from", [
    { kind: "object", properties: [{ key: "length", value: length }] },
    create,
  ]);
}

export const blankValueOf = (cx: Context, variable: Variable): Ts.Expression =>
  cx.analysis.flags.has(variable) ? ts.FALSE : defaultOf(cx, variable.type);

export function initialValueOf(cx: Context, variable: Variable): Ts.Expression {
  const { type, array } = variable;
  if (array?.bounds && cx.analysis.plainArrays.has(variable)) return plainArray(cx, type, array.bounds);
  if (array) {
    const args = [...elementArguments(cx, type), ...lowerBounds(cx, array.bounds ?? [])];
    return ts.construct(cx.file.runtime(arrayClassOf(type)), args);
  }
  const blank = blankValueOf(cx, variable);
  return cx.analysis.passing.boxed.has(variable) ? cx.call("ref", blank) : blank;
}

/** A variable that several functions declare has its comments with the first. */
export function declareVariable(cx: Context, variable: Variable, hasComments = true): Ts.Declaration {
  const isReassigned = isScalar(variable) && !cx.analysis.passing.boxed.has(variable);
  const declarator = { name: cx.names.of(variable), value: initialValueOf(cx, variable) };
  const { leading, trailing } = remarksOf(hasComments ? variable.comments : undefined);
  const rest = { span: variable.span, leading, trailing, movable: cx.unit !== undefined };
  return ts.declaration(isReassigned ? "let" : "const", declarator, rest);
}

export function declareConstant(cx: Context, constant: Constant): Ts.Declaration {
  const { expression, type, span, comments } = constant;
  return ts.constant(cx.names.of(constant), stored(cx, expression, type), { span, ...remarksOf(comments) });
}
