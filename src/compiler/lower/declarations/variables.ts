import { isScalar, type Constant, type Variable } from "../../model/symbols.js";
import { isFixedString, isRecord, type Type } from "../../model/types.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { stored } from "../expressions/conversion.js";
import { isReplaced, newPlainArray, typeOfEmpty } from "../expressions/plain-arrays.js";
import { remarksOf } from "../remarks.js";
import { lowerBounds } from "../statements/steps.js";
import { arrayClassOf, defaultOf } from "../types.js";

/** What an array's constructor takes before the bounds. */
function elementArguments(cx: Context, type: Type): Ts.Expression[] {
  if (isRecord(type)) return [cx.recordHelper(type, cx.program.packedTypes.has(type) ? "layout" : "new")];
  return isFixedString(type) ? [ts.number(type.length)] : [];
}

export const blankValueOf = (cx: Context, variable: Variable): Ts.Expression =>
  cx.analysis.flags.has(variable) ? ts.FALSE : defaultOf(cx, variable.type);

export function initialValueOf(cx: Context, variable: Variable): Ts.Expression {
  const { type, array } = variable;
  if (cx.analysis.plainArrays.has(variable)) return newPlainArray(cx, variable);
  if (array) {
    const args = [...elementArguments(cx, type), ...lowerBounds(cx, array.bounds ?? [])];
    return ts.construct(cx.file.runtime(arrayClassOf(type)), args);
  }
  const blank = blankValueOf(cx, variable);
  return cx.analysis.passing.boxed.has(variable) ? cx.call("ref", blank) : blank;
}

/** A variable that several functions declare has its comments with the first. */
export function declareVariable(cx: Context, variable: Variable, hasComments = true): Ts.Declaration {
  const isReassigned = isScalar(variable)
    ? !cx.analysis.passing.boxed.has(variable)
    : isReplaced(cx, variable);
  const declarator = {
    name: cx.names.of(variable),
    type: typeOfEmpty(cx, variable),
    value: initialValueOf(cx, variable),
  };
  const { leading, trailing } = remarksOf(hasComments ? variable.comments : undefined);
  const isBlank =
    isReassigned && cx.unit && !variable.temporary && cx.analysis.usage.neverAssigned.has(variable);
  const rest = {
    span: variable.span,
    leading,
    trailing: trailing ?? (isBlank ? "Never assigned." : undefined),
    movable: cx.unit !== undefined,
  };
  return ts.declaration(isReassigned ? "let" : "const", declarator, rest);
}

export function declareConstant(cx: Context, constant: Constant): Ts.Declaration {
  const { expression, type, span, comments } = constant;
  return ts.constant(cx.names.of(constant), stored(cx, expression, type), { span, ...remarksOf(comments) });
}
