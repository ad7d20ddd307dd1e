import { hash } from "node:crypto";

/** Choices that depend on the seed alone. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = hash("sha1", String(seed), "buffer").readInt32LE() || 1;
  }

  /** From 0 up to 1, by Marsaglia's xorshift. */
  #next() {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return (this.#state >>> 0) / 2 ** 32;
  }

  chance(share: number) {
    return this.#next() < share;
  }

  between(low: number, high: number) {
    return low + Math.floor(this.#next() * (high - low + 1));
  }

  pick<T>(items: readonly T[]): T {
    return items[this.between(0, items.length - 1)];
  }

  some<T>(items: readonly T[], share: number) {
    return items.filter(() => this.chance(share));
  }

  several<T>(low: number, high: number, make: (index: number) => T) {
    return Array.from({ length: this.between(low, high) }, (_, index) => make(index));
  }

  /** Runs one of the makers, picked by its weight, and another if that one has nothing to offer. */
  oneOf<T>(...choices: Choice<T>[]): T {
    const total = choices.reduce((sum, [weight]) => sum + weight, 0);
    for (;;) {
      let left = this.#next() * total;
      const made = choices.find(([weight]) => (left -= weight) < 0)?.[1]();
      if (made !== undefined) return made;
    }
  }
}

export type Choice<T> = [weight: number, make: () => T | undefined];
