// Turns the READs of a known slice into plain assignments.
import type { DataItems } from "../analyze/data/items.js";
import type { Slice } from "../analyze/data/pointer.js";
import { forEachItem, type LoopReading, type Part } from "../analyze/data/readings.js";
import { TYPE_RANGES } from "../analyze/range.js";
import { describe } from "../dialects/describe.js";
import { binary, call, integer, number } from "../model/builders.js";
import type { Expression } from "../model/expressions.js";
import { copyOf, mapActions } from "../model/map.js";
import type { Step } from "../model/places.js";
import { mapBodies, mapSteps, type Steps } from "../model/steps.js";
import { linesOf, type Table, type TableLookup } from "../model/tables.js";

type Value = number | string;

const { READ: LOOKUP } = describe({ READ: ["lookUp(...indices): target", ["pure", "total"]] });

function withValues(step: Step, values: ReadonlyMap<Step, Expression>): Step {
  return mapActions(
    mapBodies(step, (body) => mapSteps(body, (inner) => withValues(inner, values))),
    (action) => {
      const value = values.get(action);
      return value && action.kind === "assign" ? { ...action, value } : action;
    },
  );
}

/** The narrowest type that holds all of them, and their range. */
function summarise(
  values: readonly Value[],
): Pick<TableLookup, "range"> & { result: "integer" | "long" | "double" | "string" } {
  if (!values.every((value) => typeof value === "number")) return { result: "string", range: undefined };
  const range = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))] as const;
  const whole = (["integer", "long"] as const).find(
    (type) => range[0] >= TYPE_RANGES[type].low && range[1] <= TYPE_RANGES[type].high,
  );
  return { result: whole && values.every(Number.isInteger) ? whole : "double", range };
}

function literal(value: Value): Expression {
  if (typeof value === "string") return { kind: "string", type: "string", value };
  return Number.isInteger(value) && Math.abs(value) <= TYPE_RANGES.long.high ? integer(value) : number(value);
}

/** How many passes have gone before this one. */
function passOf({ step, start, stride }: LoopReading): Expression {
  const counter = copyOf(step.counter);
  const distance =
    stride < 0
      ? binary(number(start), "-", counter, "double")
      : start === 0
        ? counter
        : binary(counter, start < 0 ? "+" : "-", number(Math.abs(start)), "double");
  return Math.abs(stride) === 1 ? distance : binary(distance, "/", number(Math.abs(stride)), "double");
}

export function readFromTable(loop: LoopReading, table: Table): Step {
  const columns = new Map<Step, Value[]>();
  let next = 0;
  forEachItem([loop], (read) => columns.getOrInsertComputed(read, () => []).push(table.items[next++].value));
  const lookups = new Map<Step, Expression>();
  const take = (part: Part, loops: readonly LoopReading[], fields: readonly number[]): void => {
    if (part.kind === "loop") {
      const isRecord = part.parts.length > 1;
      part.parts.forEach((inner, index) =>
        take(inner, [...loops, part], isRecord ? [...fields, index] : fields),
      );
      return;
    }
    const summary = summarise(columns.get(part.step)!);
    const lookup: TableLookup = { ...LOOKUP, ...summary, table, fields };
    lookups.set(part.step, call(lookup, summary.result, ...loops.map(passOf)));
  };
  take(loop, [], []);
  return withValues(loop.step, lookups);
}

/** A READ outside any loop gets its items written out, below their comments. */
export function readFromLiterals(step: Step, { reading, low, end, values }: Slice, items: DataItems): Steps {
  const comments = items.all
    .slice(low, end)
    .flatMap(({ row: { comments }, opensRow }) => (opensRow && comments ? linesOf(comments) : []))
    .map((text): Step => ({ kind: "comment", span: step.span, text }));
  const literals = new Map(reading.parts.map((part, index) => [part.step, literal(values![index])]));
  return [...comments, withValues(step, literals)];
}
