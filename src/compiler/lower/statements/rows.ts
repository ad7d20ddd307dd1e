import type { Assign, Sequence } from "../../model/statements.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { holderOf, isAssignable, slotOf } from "../expressions/locations.js";
import { valueFor } from "./assignment.js";

/** Stores into one element after another, as a list. */
export function lowerRow(cx: Context, { steps }: Sequence): Ts.Statement[] {
  const stores = steps.filter((step): step is Assign => step.kind === "assign");
  const target = stores[0]?.target;
  if (stores.length < steps.length || target?.kind !== "element") return cx.steps(steps);
  const values = ts.array(stores.map((store) => valueFor(cx, store.target, store.value)));
  const array = holderOf(cx, target.variable);
  const { subscripts } = slotOf(cx, target);
  const [row, start] = isAssignable(cx, target)
    ? [subscripts.slice(0, -1).reduce(ts.index, array), subscripts.at(-1)!]
    : [array, subscripts.length === 1 ? subscripts[0] : ts.array(subscripts)];
  return [ts.statement(cx.call("fillFrom", row, start, values))];
}
