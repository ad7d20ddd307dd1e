import type { Variable } from "../model/symbols.js";
import { isFixedString, type Type } from "../model/types.js";
import type { Name } from "../parse/syntax.js";
import type { Draft } from "./draft.js";

/** A variable as one routine knows it. */
export interface Entry {
  variable: Draft<Variable>;
  /** Declared with AS, so that it answers to its bare name whatever the DEFtype. */
  readonly hasAs: boolean;
  /** Every procedure of the module sees it. */
  isShared: boolean;
  /** An array that was used with no declaration above. */
  isImplicit: boolean;
  /** How many subscripts it takes, once that is known. */
  dimensions: number | undefined;
}

export function entryFor(variable: Draft<Variable>, hasAs: boolean): Entry {
  return { variable, hasAs, isShared: false, isImplicit: false, dimensions: undefined };
}

/** Whether a name may stand for something of a declared type: it has no suffix, or that type's. */
export function suffixFits(name: Name, type: Type): boolean {
  return !name.suffixed || name.type === type || (name.type === "string" && isFixedString(type));
}

/** Variables by name, where `a%` and `a$` are two. Scalars and arrays each have a table. */
export class NameTable {
  private readonly entries = new Map<string, Entry[]>();

  find(name: Name): Entry | undefined {
    const namesakes = this.entries.get(name.key);
    if (!namesakes) return undefined;
    for (const entry of namesakes) {
      const { type } = entry.variable;
      if (entry.hasAs ? suffixFits(name, type) : type === name.type) return entry;
    }
    return undefined;
  }

  /** All that have this name, whatever their type. */
  namesakes(key: string): readonly Entry[] {
    return this.entries.get(key) ?? [];
  }

  add(key: string, entry: Entry): Entry {
    const namesakes = this.entries.get(key);
    if (!namesakes) this.entries.set(key, [entry]);
    else if (entry.hasAs) namesakes.unshift(entry);
    else namesakes.push(entry);
    return entry;
  }

  all(): Entry[] {
    return [...this.entries.values()].flat();
  }
}
