import { type Dominators, findDominators } from "../graph/dominators.js";
import type { Segment } from "../segments/segment.js";
import { sizeOf } from "../../model/steps.js";

/** A segment, and how it stands to the others of its region. */
export class Node {
  /** Once for each jump. */
  readonly successors: Node[] = [];
  /** The nodes that jump forwards to it, once for each jump. */
  readonly entries: Node[] = [];
  /** The nodes that jump back to it. With any, it heads a loop. */
  readonly latches: Node[] = [];
  /** The nodes that it dominates directly, each after those that lead to it. */
  readonly children: Node[] = [];
  parent: Node | undefined;
  /** The head of the innermost loop that it lies in, other than its own. */
  outerLoop: Node | undefined;
  depth = 0;
  /** The statements of all that it dominates, and the last position in the text among them. */
  weight: number;
  lastOrder: number;
  /** The depth of the highest node, the root aside, whose subtree a jump from this one's goes into. */
  reach = Infinity;

  constructor(readonly segment: Segment) {
    this.weight = Math.max(sizeOf(segment.steps) - 1, 0);
    this.lastOrder = segment.order;
  }

  get innermostLoop(): Node | undefined {
    return this.latches.length > 0 ? this : this.outerLoop;
  }

  /** Whether it could become a place without forcing other nodes to. */
  get isClosed(): boolean {
    return this.reach >= this.depth;
  }

  liesIn(loop: Node): boolean {
    let at = this.innermostLoop;
    while (at && at.depth > loop.depth) at = at.outerLoop;
    return at === loop;
  }

  /** Adds its figures to its parent's. Its children must have done so already. */
  reportToParent(): void {
    if (!this.parent) return;
    this.parent.weight += this.weight;
    this.parent.lastOrder = Math.max(this.parent.lastOrder, this.lastOrder);
    this.parent.reach = Math.min(this.parent.reach, this.reach);
  }
}

/** Segments that are entered only through the first, and in which every cycle has one way in. */
export type Region = readonly Node[];

function findLoops(region: Region): void {
  const merged = new Map<Node, Node>();
  const outermost = (node: Node): Node => {
    let top = node;
    for (let up = merged.get(top); up; up = merged.get(top)) top = up;
    if (top !== node) merged.set(node, top);
    return top;
  };
  for (const head of region.toReversed()) {
    const pending = [...head.latches];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const node = outermost(next);
      if (node === head) continue;
      node.outerLoop = head;
      merged.set(node, head);
      for (const entry of node.entries) pending.push(entry);
    }
  }
}

export interface Partition {
  readonly regions: readonly Region[];
  /** The segments that start a region because a cycle through them has several ways in. */
  readonly tangled: ReadonlySet<Segment>;
}

/**
 * Divides the segments that can be reached into regions. Besides the roots, a segment starts one if the ways
 * from two regions meet there, or if a cycle can be entered elsewhere than through it.
 */
export function partition(members: readonly Segment[], roots: readonly Segment[]): Partition {
  const edges = new Map<Segment, Segment[]>(members.map((segment) => [segment, []]));
  for (const segment of members) {
    const successors = segment.successors.filter((next) => edges.has(next));
    edges.set(segment, successors.sort(byOrder));
  }
  const successorsOf = (segment: Segment): Segment[] => edges.get(segment)!;
  let tree = findDominators(roots, successorsOf);
  const tangled = findTangled(tree, successorsOf);
  if (tangled.size > 0) tree = findDominators([...roots, ...tangled], successorsOf);

  const nodes = new Map(tree.order.map((segment) => [segment, new Node(segment)]));
  const regionOf = new Map<Segment | undefined, Node[]>();
  const regions: Node[][] = [];
  for (const [segment, node] of nodes) {
    const above = tree.parentOf(segment);
    const region = regionOf.get(above) ?? [];
    if (region.push(node) === 1) regions.push(region);
    regionOf.set(segment, region);
    node.parent = above && nodes.get(above);
    node.parent?.children.push(node);
    node.depth = node.parent ? node.parent.depth + 1 : 0;
  }
  for (const [segment, node] of nodes) {
    for (const target of successorsOf(segment)) {
      if (regionOf.get(target) !== regionOf.get(segment)) continue;
      const next = nodes.get(target)!;
      node.successors.push(next);
      const isBack = tree.dominates(target, segment);
      (isBack ? next.latches : next.entries).push(node);
      if (next.parent) node.reach = Math.min(node.reach, isBack ? next.depth : next.depth - 1);
    }
  }
  for (const region of regions) {
    findLoops(region);
    for (const node of region.toReversed()) node.reportToParent();
  }
  return { regions, tangled };
}

function byOrder(a: Segment, b: Segment): number {
  return a.order - b.order;
}

function findTangled(tree: Dominators<Segment>, successorsOf: (segment: Segment) => Segment[]): Set<Segment> {
  const passed = new Set<Segment>();
  const tangled = new Set<Segment>();
  for (const segment of tree.order) {
    passed.add(segment);
    for (const next of successorsOf(segment)) {
      if (passed.has(next) && tree.parentOf(next) && !tree.dominates(next, segment)) tangled.add(next);
    }
  }
  return tangled;
}
