import type { Builtin } from "../../dialects/builtin.js";
import type { Expression } from "../../model/expressions.js";
import type { BuiltinStatement } from "../../model/statements.js";
import { someExpression } from "../../model/walk.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { printItem } from "../expressions/builtin-arguments.js";
import { callBuiltin } from "../expressions/builtin-functions.js";

/** The form of a PRINT that leaves the line open. Other statements have none. */
export const inlineFormOf = (builtin: Builtin): Builtin | undefined =>
  builtin.key.endsWith("/inline") ? builtin : builtin.forms.get("inline");

function dependsOnOutput(cx: Context, item: Expression): boolean {
  return someExpression(item, (part) =>
    part.kind === "builtin"
      ? part.builtin.traits.seesOutput
      : part.kind === "call" && cx.analysis.effects.ofRoutine(part.routine).traits !== 0,
  );
}

/** BASIC prints each item before it evaluates the next, so the list is cut wherever that shows. */
export function lowerPrint(cx: Context, step: BuiltinStatement): Ts.Statement[] {
  const inline = inlineFormOf(step.builtin)!;
  const fileCount = inline.parameters.length - 1;
  const { effects } = cx;
  const file = step.args.slice(0, fileCount).map((number) => cx.number(number!));
  const canBeCut = cx.effects === effects;
  const statements: Ts.Statement[] = [];
  let items: Ts.Expression[] = [];
  for (const item of step.args.slice(fileCount)) {
    const risks = cx.risks.length;
    const lowered = printItem(cx, item!);
    if (
      items.length > 0 &&
      canBeCut &&
      ((cx.isStrict && cx.risks.length > risks) || dependsOnOutput(cx, item!))
    ) {
      statements.push(ts.statement(cx.call(inline.runtimeName, ...file, ...items)));
      items = [];
    }
    items.push(lowered);
  }
  statements.push(ts.statement(callBuiltin(cx, step, [...file, ...items])));
  return statements;
}
