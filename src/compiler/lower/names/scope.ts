/** The names that are taken in one part of the output. */
export class Scope {
  private readonly parents: readonly Scope[];
  private readonly taken = new Set<string>();
  private readonly lastNumbers = new Map<string, number>();

  constructor(...parents: Scope[]) {
    this.parents = parents;
  }

  has(name: string): boolean {
    return this.taken.has(name) || this.parents.some((parent) => parent.has(name));
  }

  reserve(name: string): string {
    this.taken.add(name);
    return name;
  }

  /** Frees a name whose block has ended. */
  release(name: string): void {
    this.taken.delete(name);
  }

  /** Takes the first of these names that is free, or else the last with a number after it. */
  claim(...candidates: string[]): string {
    for (const name of candidates) if (!this.has(name)) return this.reserve(name);
    const last = candidates[candidates.length - 1];
    const stem = /\d$/.test(last) ? `${last}_` : last;
    let number = this.lastNumbers.get(stem) ?? 1;
    while (this.has(stem + ++number));
    this.lastNumbers.set(stem, number);
    return this.reserve(stem + number);
  }
}
