// Which values go into places as arguments and come out as results, so that they need not be shared.
import type { Place } from "../model/places.js";
import type { Variable } from "../model/symbols.js";
import type { Census, Unit } from "./census.js";
import type { Waiting } from "./waiting.js";

export interface Signature {
  readonly parameters: Variable[];
  readonly results: Variable[];
}

/** The signatures that have been chosen so far. */
export class Signatures {
  private readonly chosen = new Map<Place, Signature>();
  /** The places that the runtime calls, which has nothing to pass. */
  private readonly callbacks: Set<Place>;

  constructor(
    private readonly census: Census,
    private readonly waiting: Waiting,
  ) {
    this.callbacks = new Set([...census.handlers, ...census.traps, ...census.jumpTargets]);
    for (const { tailJumps, guardedEntries } of census.units.values()) {
      for (const { via, place } of tailJumps) if (via === "scene") this.callbacks.add(place);
      for (const place of guardedEntries) this.callbacks.add(place);
    }
  }

  of(place: Place): Signature {
    return this.chosen.getOrInsertComputed(place, () => ({ parameters: [], results: [] }));
  }

  /** Whether only plain calls run it, and it returns no scene. */
  isCalledDirectly({ place }: Unit): boolean {
    return place.role !== "entry" && !this.callbacks.has(place) && !this.waiting.returnsScene(place);
  }

  /** Puts each list in the order in which the program first mentions the variables. */
  sort(): void {
    const ranks = new Map(this.census.users.keys().map((variable, rank) => [variable, rank]));
    for (const { parameters, results } of this.chosen.values())
      for (const list of [parameters, results]) list.sort((a, b) => ranks.get(a)! - ranks.get(b)!);
  }

  /** The variables that a function mentions, if only to hand them to another or to take them from it. */
  variablesOf(unit: Unit): Set<Variable> {
    const variables = new Set(unit.variables);
    for (const place of new Set(unit.successors)) {
      const { parameters, results } = this.of(place);
      for (const variable of [...parameters, ...results]) variables.add(variable);
    }
    return variables;
  }
}
