/**
 * What a run has done that none had: reached a statement, reached more of them than any one run, reached one at half
 * the cost, run one more often, or come to a question with other flags set.
 */
export type News = "statement" | "furthest" | "shortcut" | "repeats" | "state";

const MOST_STATES = 5000;

/** Remembers the best that all runs have done. */
export class Novelty {
  readonly #best = new Map<number, { count: number; cost: number }>();
  readonly #states = new Set<string>();
  #mostInOneRun = 0;

  /** How many of the flags are set, if no run has had just these. */
  judgeState(flags: ReadonlyMap<string, number | boolean>): number | undefined {
    if (this.#states.size >= MOST_STATES) return undefined;
    const set = [...flags].filter(([, value]) => value);
    const state = set.map(String).sort().join();
    if (this.#states.has(state)) return undefined;
    this.#states.add(state);
    return set.length;
  }

  /** A run, which has `reached` so many statements at this `cost`, runs one for the `count`th time. */
  judge(statement: number, count: number, reached: number, cost: number): News | undefined {
    const [best, isFurthest] = [this.#best.get(statement), reached > this.#mostInOneRun];
    if (isFurthest) this.#mostInOneRun = reached;
    if (!best) {
      this.#best.set(statement, { count, cost });
      return "statement";
    }
    if (isFurthest) return "furthest";
    if (cost < best.cost / 2) {
      best.cost = cost;
      return "shortcut";
    }
    if (count <= best.count) return undefined;
    best.count = count;
    return "repeats";
  }
}
