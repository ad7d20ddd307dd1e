import { isScalar } from "../../model/symbols.js";
import type { Module } from "../../model/program.js";
import { dosCodePageFor, findCodePage, glyphsOf } from "../../source/code-page.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import { isCode } from "../../ts-tree/walk.js";
import type { Context, ProgramContext } from "../context.js";
import { variableValue } from "../expressions/locations.js";
import { docOf } from "../remarks.js";
import { contextFor, declareUnit, ownVariables, withDeclarations } from "./functions.js";

/** What a program tells the machine, and takes over from another program, before it starts. */
function prelude(cx: Context, { common }: Module): Ts.Statement[] {
  const { compiled, codePage = "437", chained } = cx.options;
  const calls: Ts.Expression[] = compiled ? [cx.call("useCompilerRules")] : [];
  const page = dosCodePageFor(codePage);
  if (page !== 437 && findCodePage(codePage)) calls.push(cx.call("useCodePage", ts.string(glyphsOf(page))));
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
