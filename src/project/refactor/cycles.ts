/**
 * The strongly connected parts of a graph, each after all those that it leads to (Tarjan's method). It has a stack
 * of its own, since a listing can chain thousands of functions.
 */
export function findCycles<Node>(nodes: readonly Node[], next: (node: Node) => readonly Node[]): Node[][] {
  const parts: Node[][] = [];
  const open: Node[] = [];
  /** The earliest place in `open` that a node leads to; Infinity once its part is complete. */
  const earliest = new Map<Node, number>();
  const path: { node: Node; place: number; targets: Iterator<Node, undefined> }[] = [];

  function enter(node: Node): void {
    earliest.set(node, open.length);
    path.push({ node, place: open.push(node) - 1, targets: next(node).values() });
  }

  function lower(node: Node, target: Node): void {
    earliest.set(node, Math.min(earliest.get(node)!, earliest.get(target)!));
  }

  for (const root of nodes) {
    if (!earliest.has(root)) enter(root);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const step = top.targets.next();
      if (!step.done) {
        if (earliest.has(step.value)) lower(top.node, step.value);
        else enter(step.value);
        continue;
      }
      path.pop();
      if (earliest.get(top.node) === top.place) {
        parts.push(open.splice(top.place));
        for (const node of parts.at(-1)!) earliest.set(node, Infinity);
      } else lower(path.at(-1)!.node, top.node);
    }
  }
  return parts;
}
