// Branches that only choose between two short values: `x = test ? a : b`.
import type { Expression } from "../../model/expressions.js";
import { isElseIf, type Steps } from "../../model/steps.js";
import type { Variable } from "../../model/symbols.js";
import { eachStep } from "../rewrite.js";

const isShort = (value: Expression): boolean =>
  value.kind === "unary"
    ? isShort(value.operand)
    : ["variable", "constant", "number", "string"].includes(value.kind);

/** The number or string to which a branch gives a short value, if that is all it does. */
function assignedBy([only, other]: Steps): Variable | undefined {
  if (other || only?.kind !== "assign" || only.inPlace || only.trailing !== undefined) return undefined;
  const { target, value } = only;
  return target.kind === "variable" && typeof target.type === "string" && isShort(value)
    ? target.variable
    : undefined;
}

export const conditionalAssignments = eachStep((step, { parent }) => {
  if (step.kind !== "if" || isElseIf(step, parent)) return undefined;
  const variable = assignedBy(step.consequent);
  return variable && variable === assignedBy(step.otherwise) ? { ...step, choosesValue: true } : undefined;
});
