// DATA that is read in known slices becomes typed tables. The other READs never come to those items, so the rest closes up.
import type { Analysis } from "../../analyze/analyze-program.js";
import { ConstantArrays } from "../../analyze/data/constant-arrays.js";
import { DataItems } from "../../analyze/data/items.js";
import { type DataUse, findDataUse, type Slice } from "../../analyze/data/pointer.js";
import { mapActions, mapPlaces } from "../../model/map.js";
import type { Place, Step } from "../../model/places.js";
import type { Module } from "../../model/program.js";
import { forEachStep, mapBodies, mapSteps, type Steps, trailingComment } from "../../model/steps.js";
import type { DataGroup, Variable } from "../../model/symbols.js";
import type { Table } from "../../model/tables.js";
import { eachExpression, type Rewrite } from "../rewrite.js";
import { signatureOf, tableFor } from "../table-design.js";
import { readFromLiterals, readFromTable, type StandIn, standInsFor } from "../table-reads.js";

const keyOf = ({ low, reading }: Slice): string => `${low}:${signatureOf(reading.parts)}`;

/** The slices whose items no other kind of reading may take, so that each item is still written once. */
function exclusiveSlices({ slices }: DataUse, items: DataItems): Set<Slice> {
  const takers = new Int32Array(items.all.length + 1);
  const alike = Map.groupBy(slices.values(), (slice) => (slice.values ? keyOf(slice) : slice));
  for (const [{ low, end }] of alike.values()) {
    takers[low]++;
    takers[end]--;
  }
  for (let index = 1; index < takers.length; index++) takers[index] += takers[index - 1];
  const isExclusive = ([{ values, low, end }]: Slice[]): boolean =>
    values !== undefined && takers.subarray(low, end).every((count) => count === 1);
  return new Set(alike.values().filter(isExclusive).toArray().flat());
}

/** Each group without the items that have been taken. An empty one stays only for a RESTORE. */
function remainingData(
  { data }: Module,
  taken: Uint8Array,
  named: ReadonlySet<DataGroup | undefined>,
): Map<DataGroup, DataGroup> {
  const groups = new Map<DataGroup, DataGroup>();
  let position = 0;
  for (const group of data) {
    const rows = group.rows.flatMap((row) => {
      const comments = taken[position] ? undefined : row.comments;
      const items = row.items.filter(() => !taken[position++]);
      return items.length > 0 ? [{ ...row, items, comments }] : [];
    });
    if (rows.length > 0 || named.has(group)) groups.set(group, { ...group, rows });
  }
  return groups;
}

/** What stays of a statement that goes. */
function commentsIn(whole: Step): Steps {
  const comments: Step[] = [];
  forEachStep([whole], (step) =>
    comments.push(...(step.kind === "comment" ? [step] : trailingComment(step))),
  );
  return comments;
}

/** Gives the module with its tables, and notes the new bodies of its places. */
function withTables(analysis: Analysis, module: Module, bodies: Map<Place, Steps>): Module {
  const items = new DataItems(module);
  const use = items.all.length > 0 ? findDataUse(analysis, module, items) : undefined;
  const exclusive = use && exclusiveSlices(use, items);
  if (!use || !exclusive?.size) return module;

  const taken = new Uint8Array(items.all.length);
  const tables = new Map<string, Table>();
  const replacements = new Map<Step, Step | Steps>();
  const constantArrays = new ConstantArrays(analysis, module);
  const standIns = new Map<Variable, StandIn>();
  let neededRestores = 0n;
  for (const [step, slice] of [...use.slices].sort(([, a], [, b]) => a.low - b.low)) {
    const [part] = slice.reading.parts;
    if (!exclusive.has(slice)) {
      neededRestores |= slice.restores;
      replacements.set(step, step);
      continue;
    }
    taken.fill(1, slice.low, slice.end);
    if (part.kind === "item") {
      replacements.set(step, readFromLiterals(step, slice, items));
      continue;
    }
    const isConstant = constantArrays.areFilledBy(part, slice);
    const table = tables.getOrInsertComputed(keyOf(slice), () => tableFor(part, slice, items, isConstant));
    replacements.set(step, isConstant ? commentsIn(step) : readFromTable(part, table));
    if (isConstant) for (const [array, standIn] of standInsFor(part, table)) standIns.set(array, standIn);
  }
  for (const [step, bit] of use.restores)
    if ((neededRestores & bit) === 0n) replacements.set(step, trailingComment(step));

  const replaced = (steps: Steps): Steps =>
    mapSteps(steps, (step) => replacements.get(step) ?? mapBodies(step, replaced));
  const places = analysis.census.units
    .values()
    .filter((unit) => unit.module === module)
    .map(({ place }) => place)
    .toArray();
  const named = new Set<DataGroup | undefined>();
  for (const place of places) {
    bodies.set(place, replaced(place.body));
    forEachStep(bodies.get(place)!, (step) => step.kind === "restore" && named.add(step.group));
  }
  const groups = remainingData(module, taken, named);
  const withStandIns = eachExpression((expression) => {
    const value = expression.kind === "copy" ? expression.operand : expression;
    return value.kind === "element" ? standIns.get(value.variable)?.(value) : undefined;
  });
  const relinked = (steps: Steps): Steps =>
    mapSteps(steps, (step) =>
      mapActions(mapBodies(step, relinked), (action) =>
        action.kind === "restore" && action.group
          ? { ...action, group: groups.get(action.group) }
          : withStandIns(action),
      ),
    );
  for (const place of places) bodies.set(place, relinked(bodies.get(place)!));
  return { ...module, data: [...groups.values()], tables: [...tables.values()] };
}

export const dataTables: Rewrite = (analysis) => {
  const { program, structured } = analysis;
  if (program.modules.every(({ data }) => data.length === 0)) return analysis;
  const bodies = new Map<Place, Steps>();
  const modules = program.modules.map((module) => withTables(analysis, module, bodies));
  if (bodies.size === 0) return analysis;
  return {
    program: { ...program, modules },
    structured: mapPlaces(structured, (place) => bodies.get(place) ?? place.body),
  };
};
