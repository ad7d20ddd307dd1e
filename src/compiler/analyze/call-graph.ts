import type { Census, Unit } from "./census.js";

/** The functions of the output, and which of them lead to which. */
export class CallGraph {
  /** Callees before their callers, cycles aside. */
  readonly order: readonly Unit[];
  private readonly edges = new Map<Unit, readonly Unit[]>();

  constructor({ units, entries }: Census) {
    for (const unit of units.values()) {
      const targets = new Set<Unit | undefined>();
      for (const { routine } of unit.calls) targets.add(entries.get(routine));
      for (const place of unit.successors) targets.add(units.get(place));
      targets.delete(undefined);
      this.edges.set(unit, [...targets] as Unit[]);
    }
    this.order = this.postorder();
  }

  calleesOf(unit: Unit): readonly Unit[] {
    return this.edges.get(unit) ?? [];
  }

  reachedFrom(start: Unit, others: readonly Unit[] = []): Set<Unit> {
    const reached = new Set([start, ...others]);
    for (const unit of reached) for (const callee of this.calleesOf(unit)) reached.add(callee);
    return reached;
  }

  /** Updates every unit until no update reports a change. Going both ways keeps long cycles from being quadratic. */
  settle(update: (unit: Unit) => boolean): void {
    for (let order = this.order, changed = true; changed; order = order.toReversed()) {
      changed = false;
      for (const unit of order) changed = update(unit) || changed;
    }
  }

  // With a stack of its own, since a listing can chain thousands of places.
  private postorder(): Unit[] {
    const order: Unit[] = [];
    const seen = new Set<Unit>();
    for (const root of this.edges.keys()) {
      if (seen.has(root)) continue;
      seen.add(root);
      const stack = [{ unit: root, next: 0 }];
      for (let top = stack.at(-1); top; top = stack.at(-1)) {
        const callee: Unit | undefined = this.calleesOf(top.unit)[top.next++];
        if (!callee) {
          order.push(top.unit);
          stack.pop();
        } else if (!seen.has(callee)) {
          seen.add(callee);
          stack.push({ unit: callee, next: 0 });
        }
      }
    }
    return order;
  }
}
