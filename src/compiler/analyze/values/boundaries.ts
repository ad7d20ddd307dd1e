// How values pass between functions. A boundary gets its inputs only once it is known to be live, since most are not.
import type { Variable } from "../../model/symbols.js";
import type { Census, Unit } from "../census.js";
import { outlivesCalls } from "../variable-sets.js";
import type { Bindings } from "./bindings.js";
import type { Definition, Merge } from "./definition.js";

/** A way out of a function: its bindings there, and the function that carries on in its stead, if any. */
interface Leaving {
  readonly bindings: Bindings;
  readonly next?: Unit;
}

/** The ways into and out of one function. */
class Gates {
  readonly callers: Bindings[] = [];
  readonly leavings: Leaving[] = [];
  readonly entries = new Map<Variable, Definition>();
  readonly exits = new Map<Variable, Merge>();
}

export class Boundaries {
  /** Whatever gives each variable a new value, anywhere in the program. */
  readonly origins = new Map<Variable, Definition[]>();
  /** What the calls pass for each parameter. */
  readonly argumentsOf = new Map<Variable, Definition[]>();
  readonly summaries = new Map<Variable, Merge>();
  private readonly gates = new Map<Unit, Gates>();
  private readonly unfilled = new Map<Definition, () => readonly Definition[]>();

  constructor(
    private readonly census: Census,
    private readonly start: Unit | undefined,
    private readonly mayChange: (unit: Unit, variable: Variable) => boolean,
  ) {}

  gatesOf(unit: Unit): Gates {
    return this.gates.getOrInsertComputed(unit, () => new Gates());
  }

  addOrigin(definition: Definition): Definition {
    this.origins.getOrInsertComputed(definition.variable, () => []).push(definition);
    return definition;
  }

  /** Any value that the variable ever has. */
  anywhere(variable: Variable): Merge {
    return this.summaries.getOrInsertComputed(variable, () =>
      this.boundary(variable, () => [{ kind: "blank", variable }, ...(this.origins.get(variable) ?? [])]),
    );
  }

  entryOf(unit: Unit, variable: Variable): Definition {
    const { entries } = this.gatesOf(unit);
    let entry = entries.get(variable);
    if (!entry) entries.set(variable, (entry = this.findEntry(unit, variable)));
    return entry;
  }

  exitOf(unit: Unit, variable: Variable): Merge {
    const { exits, leavings } = this.gatesOf(unit);
    return exits.getOrInsertComputed(variable, () =>
      this.boundary(variable, () =>
        leavings.map(({ bindings, next }) =>
          next && this.mayChange(next, variable) ? this.exitOf(next, variable) : bindings.get(variable),
        ),
      ),
    );
  }

  /** Gives a boundary its inputs. Every function has to be traced first. */
  fill(definition: Merge): void {
    for (const input of new Set(this.unfilled.get(definition)?.())) definition.inputs.push(input);
  }

  private findEntry(unit: Unit, variable: Variable): Definition {
    const { place } = unit;
    if (place.role === "entry" && variable.storage === "parameter") {
      return this.boundary(variable, () => this.argumentsOf.get(variable) ?? [{ kind: "unknown", variable }]);
    }
    if (place.role === "entry" && (unit === this.start || !outlivesCalls(variable)))
      return { kind: "blank", variable };
    const { handlers, traps, jumpTargets } = this.census;
    const { callers } = this.gatesOf(unit);
    const isInterruption = handlers.has(place) || traps.has(place) || jumpTargets.has(place);
    return this.boundary(variable, () =>
      isInterruption || callers.length === 0
        ? [this.anywhere(variable)]
        : callers.map((caller) => caller.get(variable)),
    );
  }

  private boundary(variable: Variable, findInputs: () => readonly Definition[]): Merge {
    const merge: Merge = { kind: "boundary", variable, inputs: [] };
    this.unfilled.set(merge, findInputs);
    return merge;
  }
}
