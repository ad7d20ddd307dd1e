import { plainBound } from "./plain-arrays.js";
import type { BuiltinUse } from "../../model/accesses.js";
import { constantNumber } from "../../model/constant-value.js";
import { includes, magnitude, range } from "../../analyze/range.js";
import type { Builtin } from "../../dialects/builtin.js";
import { FUNCTIONS } from "../../dialects/qbasic/functions.js";
import {
  type BuiltinCall,
  type Expression,
  isLocation,
  type Location,
  rootOf,
} from "../../model/expressions.js";
import { sameExpression } from "../../model/same-expression.js";
import { isTableLookup } from "../../model/tables.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { inOwnType } from "./arithmetic.js";
import { inMemory, lowerArguments, printable, printedType } from "./builtin-arguments.js";
import { noteBuiltin } from "./builtin-risks.js";
import { beforeConversion, storedNumber } from "./conversion.js";
import { refTo } from "./locations.js";
import { lowerLookup } from "./table-lookups.js";

/** The call that a built-in's description stands for, with other arguments or by another name if given. */
export function callBuiltin(
  cx: Context,
  use: BuiltinUse & { readonly kind: string },
  args = lowerArguments(cx, use),
  name = use.builtin.runtimeName,
): Ts.Expression {
  noteBuiltin(cx, use, "type" in use ? (use as BuiltinCall) : undefined);
  if (name.startsWith("Math.")) return ts.math(name.slice("Math.".length), ...args);
  const call = ts.call(cx.file.runtime(name), args);
  return use.builtin.traits.waits ? cx.await(call) : call;
}

/** Gives nothing where the plain call will do. */
type Special = (cx: Context, use: BuiltinCall, argument: Expression) => Ts.Expression | undefined;

const unlessWhole: Special = (cx, _, argument) =>
  cx.rangeOf(argument).integral ? cx.number(argument) : undefined;

const byWidth: Special = (cx, use, argument) =>
  argument.type === "integer" ? undefined : callBuiltin(cx, use, undefined, `${use.builtin.runtimeName}Long`);

const readData: Special = (cx, use) => {
  noteBuiltin(cx, use, use);
  const args = use.type === "single" ? [] : lowerArguments(cx, use);
  return ts.method(cx.file.data(), use.builtin.runtimeName, args);
};

const offsetIn = (location: Location): number =>
  location.kind === "field" ? offsetIn(location.record) + location.field.offset : 0;

/** A field has its address within its record's. */
const addressOfField: Special = (cx, use, field) => {
  if (field.kind !== "field") return undefined;
  const base = callBuiltin(cx, use, inMemory(cx, rootOf(field)));
  const offset = use.builtin === FUNCTIONS.VARPTR ? offsetIn(field) : 0;
  return offset === 0 ? base : cx.call("wrapInt", ts.binary(base, "+", ts.number(offset)));
};

const ontoItself: Special = (cx, use, text) =>
  text.type === "string" && sameExpression(text, use.args[2]!)
    ? callBuiltin(cx, use, lowerArguments(cx, use).toSpliced(2, 1), "overwriteWithItself")
    : undefined;

const SPECIALS = new Map<Builtin, Special>([
  [FUNCTIONS.LEN, (cx, _, text) => ts.member(cx.text(text), "length")],
  [FUNCTIONS.LBOUND, plainBound],
  [FUNCTIONS.UBOUND, plainBound],
  [FUNCTIONS.INT, unlessWhole],
  [FUNCTIONS.FIX, unlessWhole],
  [FUNCTIONS.CINT, (cx, _, value) => storedNumber(cx, value, "integer")],
  [
    FUNCTIONS.MKI$,
    (cx, use, value) =>
      cx.options.compiled ? callBuiltin(cx, use, [beforeConversion(cx, value, "integer")]) : undefined,
  ],
  [FUNCTIONS["MID$/assign"], ontoItself],
  [FUNCTIONS.CLNG, (cx, _, value) => storedNumber(cx, value, "long")],
  // These two change only the type: a SINGLE is rounded where it is stored or printed.
  [FUNCTIONS.CSNG, (cx, _, value) => cx.number(value)],
  [FUNCTIONS.CDBL, (cx, _, value) => cx.number(value)],
  [
    FUNCTIONS.ABS,
    (cx, use, value) =>
      inOwnType(cx, use, callBuiltin(cx, use), () => range(0, magnitude(cx.rangeOf(value)), true)),
  ],
  [
    FUNCTIONS.RND,
    (cx, use, mode) => ((constantNumber(mode) ?? 0) > 0 ? callBuiltin(cx, use, []) : undefined),
  ],
  [
    FUNCTIONS["ON/index"],
    (cx, _, index) => (includes(range(0, 255, true), cx.rangeOf(index)) ? cx.number(index) : undefined),
  ],
  [
    FUNCTIONS.STR$,
    (cx, use, value) => {
      const type = printedType(cx, value);
      return callBuiltin(
        cx,
        use,
        [printable(cx, value)],
        type && (type === "long" ? "strLong" : "strDouble"),
      );
    },
  ],
  [FUNCTIONS.VARPTR, addressOfField],
  [FUNCTIONS.VARSEG, addressOfField],
  [FUNCTIONS.HEX$, byWidth],
  [FUNCTIONS.OCT$, byWidth],
  [FUNCTIONS["READ/number"], readData],
  [FUNCTIONS["READ/string"], readData],
  [
    FUNCTIONS.SADD,
    (cx, use, text) =>
      callBuiltin(cx, use, [isLocation(text) ? refTo(cx, text) : cx.call("ref", cx.text(text))]),
  ],
]);

export function lowerBuiltinCall(cx: Context, use: BuiltinCall): Ts.Expression {
  if (isTableLookup(use.builtin)) return lowerLookup(cx, use.builtin, use);
  return SPECIALS.get(use.builtin)?.(cx, use, use.args[0]!) ?? callBuiltin(cx, use);
}
