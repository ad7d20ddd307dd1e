import type { GraphEdge } from "./graph-layout.js";

/** Laying out more would take seconds, and nobody could read it. */
const MOST_NODES = 80;
const MOST_EDGES = 130;

/**
 * The nodes to draw around one of them: all, if the graph is small, or else the nearest. `ids` is in the order of the
 * text, and so is the result.
 */
export function neighbourhood(ids: readonly number[], edges: readonly GraphEdge[], centre: number): number[] {
  if (ids.length <= MOST_NODES && edges.length <= MOST_EDGES) return [...ids];
  const neighbours = new Map(ids.map((id) => [id, [] as number[]]));
  for (const { from, to } of edges) neighbours.get(from)!.push(to);
  for (const { from, to } of edges) neighbours.get(to)!.push(from);
  const [reached, chosen] = [new Set([centre]), new Set<number>()];
  let edgeCount = 0;
  for (const id of reached) {
    edgeCount += neighbours.get(id)!.filter((other) => chosen.has(other)).length;
    if (chosen.size === MOST_NODES || edgeCount > MOST_EDGES) break;
    chosen.add(id);
    for (const other of neighbours.get(id)!) reached.add(other);
  }
  return ids.filter((id) => chosen.has(id));
}
