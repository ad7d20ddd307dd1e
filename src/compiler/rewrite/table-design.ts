// The shape and the name of the table that serves a loop of READs.
import type { DataItems } from "../analyze/data/items.js";
import type { Slice } from "../analyze/data/pointer.js";
import type { LoopReading, Part } from "../analyze/data/readings.js";
import { type Location, rootOf } from "../model/expressions.js";
import type { Table, TableShape } from "../model/tables.js";
import { isNumeric } from "../model/types.js";
import { someStep } from "../model/walk.js";

const firstTarget = (part: Part): Location =>
  part.kind === "item" ? part.step.target : firstTarget(part.parts[0]);

/** A loop gives a list, and a pass with several parts a record. */
function shapeOf(part: Part): TableShape {
  if (part.kind === "item") return { kind: "item" };
  const fields = part.parts.map((inner) => ({ target: firstTarget(inner), shape: shapeOf(inner) }));
  return {
    kind: "list",
    length: part.passes,
    of: fields.length > 1 ? { kind: "record", fields } : fields[0].shape,
  };
}

/** Readings with the same signature can share a table. */
export const signatureOf = (parts: readonly Part[]): string =>
  parts
    .map((part) =>
      part.kind === "loop"
        ? `${part.passes}(${signatureOf(part.parts)})`
        : isNumeric(part.step.target.type)
          ? "#"
          : "$",
    )
    .join();

/** What a loop is for, by a statement in it. */
const PURPOSES = [
  ["PSET", "picture"],
  ["POKE", "bytes"],
  ["PALETTE", "palette"],
  ["SOUND", "tune"],
] as const;

function tableName(loop: LoopReading, { low, end }: Slice, items: DataItems, isConstant: boolean): string {
  const { variable } = rootOf(firstTarget(loop));
  if (isConstant && loop.parts.length === 1) return variable.name;
  const label = items.labels.get(low);
  const isWholeGroup = end === items.all.length || items.labels.has(end);
  if (label && /^\D/.test(label.name) && (isWholeGroup || !variable.array)) return label.name;
  const purpose = PURPOSES.find(([key]) =>
    someStep(loop.step.body, (step) => step.kind === "builtin" && step.builtin.keyword === key),
  );
  return purpose && !variable.array ? purpose[1] : `${variable.name} data`;
}

/** `isConstant` if it takes the place of the arrays that the loop fills. */
export function tableFor(loop: LoopReading, slice: Slice, items: DataItems, isConstant: boolean): Table {
  return {
    name: tableName(loop, slice, items, isConstant),
    array: isConstant && loop.parts.length === 1 ? rootOf(firstTarget(loop)).variable : undefined,
    shape: shapeOf(loop),
    items: slice.values!.map((value, index) => {
      const { item, row, opensRow } = items.all[slice.low + index];
      const radix = /^&h/i.test(item.text) && typeof value === "number" && value >= 0 ? 16 : undefined;
      return { value, radix, comments: opensRow ? row.comments : undefined };
    }),
    span: items.all[slice.low].row.span,
  };
}
