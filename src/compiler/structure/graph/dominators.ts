/** The dominator tree of a graph. Vertex 0 stands above the roots; the others are numbered depth first. */
export interface Dominators<Node> {
  /** The nodes that can be reached, in reverse postorder: each comes before all that it leads to, cycles aside. */
  readonly order: readonly Node[];
  /** The nearest node that every way from a root passes through. There is none where the ways of two roots meet. */
  parentOf(node: Node): Node | undefined;
  dominates(above: Node, below: Node): boolean;
}

interface Search<Node> {
  readonly nodes: Node[];
  readonly numbers: Map<Node, number>;
  readonly parents: number[];
  readonly sources: number[][];
  readonly postorder: Node[];
}

function search<Node>(roots: readonly Node[], successorsOf: (node: Node) => readonly Node[]): Search<Node> {
  const found: Search<Node> = {
    nodes: [roots[0]],
    numbers: new Map(),
    parents: [0],
    sources: [[]],
    postorder: [],
  };
  const stack = [{ vertex: 0, successors: roots, left: roots.length }];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    if (top.left === 0) {
      if (stack.pop()?.vertex) found.postorder.push(found.nodes[top.vertex]);
      continue;
    }
    // Last first, so that the reverse postorder follows the order of the successors where it can.
    const node = top.successors[--top.left];
    const facts = found.numbers.get(node);
    if (facts) {
      found.sources[facts].push(top.vertex);
      continue;
    }
    const successors = successorsOf(node);
    stack.push({ vertex: found.nodes.length, successors, left: successors.length });
    found.numbers.set(node, found.nodes.length);
    found.nodes.push(node);
    found.parents.push(top.vertex);
    found.sources.push([top.vertex]);
  }
  return found;
}

/** Lengauer and Tarjan's algorithm, which stays near-linear on the long chains that listings have. */
function immediateDominators(parents: readonly number[], sources: readonly number[][]): number[] {
  const semi = parents.map((_, vertex) => vertex);
  const best = [...semi];
  const ancestor = parents.map(() => -1);
  const dominator = [...parents];
  const waiting = parents.map((): number[] => []);

  const evaluate = (vertex: number): number => {
    const path: number[] = [];
    for (let at = vertex; ancestor[at] >= 0 && ancestor[ancestor[at]] >= 0; at = ancestor[at]) path.push(at);
    for (const at of path.reverse()) {
      if (semi[best[ancestor[at]]] < semi[best[at]]) best[at] = best[ancestor[at]];
      ancestor[at] = ancestor[ancestor[at]];
    }
    return best[vertex];
  };

  for (let vertex = parents.length - 1; vertex > 0; vertex--) {
    const parent = parents[vertex];
    for (const source of sources[vertex]) semi[vertex] = Math.min(semi[vertex], semi[evaluate(source)]);
    waiting[semi[vertex]].push(vertex);
    ancestor[vertex] = parent;
    for (const other of waiting[parent].splice(0)) {
      const lowest = evaluate(other);
      dominator[other] = semi[lowest] < semi[other] ? lowest : parent;
    }
  }
  for (let vertex = 1; vertex < parents.length; vertex++) {
    if (dominator[vertex] !== semi[vertex]) dominator[vertex] = dominator[dominator[vertex]];
  }
  return dominator;
}

export function findDominators<Node>(
  roots: readonly Node[],
  successorsOf: (node: Node) => readonly Node[],
): Dominators<Node> {
  const { nodes, numbers, parents, sources, postorder } = search(roots, successorsOf);
  const dominator = immediateDominators(parents, sources);

  // Each subtree gets an interval of its own size, inside that of its parent.
  const sizes = parents.map(() => 1);
  for (let vertex = parents.length - 1; vertex > 0; vertex--) sizes[dominator[vertex]] += sizes[vertex];
  const starts = parents.map(() => 0);
  const used = parents.map(() => 1);
  for (let vertex = 1; vertex < parents.length; vertex++) {
    starts[vertex] = starts[dominator[vertex]] + used[dominator[vertex]];
    used[dominator[vertex]] += sizes[vertex];
  }

  return {
    order: postorder.reverse(),
    parentOf(node) {
      const parent = dominator[numbers.get(node) ?? 0];
      return parent ? nodes[parent] : undefined;
    },
    dominates(above, below) {
      const [high, low] = [numbers.get(above), numbers.get(below)];
      return !!high && !!low && starts[high] <= starts[low] && starts[low] < starts[high] + sizes[high];
    },
  };
}
