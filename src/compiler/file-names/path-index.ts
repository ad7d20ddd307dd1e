import { shortNameOf } from "../../../runtime-lib/pc/disk/dos-names.js";
import { isPlain, OpenPattern, type Vocabulary } from "./fit.js";
import { ANY_HOLE } from "./patterns.js";

/** A name without an extension is the same with a dot. */
const dotted = (path: string): string => (/\.[^/]*$/.test(path) ? path : `${path}.`);

function shortened(path: string): string {
  const at = path.lastIndexOf("/") + 1;
  return path.slice(0, at) + (shortNameOf(path.slice(at)) ?? path.slice(at));
}

/** What a path may mean, as on the drive: if it leads away, its first folders were the author's own. */
export function readingsOf(pattern: string): string[] {
  const parts: string[] = [];
  for (const part of pattern.replace(/^[^/]*:/, "/").split("/")) {
    if (part === ".." && parts.length > 0 && !["", ".."].includes(parts.at(-1)!)) parts.pop();
    else if (part !== "." && (part !== "" || parts.length === 0)) parts.push(part);
  }
  const leadsAway = parts[0] === "" || parts[0] === ".." || ANY_HOLE.test(pattern.charAt(0));
  const readings = parts.map((_, index) => parts.slice(index).join("/"));
  return leadsAway ? readings.filter((path) => !/^(\.\.)?(\/|$)/.test(path)) : readings.slice(0, 1);
}

const indexes = new WeakMap<readonly string[], PathIndex>();

/** Files or folders, by the paths that lead to them from the folders that a program may be in. */
export class PathIndex {
  readonly #byPath = new Map<string, string[]>();

  /** `current` holds folders of `entries`; the program's own is always among them. */
  constructor(entries: Iterable<string>, current: ReadonlySet<string>) {
    for (const entry of entries) {
      const parts = entry.split("/");
      for (const depth of parts.keys()) {
        if (depth > 0 && !current.has(parts.slice(0, depth).join("/"))) continue;
        const path = parts.slice(depth).join("/").toUpperCase().replaceAll(" ", "");
        const spellings = [
          path,
          dotted(path),
          ...(/(^|\/)[^./]{1,8}\.\w{4,}$/.test(path) ? [shortened(path)] : []),
        ];
        for (const spelling of new Set(spellings))
          if (!this.#byPath.get(spelling)?.push(entry)) this.#byPath.set(spelling, [entry]);
      }
    }
  }

  /** Programs of one folder share its index, unless they change folder. */
  static of(entries: readonly string[], current: ReadonlySet<string>): PathIndex {
    if (current.size > 0) return new PathIndex(entries, current);
    if (!indexes.has(entries)) indexes.set(entries, new PathIndex(entries, current));
    return indexes.get(entries)!;
  }

  find(pattern: string, vocabulary: Vocabulary): readonly string[] {
    for (const reading of readingsOf(pattern)) {
      const found = this.#findExactly(reading, vocabulary);
      if (found.length > 0) return found;
    }
    return [];
  }

  #findExactly(path: string, vocabulary: Vocabulary): readonly string[] {
    if (isPlain(path)) return this.#byPath.get(path) ?? this.#byPath.get(shortened(path)) ?? [];
    const [pattern, found] = [new OpenPattern(path), [] as string[]];
    for (const [spelling, entries] of this.#byPath)
      if (pattern.fits(spelling, vocabulary)) found.push(...entries);
    return found;
  }
}
