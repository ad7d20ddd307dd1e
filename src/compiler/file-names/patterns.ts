// A pattern is a string in upper case, with a private-use character for each part that is not known.

export const Hole = {
  /** A whole number. */
  Digits: "\ue000",
  /** One computed character. */
  Character: "\ue001",
  /** A line or an item that was read from a file. */
  Item: "\ue002",
  /** Some part of what was read from a file. */
  ItemPart: "\ue003",
  /** One of the program's own strings, where there are too many to list. */
  Own: "\ue004",
  OwnPart: "\ue005",
  /** What comes from the player or the machine, or cannot be followed. */
  Unknown: "\ue006",
} as const;

const FIRST_PASSED = 0xe100;
export const MOST_PASSED = 0xf8ff - FIRST_PASSED;
export const ANY_HOLE = /[\ue000-\uf8ff]/;
const PASSED_HOLE = /[\ue100-\uf8ff]/;

/** A string has at most this many patterns, which keeps the work linear in the size of the program. */
const MOST_PATTERNS = 256;
/** More than DOS reads of a path or a command. */
const LONGEST_PATTERN = 160;

export type Patterns = readonly string[];

/** The hole for what an earlier program left in a string of blank COMMON. */
export const passedHole = (index: number): string => String.fromCharCode(FIRST_PASSED + index);

/** Neighbouring holes merge, so that a name which grows in a loop soon stops changing. */
function simplified(pattern: string): string {
  if (pattern.length > LONGEST_PATTERN) return Hole.Unknown;
  return pattern
    .replace(/\ue001{3,}|[\ue001\ue006]*\ue006[\ue001\ue006]*/g, Hole.Unknown)
    .replace(/([\ue000\ue003\ue005])\1+/g, "$1");
}

/** Combines sets of patterns. Those that grow too large give their plain strings up for a hole. */
export class PatternAlgebra {
  /** What `Hole.Own` and `Hole.OwnPart` stand for. */
  readonly strings = new Set<string>();

  union(sets: Iterable<Patterns>): Patterns {
    const all = new Set<string>();
    for (const set of sets) for (const pattern of set) all.add(pattern);
    return this.#atMost([...all], MOST_PATTERNS);
  }

  join(left: Patterns, right: Patterns): Patterns {
    if (left.length < right.length) right = this.#atMost(right, MOST_PATTERNS / left.length);
    else left = this.#atMost(left, MOST_PATTERNS / right.length);
    if (left.length * right.length > MOST_PATTERNS) {
      const side = Math.sqrt(MOST_PATTERNS);
      [left, right] = [this.#atMost(left, side), this.#atMost(right, side)];
    }
    return this.union(left.map((start) => right.map((end) => simplified(start + end))));
  }

  /** Stands for any part of a pattern. */
  anyPart(pattern: string): Patterns {
    const holes = partial(pattern).match(new RegExp(ANY_HOLE, "g")) ?? [];
    const texts = pattern.split(ANY_HOLE).filter((text) => text.trim() !== "");
    for (const text of texts) this.strings.add(text);
    return texts.length > 0 ? [Hole.OwnPart, ...holes] : holes;
  }

  /** Fills in the holes for COMMON. */
  withPassed(pattern: string, passed: readonly Patterns[]): Patterns {
    const at = pattern.search(PASSED_HOLE);
    if (at < 0) return [pattern];
    const start = this.join(
      [pattern.slice(0, at)],
      ["", ...(passed[pattern.charCodeAt(at) - FIRST_PASSED] ?? [])],
    );
    return this.join(start, this.withPassed(pattern.slice(at + 1), passed));
  }

  #atMost(patterns: Patterns, most: number): Patterns {
    if (patterns.length <= most) return patterns;
    const open = patterns.filter((pattern) => ANY_HOLE.test(pattern) && pattern !== Hole.Own);
    for (const pattern of patterns) if (!ANY_HOLE.test(pattern)) this.strings.add(pattern);
    const kept = open.length < patterns.length ? [Hole.Own, ...open] : open;
    if (kept.length <= most) return kept;
    // The shortest are those that have been round a loop least often.
    return [Hole.Unknown, ...kept.toSorted((a, b) => a.length - b.length)].slice(0, Math.max(1, most));
  }
}

/** A pattern whose holes may have been cut through. */
export const partial = (pattern: string): string =>
  pattern.replaceAll(Hole.Item, Hole.ItemPart).replaceAll(Hole.Own, Hole.OwnPart);

/** A pattern as people write one. */
export const shown = (pattern: string): string =>
  pattern.replaceAll(Hole.Character, "?").replace(/[\ue000-\uf8ff*]+/g, "*");
