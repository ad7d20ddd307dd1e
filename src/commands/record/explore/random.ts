/** A seeded generator (mulberry32), so that the same number of runs gives the same replays. */
export class Random {
  #state = 1;

  /** From 0 up to 1. */
  fraction(): number {
    const state = (this.#state = (this.#state + 0x6d2b79f5) | 0);
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  /** A whole number in this range, as likely to have one size as another. */
  magnitude(least: number, most: number): number {
    return Math.floor(least * ((most + 1) / least) ** this.fraction());
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  weighted<T>(items: Iterable<T>, weightOf: (item: T) => number): T | undefined {
    let [total, chosen]: [number, T | undefined] = [0, undefined];
    for (const item of items) {
      const weight = weightOf(item);
      total += weight;
      if (this.fraction() * total < weight) chosen = item;
    }
    return chosen;
  }
}
