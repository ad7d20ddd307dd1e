import { Graph, layout } from "@dagrejs/dagre";

export interface GraphNode {
  readonly id: number;
  readonly lines: readonly string[];
  readonly classes: string;
}

export interface GraphEdge {
  readonly from: number;
  readonly to: number;
  readonly kind: string;
}

export interface Box {
  /** Of its middle. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly Box[];
  /** The SVG path of each edge. */
  readonly paths: readonly string[];
}

export const TEXT = { width: 6.65, height: 14, padding: 6 } as const;

export function sizeOf({ lines }: GraphNode): Pick<Box, "width" | "height"> {
  const width = Math.max(...lines.map(({ length }) => length)) * TEXT.width + 2 * TEXT.padding;
  return { width, height: lines.length * TEXT.height + TEXT.padding * 1.5 };
}

function curveThrough([first, ...rest]: readonly { x: number; y: number }[]): string {
  const steps = rest.map(({ x, y }, index) => {
    const next = rest.at(index + 1);
    if (!next) return `L${x} ${y}`;
    return `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}`;
  });
  return `M${first.x} ${first.y}${steps.join("")}`;
}

function loopBeside({ x, y, width }: Box): string {
  const right = x + width / 2;
  return `M${right} ${y + 7}C${right + 22} ${y + 16} ${right + 22} ${y - 16} ${right} ${y - 7}`;
}

/** No two edges join the same nodes in the same direction. */
export function layOutInRanks(
  nodes: readonly GraphNode[],
  edges: readonly GraphEdge[],
  direction: "TB" | "LR",
): Layout {
  const graph = new Graph();
  const spacing = direction === "TB" ? { nodesep: 24, ranksep: 28 } : { nodesep: 12, ranksep: 30 };
  graph.setGraph({ rankdir: direction, ...spacing, edgesep: 8, marginx: 24, marginy: 16 });
  for (const node of nodes) graph.setNode(`n${node.id}`, sizeOf(node));
  for (const { from, to } of edges) if (from !== to) graph.setEdge(`n${from}`, `n${to}`, {});
  layout(graph);
  const { width, height } = graph.graph();
  return {
    width,
    height,
    boxes: nodes.map(({ id }) => graph.node(`n${id}`)),
    paths: edges.map(({ from, to }) =>
      from === to
        ? loopBeside(graph.node(`n${from}`))
        : curveThrough(graph.edge(`n${from}`, `n${to}`).points),
    ),
  };
}
