import { isScalar } from "../../analyze/placement.js";
import type { Module } from "../../model/program.js";
import { findCodePage } from "../../source/code-page.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import { isCode } from "../../ts-tree/walk.js";
import type { Context, ProgramContext } from "../context.js";
import { variableValue } from "../expressions/locations.js";
import { docOf } from "../remarks.js";
import { contextFor, declareUnit, ownVariables, withDeclarations } from "./functions.js";

const UPPER_HALF = Uint8Array.from({ length: 128 }, (_, index) => 128 + index);

/** What a program tells the machine, and takes over from another program, before it starts. */
function prelude(cx: Context, { common }: Module): Ts.Statement[] {
  const { compiled, codePage, chained } = cx.options;
  const calls: Ts.Expression[] = compiled ? [cx.call("useCompilerRules")] : [];
  const page = codePage === undefined ? undefined : findCodePage(codePage);
  if (page && page !== findCodePage("437"))
    calls.push(cx.call("useCodePage", ts.string(page.decode(UPPER_HALF))));
  for (const [position, variable] of chained ? common.entries() : []) {
    const own = variableValue(cx, variable);
    const inherited = cx.call("inherit", ts.number(position), own);
    calls.push(isScalar(variable) ? ts.assign(own, inherited) : inherited);
  }
  return calls.map(ts.statement);
}

/** Module-level code. Only the first module's ever runs from its start. */
export function declareMain(program: ProgramContext, module: Module): Ts.Statement[] {
  const [entry] = program.inventory.unitsOf(module.main);
  const cx = contextFor(program, entry);
  const isFirst = module === program.analysis.program.modules[0];
  const declarations = [...(isFirst ? prelude(cx, module) : []), ...ownVariables(cx)];
  const body = withDeclarations(declarations, cx.steps(entry.place.body));
  const doc = docOf(entry.place.comments);
  if (isFirst) return [declareUnit(cx, "main", body, "void", { exported: true, doc })];
  if (!body.some(isCode)) return body;
  return [declareUnit(cx, cx.names.of(module.main), body, "void", { doc: [...doc, "Nothing leads here."] })];
}
