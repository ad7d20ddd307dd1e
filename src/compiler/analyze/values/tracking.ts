// Which variables the analysis can follow from statement to statement.
import type { Variable } from "../../model/symbols.js";
import type { Aliases } from "../aliases.js";
import type { CallGraph } from "../call-graph.js";
import type { Census, Unit } from "../census.js";
import type { EffectTable } from "../effects.js";
import { outlivesCalls } from "../variable-sets.js";

/**
 * - `followed`: only its own statements and calls change it.
 * - `summarised`: a handler or trap may change it at any time, or the program has too many variables to tell.
 * - `opaque`: it can be reached by another name, by its address or by another program.
 */
export type Tracking = "followed" | "summarised" | "opaque";

export class Tracker {
  private readonly known = new Map<Variable, Tracking>();
  private reachedFromStart: ReadonlySet<Unit> | undefined;

  constructor(
    private readonly census: Census,
    private readonly graph: CallGraph,
    private readonly effects: EffectTable,
    private readonly aliases: Aliases,
    /** The main module's own code. */
    readonly start: Unit,
  ) {}

  of(variable: Variable): Tracking {
    let tracking = this.known.get(variable);
    if (!tracking) this.known.set(variable, (tracking = this.find(variable)));
    return tracking;
  }

  private find(variable: Variable): Tracking {
    if (this.aliases.isExposed(variable)) return "opaque";
    const { bits, users, clears, jumpTargets } = this.census;
    const [user, other] = users.get(variable) ?? [];
    if (bits.ownedBy(variable) === 0n) {
      const isOwn = outlivesCalls(variable) ? user === this.start : user?.place.role === "entry";
      return isOwn && !other && clears.size + jumpTargets.size === 0 ? "followed" : "summarised";
    }
    if (!outlivesCalls(variable) || !bits.has(this.effects.interrupting.writes, variable)) return "followed";
    // What only a handler uses is not changed behind its back.
    this.reachedFromStart ??= this.graph.reachedFrom(this.start);
    return other || this.reachedFromStart.has(user) ? "summarised" : "followed";
  }
}
