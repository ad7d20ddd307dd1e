// Constants stored into one element after another are written as a list: `fillFrom(names, 1, ["rat", "bat", "orc"])`.
import { constantNumber, constantText } from "../../model/constant-value.js";
import type { Element } from "../../model/expressions.js";
import type { Step } from "../../model/places.js";
import type { Assign } from "../../model/statements.js";
import { append } from "../../model/steps.js";
import { isNumeric } from "../../model/types.js";
import { mayFail } from "../may-fail.js";
import type { Rule } from "../rewrite.js";

const FEWEST_STORES = 3;

type Store = Assign & { readonly target: Element };

/** A subscript with a name, or a comment, says more than a place in a list would. */
function asStore(step: Step | undefined): Store | undefined {
  const action = step?.kind === "attempt" ? step.action : step;
  if (action?.kind !== "assign" || action.target.kind !== "element" || action.inPlace) return undefined;
  const { target, value } = action;
  const isConstant = (constantNumber(value) ?? constantText(value)) !== undefined;
  const isNumbered = target.subscripts.every(
    (each) => each.kind === "number" && Number.isInteger(each.value),
  );
  const isBare = (step!.trailing ?? action.trailing) === undefined;
  return isConstant && isNumbered && isBare && typeof target.type === "string"
    ? (action as Store)
    : undefined;
}

function follows({ target: next }: Store, { target: last }: Store): boolean {
  const step = (index: number): number => (index === last.subscripts.length - 1 ? 1 : 0);
  return (
    next.variable === last.variable &&
    next.subscripts.every(
      (each, index) => constantNumber(each) === constantNumber(last.subscripts[index])! + step(index),
    )
  );
}

export const constantStores: Rule = (steps, { analysis, options }) => {
  // The list stands for several lines, so none of them may fail.
  const isSafe = ({ target, value }: Store): boolean =>
    ((options.unchecked && !options.compiled) || analysis.bounds.of(target) === "whole") &&
    !(isNumeric(target.type) && mayFail(analysis, value, target.type));
  const result: Step[] = [];
  for (let start = 0; start < steps.length;) {
    const run: Store[] = [];
    for (let store; (store = asStore(steps[start + run.length])); run.push(store))
      if ((run.length > 0 && !follows(store, run.at(-1)!)) || !isSafe(store)) break;
    const end = start + Math.max(1, run.length);
    if (run.length < FEWEST_STORES) append(result, steps.slice(start, end));
    else result.push({ kind: "sequence", span: run[0].span, steps: run, fillsRow: true });
    start = end;
  }
  return result.length < steps.length ? result : steps;
};
