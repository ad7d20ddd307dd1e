export interface Reaching {
  readonly reached: readonly number[];
}

/** Runs that together reach all that any added run did, none of which could be left out. */
export class Cover<Run extends Reaching> {
  readonly runs = new Set<Run>();
  /** How many of the runs reach each statement. */
  readonly #counts = new Map<number, number>();

  get size(): number {
    return this.#counts.size;
  }

  has(statement: number): boolean {
    return this.#counts.has(statement);
  }

  add(run: Run): void {
    this.runs.add(run);
    this.#count(run, 1);
    for (const other of this.runs) {
      if (other.reached.some((statement) => this.#counts.get(statement) === 1)) continue;
      this.runs.delete(other);
      this.#count(other, -1);
    }
  }

  #count({ reached }: Run, change: number): void {
    for (const statement of reached) this.#counts.set(statement, (this.#counts.get(statement) ?? 0) + change);
  }
}
