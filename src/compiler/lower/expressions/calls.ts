import type { CallSite } from "../../model/accesses.js";
import type { FunctionCall } from "../../model/expressions.js";
import type { Routine } from "../../model/program.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { type Argument, lowerArgument } from "./arguments.js";

export interface LoweredCall {
  readonly before: Ts.Statement[];
  readonly call: Ts.Expression;
  readonly args: readonly Argument[];
  /** BASIC copies the first argument back last. */
  readonly after: Ts.Statement[];
}

function calleeOf(cx: Context, routine: Routine): Ts.Expression {
  const { inventory, files, missingFile } = cx.program;
  const module = inventory.moduleOf.get(routine);
  return ts.id(cx.file.use((module && files.get(module)) ?? missingFile, cx.names.of(routine)));
}

export function lowerCall(cx: Context, site: CallSite): LoweredCall {
  const { routine } = site;
  const hasEffects: boolean[] = [];
  const args = site.args.map((argument, index) => {
    const { effects } = cx;
    const lowered = lowerArgument(cx, site, argument, index);
    hasEffects.push(cx.effects > effects);
    return lowered;
  });
  const before: Ts.Statement[] = [];
  const lastPrepared = args.findLastIndex((argument) => argument.before.length > 0);
  const after: Ts.Statement[] = [];
  const values: Ts.Expression[] = [];
  args.forEach((argument, index) => {
    for (const statement of argument.before) before.push(statement);
    if (argument.after) after.unshift(argument.after);
    if (cx.analysis.passing.isResultOnly(routine.parameters[index], routine)) return;
    const isHeld = hasEffects[index] && index < lastPrepared;
    values.push(isHeld ? cx.hold("argument", argument.value, before) : argument.value);
  });
  cx.effects++;
  // A procedure deals with its own errors, unless its module has no handler. A DEF FN fails as part of its caller.
  const home = cx.program.inventory.moduleOf.get(routine) ?? cx.module;
  if (routine.kind === "def" || (home !== cx.module && cx.analysis.census.handlers.size > 0)) cx.risk();
  const call = ts.call(calleeOf(cx, routine), values);
  return { before, call: cx.analysis.waiting.isAsyncRoutine(routine) ? cx.await(call) : call, args, after };
}

/** A value that needs statements before it gets a function of its own to hold them. */
export function inOwnFunction(
  cx: Context,
  lower: (statements: Ts.Statement[]) => Ts.Expression,
): Ts.Expression {
  const { awaits } = cx;
  const statements: Ts.Statement[] = [];
  const value = lower(statements);
  if (statements.length === 0) return value;
  const waits = cx.awaits > awaits;
  const whole = ts.call(ts.arrow([...statements, ts.returns(value)], waits));
  return waits ? cx.await(whole) : whole;
}

export function lowerFunctionCall(cx: Context, site: FunctionCall): Ts.Expression {
  return inOwnFunction(cx, (statements) => {
    const { before, call, after } = lowerCall(cx, site);
    if (before.length + after.length === 0) return call;
    statements.push(...before);
    const result = cx.hold("value", call, statements);
    statements.push(...after);
    return result;
  });
}
