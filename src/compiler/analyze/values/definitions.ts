import type { Expression } from "../../model/expressions.js";
import type { Step } from "../../model/places.js";
import type { Variable } from "../../model/symbols.js";
import type { Aliases } from "../aliases.js";
import type { Census, Unit } from "../census.js";
import type { EffectTable } from "../effects.js";
import { Boundaries } from "./boundaries.js";
import { Changes } from "./changes.js";
import { Contents } from "./contents.js";
import { type Definition, inputsOf } from "./definition.js";
import { type Trace, Tracer } from "./trace.js";
import type { Tracker } from "./tracking.js";

/** Def-use chains for every number and string variable, across functions, and which definitions are live. */
export class Definitions {
  /** Those whose value some use may read. */
  readonly live: ReadonlySet<Definition>;
  private readonly trace: Trace;
  private readonly crossing = new Set<Variable>();

  constructor(census: Census, effects: EffectTable, aliases: Aliases, tracker: Tracker) {
    const boundaries = new Boundaries(census, tracker.start);
    const contents = new Contents(census, aliases);
    const changes = new Changes(census, effects, tracker);
    this.trace = {
      census,
      effects,
      tracker,
      changes,
      boundaries,
      contents,
      reaching: new Map(),
      left: new Map(),
      alsoRead: [],
    };
    for (const unit of census.units.values()) new Tracer(this.trace, unit).traceUnit();
    contents.finish();

    const live = new Set([
      ...this.trace.reaching.values(),
      ...this.trace.alsoRead,
      ...contents.merges.values(),
    ]);
    for (const [{ result }, entry] of census.entries) if (result) live.add(boundaries.exitOf(entry, result));
    for (const definition of live) {
      if (definition.kind === "boundary") {
        boundaries.fill(definition);
        this.crossing.add(definition.variable);
      }
      for (const input of inputsOf(definition)) live.add(input);
    }
    this.live = live;
  }

  /** What a use of a variable, an element or a field reads, or a call of a FUNCTION gives. A FOR's counter reads its value before NEXT. */
  reaching(use: Expression): Definition | undefined {
    const { reaching, contents } = this.trace;
    return use.kind === "element" || use.kind === "field" ? contents.of(use) : reaching.get(use);
  }

  /** Whatever gives each variable a new value. */
  get origins(): ReadonlyMap<Variable, readonly Definition[]> {
    return this.trace.boundaries.origins;
  }

  /** Whether what an assignment or a FOR leaves in its variable, or a call in this argument, may be read. */
  isReadAfter(node: Step | Expression): boolean {
    return this.trace.left.get(node)?.some((definition) => this.live.has(definition)) ?? true;
  }

  /** Whether a function may read the value that a variable has when it is called. */
  isLiveIn(unit: Unit, variable: Variable): boolean {
    return this.isLiveAt(this.trace.boundaries.gatesOf(unit).entries, variable);
  }

  /** Whether the value that a function leaves in a variable may be read after it. */
  isLiveOut(unit: Unit, variable: Variable): boolean {
    return this.isLiveAt(this.trace.boundaries.gatesOf(unit).exits, variable);
  }

  /** Whether a value may pass through a variable from one function, or one call, to another. */
  crossesFunctions(variable: Variable): boolean {
    return this.crossing.has(variable) || this.trace.tracker.of(variable) === "opaque";
  }

  private isLiveAt(gate: ReadonlyMap<Variable, Definition>, variable: Variable): boolean {
    const definition = gate.get(variable);
    return (
      this.trace.tracker.of(variable) !== "followed" ||
      (definition !== undefined && this.live.has(definition))
    );
  }
}
