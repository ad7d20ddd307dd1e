import { plainImage } from "./plain-arrays.js";
import type { BuiltinUse } from "../../model/accesses.js";
import { magnitude, TYPE_RANGES } from "../../analyze/range.js";
import type { Parameter } from "../../dialects/builtin.js";
import { type Expression, isLocation, type Location } from "../../model/expressions.js";
import { isIntegral, isNumeric, isRecord } from "../../model/types.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { layoutOf } from "../types.js";
import { storedNumber } from "./conversion.js";
import { address, roughNumber } from "./literals.js";
import { readLocation, refTo, sliceFrom } from "./locations.js";
import { nearWhole } from "./precise.js";

/** Whole numbers below this print alike in every type. */
const PLAIN_DIGITS = 1e7;
/** The type that a number has to be printed as, unless printing it as a SINGLE comes to the same. */
export function printedType(cx: Context, expression: Expression): "long" | "double" | undefined {
  const { type } = expression;
  if (type !== "long" && type !== "double") return undefined;
  const range = cx.rangeOf(expression);
  return range.integral && magnitude(range) < PLAIN_DIGITS ? undefined : type;
}

/** A result that has overflowed may be shown only if all of its digits can be. */
export function printable(cx: Context, value: Expression): Ts.Expression {
  const { type } = value;
  const most = type === "integer" ? PLAIN_DIGITS : Number.MAX_SAFE_INTEGER;
  return isIntegral(type) && magnitude(cx.rangeOf(value)) >= most
    ? storedNumber(cx, value, type)
    : cx.number(value);
}

/** PRINT USING shows a DOUBLE by the letter of its exponent. */
export function printItem(cx: Context, item: Expression, isFormatted = false): Ts.Expression {
  if (item.kind === "word") return cx.file.runtime("ZONE");
  if (!isNumeric(item.type)) return cx.value(item);
  // PRINT rounds a SINGLE itself, but under a handler the statement has to be known to fail.
  if (item.type === "single" && cx.isStrict && magnitude(cx.rangeOf(item)) > TYPE_RANGES.single.high)
    return storedNumber(cx, item, "single");
  const type = isFormatted && item.type === "double" ? item.type : printedType(cx, item);
  const value = item.type === "single" && !isFormatted ? roughNumber(cx, item) : printable(cx, item);
  return type ? cx.call(type === "long" ? "asLong" : "asDouble", value) : value;
}

/** How the runtime reaches a variable in memory: a slice of an array, or a Ref or record with its layout. */
export function inMemory(cx: Context, location: Location): Ts.Expression[] {
  if (location.kind === "element") return [sliceFrom(cx, location)];
  const holder = isRecord(location.type) ? readLocation(cx, location) : refTo(cx, location);
  return [holder, layoutOf(cx, location.type)];
}

function lowerArgument(
  cx: Context,
  { builtin }: BuiltinUse,
  { kind, role, isReal }: Parameter,
  argument: Expression,
): Ts.Expression {
  if (argument.kind === "layout") return layoutOf(cx, argument.type);
  if (kind === "item") return printItem(cx, argument, builtin.result !== undefined);
  if (argument.kind === "word") return kind === "flag" ? ts.TRUE : ts.string(argument.word);
  const isArray = kind === "array" && (argument.kind === "element" || argument.kind === "wholeArray");
  if (isArray && cx.analysis.plainArrays.has(argument.variable)) return plainImage(cx, argument);
  if (kind === "array" && argument.kind === "element") return sliceFrom(cx, argument);
  if (kind !== "number") return cx.value(argument);
  if (role === "address") return address(cx, argument);
  if (!isReal && cx.analysis.precision.needsAllBits(argument)) return nearWhole(cx, argument);
  // Coordinates, angles and durations end up far coarser than a SINGLE.
  return builtin.traits.draws || builtin.traits.waits ? roughNumber(cx, argument) : cx.number(argument);
}

/** Where arguments start to go by name: at the first that may be left out, if one is left out before one that is given. */
function firstNamed({ builtin: { parameters }, args }: BuiltinUse): number {
  const gap = args.findIndex((argument, index) => !argument && parameters[index]?.form === "optional");
  if (gap < 0 || !args.slice(gap).some(Boolean)) return Infinity;
  // The corners of VIEW come all together or not at all.
  return parameters.findIndex(({ form, isReal }) => form === "optional" && !isReal);
}

/** The arguments of a runtime call. Options, and whatever else goes by name, come last in one object. */
export function lowerArguments(cx: Context, use: BuiltinUse): Ts.Expression[] {
  const { parameters } = use.builtin;
  const lowered: Ts.Expression[] = [];
  const options: Ts.Property[] = [];
  const named = firstNamed(use);
  use.args.forEach((argument, index) => {
    const parameter = parameters[Math.min(index, parameters.length - 1)];
    if (!argument) {
      if (parameter && parameter.form !== "option" && index < named) lowered.push(ts.UNDEFINED);
    } else if (parameter.kind === "location" && isLocation(argument)) {
      lowered.push(...inMemory(cx, argument));
    } else if (parameter.form === "option" || index >= named) {
      options.push({ key: parameter.name, value: lowerArgument(cx, use, parameter, argument) });
    } else {
      lowered.push(lowerArgument(cx, use, parameter, argument));
    }
  });
  if (options.length > 0) lowered.push({ kind: "object", properties: options });
  while (lowered.at(-1) === ts.UNDEFINED) lowered.pop();
  return lowered;
}
