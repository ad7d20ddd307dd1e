// Gathers a routine's statements, as the author wrote them, into the blocks of its control-flow graph.
import type { Analysis } from "../analyze/analyze-program.js";
import type { Span } from "../diagnostic.js";
import type { Place } from "../model/places.js";
import type { ControlFlowGraph, Point } from "../structure/graph/control-flow-graph.js";
import { buildProgramGraph } from "../structure/graph/program-graph.js";
import type { Numbering } from "./functions.js";
import type { FlowBlock, FlowEdge, RoutineFlow } from "./inspection.js";
import { findWhereabouts, keyOf } from "./whereabouts.js";

interface Way {
  readonly to: Point;
  readonly kind: FlowEdge["kind"];
}

const headOf = (point: Point): Point => point.graph.pointOf(point.statement!);

function spanOf(point: Point): Span {
  const { statement } = point;
  return statement?.kind === "loop" && headOf(point) !== point ? statement.test!.span : statement!.span;
}

/** A NEXT or LOOP that tests nothing itself, or the jump of an `IF ... THEN GOTO`, is drawn as an edge alone. */
function isDrawn(point: Point): boolean {
  const { statement, sources } = point;
  if (!statement) return false;
  if (headOf(point) !== point) return statement.kind === "loop" && statement.test?.at === "bottom";
  const isJump = statement.kind === "goto" || statement.kind === "break";
  return !(
    isJump &&
    sources.length === 1 &&
    sources[0].statement?.kind === "if" &&
    sources[0].next[0] === point
  );
}

function kindOf({ statement, next }: Point, index: number): FlowEdge["kind"] {
  const kind = statement?.kind;
  if (kind === "goto" || (kind === "computedJump" && index > 0)) return "goto";
  if (kind === "select") return "case";
  if (next.length < 2 || (kind !== "if" && kind !== "for" && kind !== "loop")) return "next";
  const isUntil = statement?.kind === "loop" && statement.test?.condition.kind === "not";
  return (index === 0) === isUntil ? "false" : "true";
}

function waysFrom(point: Point): Way[] {
  const onward = point.next.flatMap((first, index) => {
    // The ways to very many RETURN labels would bury all the others.
    if (first === point.graph.junction) return [];
    let to = first;
    while (to.statement && !isDrawn(to)) to = headOf(to) === to ? to.next[0] : headOf(to);
    return to.statement ? { to, kind: kindOf(point, index) } : [];
  });
  const subroutines = point.isGosub
    ? point.callees.filter(({ statement }) => statement?.kind === "label")
    : [];
  return [
    ...onward,
    ...subroutines.filter(({ graph }) => graph === point.graph).map((to): Way => ({ to, kind: "gosub" })),
  ];
}

/** Runs of statements that are entered only at the top and left only at the bottom, GOSUB aside. */
function findRuns(ways: ReadonlyMap<Point, readonly Way[]>, places: readonly Place[]): Point[][] {
  const entrances = new Map<Point, number>();
  for (const { to } of [...ways.values()].flat()) entrances.set(to, (entrances.get(to) ?? 0) + 1);
  const starts = new Set(places.map(({ label }) => label));
  const continues = (last: Point, point: Point): boolean => {
    const { statement } = point;
    const way = ways.get(last)!.at(0);
    if (statement?.kind === "label" && starts.has(statement.label)) return false;
    const isOnlyWay = last.next.length === 1 && way?.to === point && entrances.get(point) === 1;
    return isOnlyWay && way.kind === "next" && spanOf(last).file === spanOf(point).file;
  };
  const runs: Point[][] = [];
  for (const point of ways.keys()) {
    const run = runs.at(-1);
    if (run && continues(run.at(-1)!, point)) run.push(point);
    else runs.push([point]);
  }
  return runs;
}

function describeBlocks(runs: readonly Point[][], places: readonly Place[], numbers: Numbering): FlowBlock[] {
  const whereabouts = findWhereabouts(places);
  const known = runs.map((run) => run.map((point) => whereabouts.get(keyOf(spanOf(point)))).find(Boolean));
  let where = { place: places[0], loopDepth: 0 };
  return runs.map((run, index) => {
    // A label leaves no step and goes with what follows it. A jump that left none goes with what it ends.
    const isLabel = run.at(-1)!.statement?.kind === "label";
    where = known[index] ?? (isLabel ? known.at(index + 1) : undefined) ?? where;
    const { file, line, column } = spanOf(run[0]);
    const lastLine = spanOf(run.at(-1)!).line;
    return { file, line, column, lastLine, owner: numbers.get(where.place)!, loopDepth: where.loopDepth };
  });
}

function describeGraph(
  { points, routine }: ControlFlowGraph,
  places: readonly Place[],
  numbers: Numbering,
): RoutineFlow {
  const entry = numbers.get(places[0])!;
  const ways = new Map(points.filter(isDrawn).map((point) => [point, waysFrom(point)]));
  const runs = findRuns(ways, places);
  const { file, line, column } = routine.span;
  const heading = { file, line, column, lastLine: line, owner: entry, loopDepth: 0 };
  const headings = routine.kind === "main" && runs.length > 0 ? [] : [heading];
  const blockOf = new Map(runs.map(([first], index) => [first, headings.length + index]));
  const edges = runs.flatMap((run) =>
    run
      .flatMap((point) => ways.get(point)!.filter(({ kind }) => kind === "gosub" || point === run.at(-1)))
      .map(({ to, kind }) => ({ from: blockOf.get(run[0])!, to: blockOf.get(to)!, kind })),
  );
  const start: FlowEdge[] = headings.length > 0 && runs.length > 0 ? [{ from: 0, to: 1, kind: "next" }] : [];
  const distinct = new Map([...start, ...edges].map((edge) => [Object.values(edge).join(), edge]));
  return {
    entry,
    blocks: [...headings, ...describeBlocks(runs, places, numbers)],
    edges: [...distinct.values()],
  };
}

export function describeGraphs({ program, structured }: Analysis, numbers: Numbering): RoutineFlow[] {
  const { graphs } = buildProgramGraph(program, true);
  return [...structured.values()].map(({ routine, places }) =>
    describeGraph(graphs.get(routine)!, places, numbers),
  );
}
