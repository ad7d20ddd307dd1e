import type { BuiltinCall } from "../../model/expressions.js";
import type { TableLookup } from "../../model/tables.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";

export function lowerLookup(
  cx: Context,
  { table, fields }: TableLookup,
  { args }: BuiltinCall,
): Ts.Expression {
  const [indices, choices] = [args.values(), fields.values()];
  let value = ts.id(cx.names.of(table));
  for (let { shape } = table; shape.kind !== "item";) {
    if (shape.kind === "list") {
      value = ts.index(value, cx.number(indices.next().value!));
      shape = shape.of;
    } else {
      const choice = choices.next().value!;
      value = ts.member(value, cx.names.keysOf(shape)[choice]);
      shape = shape.fields[choice].shape;
    }
  }
  return value;
}
