// Lays a control-flow graph out as the listing runs: one column, with jumps ahead on its right and jumps back on its left.
import { type Box, type GraphEdge, type GraphNode, type Layout, sizeOf } from "./graph-layout.js";

const GAP = 16;
const MARGIN = 14;
const LANE = 9;
const CORNER = 4;

/** Jumps to one row from one side share a lane. Gives each target its lane, the shortest nearest the column. */
function assignLanes(jumps: readonly (readonly [from: number, to: number])[]): Map<number, number> {
  const reaches = new Map<number, { first: number; last: number }>();
  for (const [from, to] of jumps) {
    const { first, last } = reaches.get(to) ?? { first: to, last: to };
    reaches.set(to, { first: Math.min(first, from), last: Math.max(last, from) });
  }
  const taken: { first: number; last: number }[][] = [];
  const lanes = new Map<number, number>();
  for (const [to, reach] of [...reaches].sort(([, a], [, b]) => a.last - a.first - (b.last - b.first))) {
    let lane = 0;
    while (taken[lane]?.some(({ first, last }) => first <= reach.last && reach.first <= last)) lane++;
    (taken[lane] ??= []).push(reach);
    lanes.set(to, lane);
  }
  return lanes;
}

/** From the foot of one box, out to the lane on this side (1 or -1), and in at the head of the other. */
function jumpPath(from: Box, to: Box, side: number, lane: number): string {
  const [startX, startY] = [from.x + (side * from.width) / 2, from.y + from.height / 2 - 6];
  const [endX, endY] = [to.x + (side * to.width) / 2, to.y - to.height / 2 + 6];
  const turn = side * CORNER;
  return (
    `M${startX} ${startY}H${lane - turn}q${turn} 0 ${turn} ${turn}` +
    `V${endY - turn}q0 ${turn} ${-turn} ${turn}H${endX}`
  );
}

export function layOutInColumn(nodes: readonly GraphNode[], edges: readonly GraphEdge[]): Layout {
  const rowOf = new Map(nodes.map(({ id }, row) => [id, row]));
  const jumps = edges.map(({ from, to }) => [rowOf.get(from)!, rowOf.get(to)!] as const);
  const ahead = assignLanes(jumps.filter(([from, to]) => to > from + 1));
  const back = assignLanes(jumps.filter(([from, to]) => to <= from));
  const distanceOf = (lane: number): number => MARGIN + lane * LANE;
  const gutter = (lanes: Map<number, number>): number => distanceOf(Math.max(-1, ...lanes.values())) + MARGIN;

  const width = Math.max(...nodes.map((node) => sizeOf(node).width));
  const left = gutter(back);
  let bottom = MARGIN - GAP;
  const boxes = nodes.map((node): Box => {
    const { height } = sizeOf(node);
    bottom += GAP + height;
    return { x: left + width / 2, y: bottom - height / 2, width, height };
  });
  const paths = jumps.map(([from, to]) => {
    const [start, end] = [boxes[from], boxes[to]];
    if (to === from + 1) return `M${start.x} ${start.y + start.height / 2}v${GAP}`;
    if (to > from) return jumpPath(start, end, 1, left + width + distanceOf(ahead.get(to)!));
    return jumpPath(start, end, -1, left - distanceOf(back.get(to)!));
  });
  return { width: left + width + gutter(ahead), height: bottom + MARGIN, boxes, paths };
}
