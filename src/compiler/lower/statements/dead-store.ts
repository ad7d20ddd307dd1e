import { rootOf } from "../../model/expressions.js";
import type { Assign } from "../../model/statements.js";
import type { TranspileOptions } from "../../transpile-types.js";
import { effectsOf, isSelfAssignment, neverRead, omission } from "../../ts-tree/effects.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { lowerAssign } from "./assignment.js";

export const removesUnused = ({ unused, prove }: TranspileOptions): boolean =>
  unused !== "keep" && prove !== "nothing";

/** An assignment whose value nothing reads keeps only its effects and its errors. */
export function lowerStore(cx: Context, step: Assign): Ts.Statement[] {
  const risks = cx.risks.length;
  const statements = lowerAssign(cx, step);
  if (!removesUnused(cx.options) || !cx.unit) return statements;
  const [only] = statements;
  if (statements.length > 1 || only.kind !== "expression") return statements;
  const { variable } = rootOf(step.target);
  const store = only.expression;
  const cannotFail = cx.risks.length === risks;
  // Assigning a string to itself takes it out of its FIELD.
  if (isSelfAssignment(store) && variable.storage !== "parameter" && !cx.analysis.aliases.isExposed(variable))
    return [omission("No effect", store)];
  if (!cx.analysis.usage.isDeadStore(step, cx.unit)) return statements;
  // An element's subscript is checked by the store itself.
  if (store.kind !== "assign" && store.kind !== "update") return statements;
  const assumptions = { runtime: cx.file.fromRuntime, cannotFail };
  if (effectsOf(store.target, assumptions).length > 0) return statements;

  const effects = store.kind === "assign" ? effectsOf(store.value, assumptions) : [];
  if (effects.length === 0) return [omission("Never read", store)];
  if (cx.analysis.usage.neverRead.has(variable) && !variable.temporary && step.trailing === undefined)
    effects[effects.length - 1].trailing = neverRead(cx.names.of(variable));
  return effects;
}
