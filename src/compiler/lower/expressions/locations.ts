import type { Dimension } from "../../analyze/plain-arrays.js";
import { type Element, type Expression, type Location, rootOf } from "../../model/expressions.js";
import { sameExpression } from "../../model/same-expression.js";
import type { Variable } from "../../model/symbols.js";
import { isRecord } from "../../model/types.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { nearWhole } from "./precise.js";
import type { Effects } from "../../analyze/effects.js";

/** A location whose subscripts are lowered, so that it can be both read and written. */
export interface Slot {
  readonly location: Location;
  readonly subscripts: readonly Ts.Expression[];
}

const NO_SUBSCRIPTS: readonly Ts.Expression[] = [];

/** What holds a variable: the array, the record, the Ref or the plain value. */
export function holderOf(cx: Context, variable: Variable): Ts.Expression {
  const { names, file, program } = cx;
  const name = names.of(variable);
  if (cx.analysis.homeOf(variable) !== "common") return ts.id(name);
  return ts.member(ts.id(file.use(program.commonFile, names.common)), name);
}

export function variableValue(cx: Context, variable: Variable): Ts.Expression {
  const holder = holderOf(cx, variable);
  return cx.analysis.passing.boxed.has(variable) ? ts.member(holder, "value") : holder;
}

export const aliasOf = (cx: Context, element: Element): string | undefined =>
  cx.aliases.find((alias) => sameExpression(alias.element, element))?.name;

/** The compiler checks no subscript of a static array. */
const isUnchecked = (cx: Context, element: Element): boolean =>
  (cx.options.compiled && element.variable.array?.bounds?.length === element.subscripts.length) ||
  cx.analysis.bounds.of(element) !== "unknown";

/** Whether `=` can store there. The runtime's arrays have `set`, which converts what it is given. */
export const isAssignable = (cx: Context, location: Location): boolean =>
  location.kind !== "element" || cx.analysis.plainArrays.has(location.variable);

/** Adds a whole number, which joins one that the expression ends with. */
export function plus(base: Ts.Expression, amount: number): Ts.Expression {
  if (amount === 0) return base;
  if (base.kind === "number") return ts.number(Number(base.text) + amount);
  if (base.kind === "unary" && base.operator === "-" && base.operand.kind === "number")
    return ts.number(amount - Number(base.operand.text));
  if (
    base.kind === "binary" &&
    (base.operator === "+" || base.operator === "-") &&
    base.right.kind === "number"
  ) {
    const last = Number(base.operator + Number(base.right.text));
    if (Number.isInteger(last)) return plus(base.left, last + amount);
  }
  return ts.binary(base, amount < 0 ? "-" : "+", ts.number(Math.abs(amount)));
}

/** The index that a subscript has in a plain array. */
export function indexFor(cx: Context, subscript: Expression, { offset }: Dimension): Ts.Expression {
  const value = nearWhole(cx, subscript);
  return plus(cx.rangeOf(subscript).integral ? value : cx.call("round", value), offset);
}

export function slotOf(cx: Context, location: Location): Slot {
  const root = rootOf(location);
  if (root.kind === "variable") return { location, subscripts: NO_SUBSCRIPTS };
  const plain = cx.analysis.plainArrays.get(root.variable);
  const subscripts = root.subscripts.map((subscript, index) =>
    plain ? indexFor(cx, subscript, plain.dimensions[index]) : nearWhole(cx, subscript),
  );
  if (!aliasOf(cx, root) && !isUnchecked(cx, root)) cx.risk(root);
  return { location, subscripts };
}

/** A slot that stays the same however often it is used, even after code with these `changes` has run. */
export function pinnedSlot(cx: Context, location: Location, changes: Effects, before: Ts.Statement[]): Slot {
  const slot = slotOf(cx, location);
  const root = rootOf(location);
  if (root.kind === "variable") return slot;
  const changed = cx.analysis.aliases.mayWrite(changes);
  const subscripts = slot.subscripts.map((lowered, index) => {
    const { reads, writes, traits } = cx.analysis.effects.ofExpression(root.subscripts[index]);
    return traits === 0 && writes === 0n && (reads & changed) === 0n
      ? lowered
      : cx.hold("index", lowered, before);
  });
  return { location, subscripts };
}

export function read(cx: Context, { location, subscripts }: Slot): Ts.Expression {
  switch (location.kind) {
    case "variable":
      return variableValue(cx, location.variable);
    case "element": {
      const alias = aliasOf(cx, location);
      if (alias) return ts.id(alias);
      const array = holderOf(cx, location.variable);
      return isAssignable(cx, location)
        ? subscripts.reduce(ts.index, array)
        : ts.method(array, "get", subscripts);
    }
    case "field":
      return ts.member(read(cx, { location: location.record, subscripts }), cx.names.of(location.field));
  }
}

export const readLocation = (cx: Context, location: Location): Ts.Expression =>
  location.kind === "variable" ? variableValue(cx, location.variable) : read(cx, slotOf(cx, location));

/** Stores a value that already fits, or any value where the location is not assignable. */
export function write(cx: Context, slot: Slot, value: Ts.Expression): Ts.Expression {
  const { location, subscripts } = slot;
  if (isRecord(location.type))
    return ts.call(cx.recordHelper(location.type, "copy"), [read(cx, slot), value]);
  if (location.kind !== "element" || isAssignable(cx, location)) return ts.assign(read(cx, slot), value);
  return ts.method(holderOf(cx, location.variable), "set", [...subscripts, value]);
}

/** A Ref to a number or a string. A plain variable has to be boxed for that. */
export function refTo(cx: Context, location: Location): Ts.Expression {
  if (location.kind === "variable") return holderOf(cx, location.variable);
  if (location.kind === "field") {
    return cx.call("fieldRef", readLocation(cx, location.record), ts.string(cx.names.of(location.field)));
  }
  const [array, { subscripts }] = [holderOf(cx, location.variable), slotOf(cx, location)];
  if (isAssignable(cx, location))
    return cx.call("fieldRef", subscripts.slice(0, -1).reduce(ts.index, array), subscripts.at(-1)!);
  return location.type === "string"
    ? ts.method(array, "ref", subscripts)
    : cx.call("elementRef", array, ...subscripts);
}

/** An array from this element on. */
export const sliceFrom = (cx: Context, element: Element): Ts.Expression =>
  ts.method(holderOf(cx, element.variable), "from", slotOf(cx, element).subscripts);
