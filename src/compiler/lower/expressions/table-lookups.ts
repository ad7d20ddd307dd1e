import type { BuiltinCall } from "../../model/expressions.js";
import type { TableLookup, TableShape } from "../../model/tables.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { Scope } from "../names/scope.js";
import { camelCase } from "../names/spelling.js";

export function keysOf({ fields }: Extract<TableShape, { kind: "record" }>): string[] {
  const scope = new Scope();
  return fields.map(({ name }) => scope.claim(camelCase(name)));
}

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
      value = ts.member(value, keysOf(shape)[choice]);
      shape = shape.fields[choice].shape;
    }
  }
  return value;
}
