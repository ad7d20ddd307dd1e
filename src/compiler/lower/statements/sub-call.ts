import type { SubCall } from "../../model/statements.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { lowerCall } from "../expressions/calls.js";
import { read, type Slot } from "../expressions/locations.js";
import { capitalised } from "../names/spelling.js";
import { canDestructure, receive } from "./assignment.js";

interface Returned {
  readonly name: string;
  /** Absent if the caller has no use for it. */
  readonly receiver: Slot | undefined;
}

/** Puts the values that a SUB returns for its parameters back into the arguments. */
export function receiveAll(cx: Context, call: Ts.Expression, returned: readonly Returned[]): Ts.Statement[] {
  const slots = returned.map(({ receiver }) => receiver).filter((receiver) => receiver !== undefined);
  if (slots.length === 0) return [ts.statement(call)];
  if (returned.length === 1) return [receive(cx, slots[0], call)];
  const used = returned.slice(0, returned.findLastIndex(({ receiver }) => receiver) + 1);
  if (slots.length === 1) return [receive(cx, slots[0], ts.index(call, ts.number(used.length - 1)))];
  if (canDestructure(slots)) {
    const targets = used.map(({ receiver }) => (receiver ? read(cx, receiver) : ts.id("")));
    return [ts.statement(ts.assign(ts.array(targets), call))];
  }
  const names = used.map(({ name, receiver }) => (receiver ? cx.temporary(`new${capitalised(name)}`) : ""));
  const stores = used.flatMap(({ receiver }, index) =>
    receiver ? receive(cx, receiver, ts.id(names[index])) : [],
  );
  // BASIC copies the first argument back last.
  return [ts.constant(names, call), ...stores.reverse()];
}

export function lowerSubCall(cx: Context, step: SubCall): Ts.Statement[] {
  const { before, call, args, after } = lowerCall(cx, step);
  const returned: Returned[] = [];
  step.routine.parameters.forEach((parameter, index) => {
    if (cx.analysis.passing.modeOf(parameter) === "returned")
      returned.push({ name: cx.names.of(parameter), receiver: args[index].receiver });
  });
  return [...before, ...receiveAll(cx, call, returned), ...after];
}
