import type { CallSite } from "../../model/accesses.js";
import { isCopiedArgument } from "../../analyze/aliases.js";
import { type Expression, isLocation, type Location, rootOf } from "../../model/expressions.js";
import type { Variable } from "../../model/symbols.js";
import { isFixedString, isRecord } from "../../model/types.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { defaultOf } from "../types.js";
import { fitted, stored } from "./conversion.js";
import { flagValue, isFlag } from "./flags.js";
import { holderOf, pinnedSlot, read, readLocation, refTo, type Slot, write } from "./locations.js";

/** How one argument gets into a procedure, and back. */
export interface Argument {
  readonly value: Ts.Expression;
  /** What must run first. */
  readonly before: Ts.Statement[];
  /** Copies it back afterwards. */
  readonly after?: Ts.Statement;
  /** Where the value that the procedure returns for it goes. */
  readonly receiver?: Slot;
}

/** A value that the caller does not want back, as the parameter takes it. */
function passed(cx: Context, parameter: Variable, value: Ts.Expression): Ts.Expression {
  const { passing } = cx.analysis;
  return passing.modeOf(parameter) === "ref" && !passing.takesValuesToo(parameter)
    ? cx.call("ref", value)
    : value;
}

/** Evaluates an element's subscripts once, if the call could change them. */
function pinned(cx: Context, site: CallSite, location: Location, before: Ts.Statement[]): Slot {
  const { effects } = cx.analysis;
  const changes = "type" in site ? effects.ofExpression(site) : effects.ofSteps([site]);
  return pinnedSlot(cx, location, changes, before);
}

/** BASIC's own way with an element or a fixed-length string: a copy goes in, and is copied back. */
function copiedBothWays(cx: Context, site: CallSite, location: Location, asRef: boolean): Argument {
  const before: Ts.Statement[] = [];
  const slot = pinned(cx, site, location, before);
  const { type } = location;
  const current = read(cx, slot);
  const copy = cx.hold(
    "copy",
    isRecord(type) ? defaultOf(cx, type) : asRef ? cx.call("ref", current) : current,
    before,
  );
  if (isRecord(type)) before.push(ts.statement(ts.call(cx.recordHelper(type, "copy"), [copy, current])));
  const result = asRef ? fitted(cx, ts.member(copy, "value"), type) : copy;
  return { value: copy, before, after: ts.statement(write(cx, slot, result)) };
}

function byReference(cx: Context, site: CallSite, index: number, location: Location): Argument {
  const { passing, aliases } = cx.analysis;
  const parameter = site.routine.parameters[index];
  const mode = passing.modeOf(parameter);
  const { variable } = rootOf(location);
  const matters = passing.changeMatters(site, index, location);
  const before: Ts.Statement[] = [];
  if (mode === "returned" && (matters || isCopiedArgument(location))) {
    const receiver = pinned(cx, site, location, before);
    return { value: read(cx, receiver), before, receiver };
  }
  if (isCopiedArgument(location)) {
    const needsOwnCopy =
      mode === "ref" && matters && (isFixedString(location.type) || aliases.addresses.taken.has(parameter));
    const hasRef = (at: number): boolean => passing.boxed.has(site.routine.parameters[at]);
    if (needsOwnCopy || aliases.interferes(site, index, location, hasRef))
      return copiedBothWays(cx, site, location, mode === "ref");
  }
  if (mode !== "ref") return { value: readLocation(cx, location), before };
  const isShared = isCopiedArgument(location)
    ? matters
    : location.kind === "field" || passing.boxed.has(variable);
  return {
    value: isShared ? refTo(cx, location) : passed(cx, parameter, readLocation(cx, location)),
    before,
  };
}

export function lowerArgument(cx: Context, site: CallSite, argument: Expression, index: number): Argument {
  if (argument.kind === "wholeArray") return { value: holderOf(cx, argument.variable), before: [] };
  const parameter = site.routine.parameters[index];
  if (isLocation(argument) && !parameter.byValue) return byReference(cx, site, index, argument);
  if (isFlag(cx, parameter)) return { value: flagValue(cx, argument), before: [] };
  return { value: passed(cx, parameter, stored(cx, argument, parameter.type)), before: [] };
}
