import type { Variable } from "../model/symbols.js";
import { isFixedString, isNumeric, isRecord, type NumericType, type Type } from "../model/types.js";
import * as ts from "../ts-tree/builders.js";
import type * as Ts from "../ts-tree/nodes.js";
import type { Context } from "./context.js";

const ARRAY_CLASSES = {
  integer: "IntegerArray",
  long: "LongArray",
  single: "SingleArray",
  double: "DoubleArray",
  string: "StringArray",
} as const;

export function arrayClassOf(element: Type): string {
  if (typeof element === "string") return ARRAY_CLASSES[element];
  return isRecord(element) ? "RecordArray" : "FixedStringArray";
}

const TYPED_ARRAYS = {
  integer: "Int16Array",
  long: "Int32Array",
  single: "Float32Array",
  double: "Float64Array",
} as const;

export const typedArrayOf = (element: NumericType): string => TYPED_ARRAYS[element];

export function typeText(cx: Context, type: Type): string {
  if (isRecord(type)) return cx.file.use(cx.program.commonFile, cx.names.of(type), true);
  return isNumeric(type) ? "number" : "string";
}

/** The type of what a variable holds, leaving aside any Ref around it. */
export function valueTypeText(cx: Context, variable: Variable): string {
  const { type, array } = variable;
  if (!array) return cx.analysis.flags.has(variable) ? "boolean" : typeText(cx, type);
  const rank = cx.analysis.plainArrays.get(variable)?.dimensions.length;
  if (rank) return (isNumeric(type) ? typedArrayOf(type) : `${typeText(cx, type)}[]`) + "[]".repeat(rank - 1);
  return cx.file.runtimeType(arrayClassOf(type)) + (isRecord(type) ? `<${typeText(cx, type)}>` : "");
}

/** The type of the variable itself, as another function is handed it. */
export function holderTypeText(cx: Context, variable: Variable): string {
  const type = valueTypeText(cx, variable);
  return cx.analysis.passing.boxed.has(variable) ? `${cx.file.runtimeType("Ref")}<${type}>` : type;
}

export function defaultOf(cx: Context, type: Type): Ts.Expression {
  if (isRecord(type)) return ts.call(cx.recordHelper(type, "new"));
  if (isFixedString(type)) return cx.call("nulls", ts.number(type.length));
  return type === "string" ? ts.string("") : ts.number(0);
}

/** How the runtime is told which bytes a value has. */
export function layoutOf(cx: Context, type: Type): Ts.Expression {
  if (typeof type === "string") return ts.string(type);
  return isRecord(type) ? cx.recordHelper(type, "layout") : ts.number(type.length);
}
