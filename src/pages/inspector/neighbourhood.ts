import type { GraphEdge } from "./graph-layout.js";

/** How much of a large graph is drawn. */
export interface Extent {
  readonly most: number;
  readonly onlyNeighbours?: boolean;
}

const EDGES_PER_NODE = 1.7;

/**
 * The nodes to draw around one of them: all, if the graph is small, or else the nearest. `ids` is in the order of the
 * text, and so is the result.
 */
export function neighbourhood(
  ids: readonly number[],
  edges: readonly GraphEdge[],
  centre: number,
  { most, onlyNeighbours }: Extent,
): number[] {
  if (ids.length <= most && edges.length <= most * EDGES_PER_NODE) return [...ids];
  const neighbours = new Map(ids.map((id) => [id, [] as number[]]));
  for (const { from, to } of edges) neighbours.get(from)!.push(to);
  for (const { from, to } of edges) neighbours.get(to)!.push(from);
  const [reached, chosen] = [new Set([centre]), new Set<number>()];
  let edgeCount = 0;
  for (const id of reached) {
    edgeCount += neighbours.get(id)!.filter((other) => chosen.has(other)).length;
    if (chosen.size === most || edgeCount > most * EDGES_PER_NODE) break;
    chosen.add(id);
    if (onlyNeighbours && id !== centre) continue;
    for (const other of neighbours.get(id)!) reached.add(other);
  }
  return ids.filter((id) => chosen.has(id));
}
