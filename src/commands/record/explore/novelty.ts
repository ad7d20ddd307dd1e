/**
 * What a run has done that none had: reached a statement, reached more of them than any one run, reached one at half
 * the cost, or run one more often.
 */
export type News = "statement" | "furthest" | "shortcut" | "repeats";

/** Remembers the best that all runs have done. */
export class Novelty {
  readonly #best = new Map<number, { count: number; cost: number }>();
  #mostInOneRun = 0;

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
