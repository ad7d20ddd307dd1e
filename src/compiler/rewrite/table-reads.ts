// Turns the READs of a known slice into plain assignments.
import { dimensionsOf } from "../analyze/data/constant-arrays.js";
import type { DataItems } from "../analyze/data/items.js";
import type { Slice } from "../analyze/data/pointer.js";
import { forEachItem, type LoopReading, type Part } from "../analyze/data/readings.js";
import { TYPE_RANGES } from "../analyze/range.js";
import { describe } from "../dialects/describe.js";
import { FUNCTIONS } from "../dialects/qbasic/functions.js";
import { binary, call, integer, number } from "../model/builders.js";
import { constantNumber } from "../model/constant-value.js";
import type { Element, Expression } from "../model/expressions.js";
import { copyOf, mapActions } from "../model/map.js";
import type { Step } from "../model/places.js";
import type { Assign } from "../model/statements.js";
import { mapBodies, mapSteps, type Steps } from "../model/steps.js";
import type { Variable } from "../model/symbols.js";
import { linesOf, type Table, type TableLookup } from "../model/tables.js";
import { isNumeric } from "../model/types.js";

type Value = number | string;

const { READ: LOOKUP } = describe({ READ: ["lookUp(...indices): target", ["pure", "total"]] });

const CONVERSIONS = {
  integer: FUNCTIONS.CINT,
  long: FUNCTIONS.CLNG,
  single: FUNCTIONS.CSNG,
  double: FUNCTIONS.CDBL,
};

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

function less(index: Expression, start: number): Expression {
  if (start === 0) return index;
  if (index.kind === "number") return number(index.value - start);
  if (index.kind === "binary" && index.operator === "+" && constantNumber(index.right) === start)
    return index.left;
  return binary(index, start < 0 ? "+" : "-", number(Math.abs(start)), "double");
}

/** How many passes have gone before this one. */
function passOf({ step, start, stride }: LoopReading): Expression {
  const counter = copyOf(step.counter);
  const distance = stride < 0 ? binary(number(start), "-", counter, "double") : less(counter, start);
  return Math.abs(stride) === 1 ? distance : binary(distance, "/", number(Math.abs(stride)), "double");
}

/** What one READ takes from a table, in these loops. */
interface Column {
  readonly read: Assign;
  readonly loops: readonly LoopReading[];
  readonly itemAt: (indices: readonly Expression[]) => Expression;
}

function columnsOf(loop: LoopReading, table: Table): Column[] {
  const values = new Map<Step, Value[]>();
  let next = 0;
  forEachItem([loop], (read) => values.getOrInsertComputed(read, () => []).push(table.items[next++].value));
  const within = (part: Part, loops: readonly LoopReading[], fields: readonly number[]): Column[] => {
    if (part.kind === "loop") {
      const isRecord = part.parts.length > 1;
      return part.parts.flatMap((inner, index) =>
        within(inner, [...loops, part], isRecord ? [...fields, index] : fields),
      );
    }
    const summary = summarise(values.get(part.step)!);
    const lookup: TableLookup = { ...LOOKUP, ...summary, table, fields };
    return [{ read: part.step, loops, itemAt: (indices) => call(lookup, summary.result, ...indices) }];
  };
  return within(loop, [], []);
}

export function readFromTable(loop: LoopReading, table: Table): Step {
  const items = columnsOf(loop, table).map(
    ({ read, loops, itemAt }) => [read, itemAt(loops.map(passOf))] as const,
  );
  return withValues(loop.step, new Map(items));
}

/** Gives the item that an element of an array would have held. */
export type StandIn = (element: Element) => Expression;

/** For each array that a loop fills. */
export function standInsFor(loop: LoopReading, table: Table): [Variable, StandIn][] {
  return columnsOf(loop, table).map(({ read, loops, itemAt }) => {
    const target = read.target as Element;
    const dimensions = dimensionsOf(target, loops);
    const standIn: StandIn = ({ subscripts, type }) => {
      const item = itemAt(loops.map(({ start }, index) => less(subscripts[dimensions[index]], start)));
      return item.type === type || !isNumeric(type) ? item : call(CONVERSIONS[type], type, item);
    };
    return [target.variable, standIn];
  });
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
