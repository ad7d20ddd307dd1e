import { numberIn } from "../../analyze/ranges/data.js";
import { FUNCTIONS } from "../../dialects/qbasic/functions.js";
import type { Module } from "../../model/program.js";
import type { DataItem } from "../../model/symbols.js";
import { linesOf } from "../../model/tables.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { comment, remarksOf } from "../remarks.js";
import { declareTable } from "./tables.js";

interface Reads {
  readonly numbers: boolean;
  readonly strings: boolean;
}

/** An unquoted item is a number or a string according to what READs it, so its spelling is kept where both may. */
function lowerItem(cx: Context, { text, quoted }: DataItem, reads: Reads): Ts.Expression {
  if (quoted) return ts.string(text);
  const plain = Number(text);
  if (Number.isFinite(plain) && String(plain) === text) return ts.number(plain);
  const value = reads.numbers ? numberIn({ text, quoted }) : undefined;
  if (value === undefined) return ts.string(text);
  if (reads.strings || Number.isNaN(value)) return cx.call("bare", ts.string(text));
  return ts.number(value, /^&h/i.test(text) && value >= 0 ? 16 : undefined);
}

function unreadData({ data }: Module): Ts.Statement[] {
  const lines = data.flatMap(({ rows }) =>
    rows.flatMap(({ items, comments }) => [
      ...(comments ? linesOf(comments) : []),
      items.map(({ text, quoted }) => (quoted ? `"${text}"` : text)).join(", "),
    ]),
  );
  return lines.length > 0 ? ["DATA that is never read:", ...lines].map(comment) : [];
}

function declareDataTable(cx: Context, module: Module): Ts.Statement {
  const { used } = cx.analysis.census;
  const reads = { numbers: used.has(FUNCTIONS["READ/number"]), strings: used.has(FUNCTIONS["READ/string"]) };
  const properties = module.data.map((group): Ts.Property => {
    const { rows } = group;
    const elements = rows.map(({ items }) => ts.array(items.map((item) => lowerItem(cx, item, reads))));
    const remarks = rows.some(({ comments }) => comments)
      ? rows.map(({ comments }) => comments && remarksOf(comments))
      : undefined;
    return { key: cx.names.of(group), value: { kind: "array", elements, remarks } };
  });
  const table = ts.construct(cx.file.runtime("DataTable"), [{ kind: "object", properties }]);
  return ts.constant("data", table, { span: module.data.find(({ rows }) => rows.length > 0)?.rows[0].span });
}

/** A module's typed tables, and the rest of its DATA. This comes after its functions, which may read that. */
export function declareData(cx: Context, module: Module): Ts.Statement[] {
  const tables = (module.tables ?? []).map((table) => [declareTable(cx, table)]);
  const rest = cx.file.usesData ? [declareDataTable(cx, module)] : unreadData(module);
  return [...tables, rest]
    .filter(({ length }) => length > 0)
    .flatMap((part, index) => (index > 0 ? [ts.blank(), ...part] : part));
}
