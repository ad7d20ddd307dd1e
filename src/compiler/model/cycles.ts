/** The strongly connected components, each after all that it leads to. Tarjan's algorithm. */
export function findComponents<Node>(
  nodes: Iterable<Node>,
  successorsOf: (node: Node) => readonly Node[],
): Node[][] {
  const components: Node[][] = [];
  const numbers = new Map<Node, number>();
  const open: Node[] = [];
  const stack: { node: Node; successors: readonly Node[]; next: number; low: number }[] = [];
  const visit = (node: Node): void => {
    numbers.set(node, open.length);
    stack.push({ node, successors: successorsOf(node), next: 0, low: open.length });
    open.push(node);
  };
  for (const root of nodes) {
    if (!numbers.has(root)) visit(root);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      if (top.next < top.successors.length) {
        const next = top.successors[top.next++];
        const number = numbers.get(next);
        if (number === undefined) visit(next);
        else top.low = Math.min(top.low, number);
        continue;
      }
      stack.pop();
      if (top.low < numbers.get(top.node)!) {
        stack[stack.length - 1].low = Math.min(stack[stack.length - 1].low, top.low);
        continue;
      }
      const members = open.splice(top.low);
      for (const member of members) numbers.set(member, Infinity);
      components.push(members);
    }
  }
  return components;
}

/** The nodes that lie on a cycle, each with a number that those of the same cycles share. */
export function findCycles<Node>(
  nodes: Iterable<Node>,
  successorsOf: (node: Node) => readonly Node[],
): Map<Node, number> {
  const cycles = new Map<Node, number>();
  for (const members of findComponents(nodes, successorsOf)) {
    const id = cycles.size;
    if (members.length > 1 || successorsOf(members[0]).includes(members[0]))
      for (const member of members) cycles.set(member, id);
  }
  return cycles;
}
