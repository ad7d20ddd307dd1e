import type { Expression } from "../../model/expressions.js";
import type { Enter, Step } from "../../model/places.js";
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
  private readonly readAfterClear = new Set<Variable>();
  private readers: Map<Definition, Definition[]> | undefined;
  private readonly crossing = new Set<Variable>();

  constructor(census: Census, effects: EffectTable, aliases: Aliases, tracker: Tracker) {
    const boundaries = new Boundaries(
      census,
      tracker.start,
      // A jump that a GOSUB catches may have changed anything.
      ({ place }, variable) =>
        census.jumpTargets.size > 0 || census.bits.has(effects.ofPlace(place).writes, variable),
    );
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
      cleared: [],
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
    for (const blank of this.trace.cleared) if (live.has(blank)) this.readAfterClear.add(blank.variable);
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

  /** What a call leaves in the variable that is this argument. */
  leftIn(argument: Expression): readonly Definition[] {
    return this.trace.left.get(argument) ?? [];
  }

  /** Whether what an assignment or a FOR leaves in its variable, or a call in this argument, may be read. */
  isReadAfter(node: Step | Expression): boolean {
    return this.trace.left.get(node)?.some((definition) => this.live.has(definition)) ?? true;
  }

  /** Whether the value that a variable has when a place comes back to this call may be read. */
  isReadAfterEnter(enter: Enter, variable: Variable): boolean {
    const left = this.trace.left.get(enter)?.filter((definition) => definition.variable === variable);
    return !left?.length || left.some((definition) => this.live.has(definition));
  }

  /** Whether nothing but this use needs the value that it reads. */
  isOnlyReader(use: Expression): boolean {
    const { reaching, alsoRead } = this.trace;
    this.readers ??= Map.groupBy(
      [...reaching.values(), ...alsoRead, ...this.live.values().flatMap(inputsOf)],
      (definition) => definition,
    );
    return this.readers.get(reaching.get(use)!)?.length === 1;
  }

  /** Whether it is a number or a string that only its own statements and calls change. */
  isFollowed(variable: Variable): boolean {
    return this.trace.changes.isFollowed(variable);
  }

  /** Whether a read may find what a CLEAR left in it. */
  needsClearing(variable: Variable): boolean {
    return (
      this.trace.census.clears.size > 0 && (!this.isFollowed(variable) || this.readAfterClear.has(variable))
    );
  }

  /** Whether a value may reach a read by way of an error or an event, rather than by calls and returns. */
  crossesInterruptions(variable: Variable): boolean {
    const { census, boundaries } = this.trace;
    const summary = boundaries.summaries.get(variable);
    return census.handlers.size + census.traps.size > 0 && summary !== undefined && this.live.has(summary);
  }

  /** The followed variables whose value a function may take from its caller. */
  comingInto(unit: Unit): Variable[] {
    return this.crossingAt(this.trace.boundaries.gatesOf(unit).entries);
  }

  /** The followed variables whose value, as a function leaves it, may be read. */
  goingOutOf(unit: Unit): Variable[] {
    return this.crossingAt(this.trace.boundaries.gatesOf(unit).exits);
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

  private crossingAt(gate: ReadonlyMap<Variable, Definition>): Variable[] {
    return [...gate.values()]
      .filter((definition) => definition.kind === "boundary" && this.live.has(definition))
      .map(({ variable }) => variable);
  }

  private isLiveAt(gate: ReadonlyMap<Variable, Definition>, variable: Variable): boolean {
    const definition = gate.get(variable);
    return (
      this.trace.tracker.of(variable) !== "followed" ||
      (definition !== undefined && this.live.has(definition))
    );
  }
}
