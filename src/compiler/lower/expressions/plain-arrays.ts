// The code for arrays that are JavaScript's own.
import { type Dimension, dimensionAsked, isDynamic } from "../../analyze/plain-arrays.js";
import { FUNCTIONS } from "../../dialects/qbasic/functions.js";
import type { BuiltinCall, Element, Expression } from "../../model/expressions.js";
import type { Assign, Dim } from "../../model/statements.js";
import type { Bounds, Variable } from "../../model/symbols.js";
import { isFixedString, isNumeric, isRecord, type Type } from "../../model/types.js";
import { someExpression } from "../../model/walk.js";
import { MAX_LIST } from "../../parse/limits.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { holderOf, indexFor, plus, slotOf } from "./locations.js";
import { defaultOf, typedArrayOf, valueTypeText } from "../types.js";

function withLengths(cx: Context, type: Type, [length, ...others]: readonly Ts.Expression[]): Ts.Expression {
  if (others.length === 0 && isNumeric(type)) return ts.construct(ts.id(typedArrayOf(type)), [length]);
  const create =
    others.length > 0
      ? ts.arrow(withLengths(cx, type, others))
      : isRecord(type)
        ? cx.recordHelper(type, "new")
        : ts.arrow(defaultOf(cx, type));
  const size: Ts.Expression = { kind: "object", properties: [{ key: "length", value: length }] };
  return ts.method(ts.id("Array"), "from", [size, create]);
}

const dimensionsOf = (cx: Context, array: Variable): readonly Dimension[] =>
  cx.analysis.plainArrays.get(array)!.dimensions;

function lengthsOf(cx: Context, array: Variable, bounds: readonly Bounds[]): Ts.Expression[] {
  return bounds.map(({ upper }, index) => plus(indexFor(cx, upper, dimensionsOf(cx, array)[index]), 1));
}

/** A blank array. Its subscripts are BASIC's, so one that starts at 1 has an element to spare. */
export function newPlainArray(cx: Context, array: Variable): Ts.Expression {
  const bounds = array.array?.bounds;
  if (bounds) return withLengths(cx, array.type, lengthsOf(cx, array, bounds));
  return isTyped(cx, array) ? withLengths(cx, array.type, [ts.number(0)]) : ts.array([]);
}

const isTyped = (cx: Context, array: Variable): boolean =>
  isNumeric(array.type) && dimensionsOf(cx, array).length === 1;

/** Whether DIM and ERASE assign to the variable. */
export const isReplaced = (cx: Context, variable: Variable): boolean =>
  isDynamic(variable) && cx.analysis.plainArrays.has(variable);

/** The type of a variable that starts as `[]`, which says none. */
export const typeOfEmpty = (cx: Context, variable: Variable): string | undefined =>
  isReplaced(cx, variable) && !isTyped(cx, variable) ? valueTypeText(cx, variable) : undefined;

export function lowerPlainDim(cx: Context, { variable, bounds, method }: Dim): Ts.Statement[] {
  const { plainArrays, effects } = cx.analysis;
  const statements: Ts.Statement[] = [];
  const lengths = lengthsOf(cx, variable, bounds).map((length, index) => {
    const { lower, upper } = bounds[index];
    const isEventful = (bound: Expression): boolean => {
      const { traits, writes } = effects.ofExpression(bound);
      return traits !== 0 || writes !== 0n;
    };
    if (lower && isEventful(lower)) statements.push(ts.statement(cx.number(lower)));
    // The length of a row is asked for once for each row.
    const isOrdered = bounds.length > 1 && bounds.some((other) => isEventful(other.upper));
    return isOrdered && upper.kind !== "number" ? cx.hold("length", length, statements) : length;
  });
  if (method === "dim" && plainArrays.get(variable)!.mayBeDimmedTwice) {
    cx.risks.push({});
    statements.push(ts.statement(cx.call("requireErased", holderOf(cx, variable))));
  }
  return [
    ...statements,
    ts.statement(ts.assign(holderOf(cx, variable), withLengths(cx, variable.type, lengths))),
  ];
}

/** ERASE, of arrays in either form. */
export function eraseArrays(cx: Context, arrays: readonly Variable[]): Ts.Statement[] {
  const apart: Ts.Expression[] = [];
  const together: Ts.Expression[] = [];
  for (const array of arrays) {
    const holder = holderOf(cx, array);
    if (isReplaced(cx, array)) apart.push(ts.assign(holder, newPlainArray(cx, array)));
    else if (isFixedString(array.type) && cx.analysis.plainArrays.has(array))
      apart.push(ts.method(holder, "fill", [defaultOf(cx, array.type)]));
    else together.push(holder);
  }
  const calls = Array.from({ length: Math.ceil(together.length / MAX_LIST) }, (_, part) =>
    ts.call(cx.file.runtime("erase"), together.slice(part * MAX_LIST, (part + 1) * MAX_LIST)),
  );
  return [...apart, ...calls].map(ts.statement);
}

/** LBOUND or UBOUND, if the array is plain. */
export function plainBound(cx: Context, use: BuiltinCall, array: Expression): Ts.Expression | undefined {
  if (array.kind !== "wholeArray" || !cx.analysis.plainArrays.has(array.variable)) return undefined;
  const depth = dimensionAsked(use);
  const { lower, offset } = dimensionsOf(cx, array.variable)[depth];
  if (use.builtin === FUNCTIONS.LBOUND) return ts.number(lower!);
  let row = holderOf(cx, array.variable);
  for (let level = 0; level < depth; level++) row = ts.index(row, ts.number(0));
  return plus(ts.member(row, "length"), -1 - offset);
}

/** A plain array as GET, PUT and PALETTE USING take it. */
export function plainImage(
  cx: Context,
  image: Element | Extract<Expression, { kind: "wholeArray" }>,
): Ts.Expression {
  const holder = holderOf(cx, image.variable);
  const [{ lower, offset }] = dimensionsOf(cx, image.variable);
  const start = image.kind === "element" ? slotOf(cx, image).subscripts[0] : ts.number(lower! + offset);
  return start.kind === "number" && start.text === "0" ? holder : cx.call("startingAt", holder, start);
}

/** These give strings that share no memory with others, and may be long. */
const MAKE_STRINGS = new Set([FUNCTIONS.UCASE$, FUNCTIONS.LCASE$, FUNCTIONS.STRING$, FUNCTIONS.SPACE$]);
const SHORT_STRING = 255;

/** A short loop that stores long strings could fill the memory before the host has a look. */
export function mayFillMemory(cx: Context, { target, value }: Assign): boolean {
  if (target.kind !== "element" || target.type !== "string" || !cx.analysis.plainArrays.has(target.variable))
    return false;
  const mayBeLong = (part: Expression): boolean =>
    part.kind === "builtin" &&
    MAKE_STRINGS.has(part.builtin) &&
    !(isNumeric(part.args[0]!.type) && cx.rangeOf(part.args[0]!).high <= SHORT_STRING);
  return cx.enclosures.some(({ kind }) => kind === "loop") && someExpression(value, mayBeLong);
}
