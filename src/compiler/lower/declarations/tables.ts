import { linesOf, type Table, type TableShape } from "../../model/tables.js";
import type { Comments } from "../../model/types.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { remarksOf } from "../remarks.js";

/** The comments of several DATA statements, for one element. */
const gathered = (all: readonly Comments[]): Comments | undefined =>
  all.length > 1 ? { leading: all.flatMap(linesOf) } : all[0];

export function declareTable(cx: Context, table: Table): Ts.Statement {
  const { shape, items, span } = table;
  let next = 0;
  const valueOf = (part: TableShape): Ts.Expression => {
    if (part.kind === "list") return ts.array(Array.from({ length: part.length }, () => valueOf(part.of)));
    if (part.kind === "record") {
      const properties = cx.names.keysOf(part).map((key, index) => ({
        key,
        value: valueOf(part.fields[index].shape),
      }));
      return { kind: "object", properties };
    }
    const { value, radix } = items[next++];
    return typeof value === "string" ? ts.string(value) : ts.number(value, radix);
  };
  const { elements } = valueOf(shape) as Ts.ArrayLiteral;
  const size = items.length / elements.length;
  const commentsIn = (start: number, end: number): Comments[] =>
    items.slice(start, end).flatMap(({ comments }) => comments ?? []);

  // Numbers fill their lines, which leaves no place for a comment among them.
  const isFilled = size === 1 && typeof items[0].value === "number";
  const heading = isFilled
    ? commentsIn(0, items.length).flatMap(linesOf)
    : (items[0].comments?.leading ?? []);
  const remarks = elements.map((_, index) => {
    const all = isFilled ? [] : commentsIn(index * size, (index + 1) * size);
    if (index === 0 && all[0] && all[0] === items[0].comments) all[0] = { ...all[0], leading: [] };
    const comments = gathered(all);
    return comments && linesOf(comments).length > 0 ? remarksOf(comments) : undefined;
  });
  const value: Ts.ArrayLiteral = {
    kind: "array",
    elements,
    remarks: remarks.some(Boolean) ? remarks : undefined,
  };
  return ts.constant(cx.names.of(table), value, { span, ...remarksOf({ leading: heading }) });
}
