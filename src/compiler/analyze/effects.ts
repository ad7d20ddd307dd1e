import type { Expression } from "../model/expressions.js";
import type { Place, Step } from "../model/places.js";
import type { Routine } from "../model/program.js";
import type { Variable } from "../model/symbols.js";
import { forEachBody } from "../model/walk.js";
import {
  type AccessListener,
  type BuiltinUse,
  type CallSite,
  referencedVariable,
  walkExpression,
  walkOwn,
} from "../model/accesses.js";
import type { CallGraph } from "./call-graph.js";
import type { Census, Unit } from "./census.js";
import { Does, traitsOfBuiltin, traitsOfStep } from "./traits.js";
import type { VariableSet } from "./variable-sets.js";

/** What some code may do, with all that it calls. */
export interface Effects {
  readonly reads: VariableSet;
  readonly writes: VariableSet;
  /** Bits of `Does`. */
  readonly traits: number;
}

class Tally implements Effects, AccessListener {
  reads = 0n;
  writes = 0n;
  traits = 0;

  constructor(
    private readonly census: Census,
    private readonly table: EffectTable,
  ) {}

  read({ variable }: { readonly variable: Variable }): void {
    this.reads |= this.census.bits.of(variable);
  }

  write(variable: Variable): void {
    this.writes |= this.census.bits.of(variable);
  }

  builtin(use: BuiltinUse): void {
    this.traits |= traitsOfBuiltin(use.builtin);
    if (this.census.clears.has(use)) this.writes |= this.census.bits.lasting;
  }

  call({ routine, args }: CallSite): void {
    const { lasting } = this.census.bits;
    const callee = this.table.ofRoutine(routine);
    this.reads |= callee.reads & lasting;
    this.writes |= callee.writes & lasting;
    this.traits |= callee.traits;
    for (let index = 0; index < args.length; index++) {
      const variable = referencedVariable(args[index]);
      if (variable && this.table.changesArgument(routine, index)) this.write(variable);
    }
  }

  visit(place: Place): void {
    const effects = this.table.ofPlace(place);
    this.reads |= effects.reads;
    this.writes |= effects.writes;
    this.traits |= effects.traits;
  }

  add(other: Effects): void {
    this.reads |= other.reads;
    this.writes |= other.writes;
    this.traits |= other.traits;
  }

  readonly addSteps = (steps: readonly Step[]): void => {
    for (const step of steps) {
      const { kind } = step;
      if (kind === "for" || kind === "loop") {
        this.add(this.table.ofLoop(step));
      } else if (kind !== "comment" && kind !== "blank") {
        this.traits |= traitsOfStep(step);
        walkOwn(step, this);
        if (kind === "enter" || kind === "transfer") this.visit(step.place);
        if (kind === "enter" && step.catchesJumps) this.writes |= this.census.bits.lasting;
        forEachBody(step, this.addSteps);
      }
    }
  };
}

type AnyLoop = Extract<Step, { kind: "for" | "loop" }>;

/** Nothing is known of a procedure with no source, so the porter's version may wait and do anything to the machine. */
const UNKNOWN: Effects = {
  reads: 0n,
  writes: 0n,
  traits: Does.change | Does.observe | Does.wait | Does.draw | Does.io,
};

export class EffectTable {
  /** What error handlers and event traps may do before the interrupted code carries on. */
  readonly interrupting: Effects;
  /** What may run after an error or an event, whether or not it comes back. */
  readonly interveningReads: VariableSet;
  private readonly places = new Map<Place, Tally>();
  private readonly loops = new Map<AnyLoop, { whole: Effects; body: Effects }>();

  constructor(
    private readonly census: Census,
    graph: CallGraph,
  ) {
    for (const unit of census.units.values()) {
      const tally = this.newTally();
      ({ reads: tally.reads, writes: tally.writes, traits: tally.traits } = unit);
      if (unit.clears) tally.writes |= census.bits.lasting;
      this.places.set(unit.place, tally);
    }
    graph.settle((unit) => this.absorbCallees(unit));
    const resuming = [...census.handlers].filter((place) => this.ofPlace(place).traits & Does.resume);
    this.interrupting = this.ofPlaces([...resuming, ...census.traps]);
    this.interveningReads = this.ofPlaces([...census.handlers, ...census.traps, ...census.jumpTargets]).reads;
  }

  ofPlace(place: Place): Effects {
    return this.places.get(place) ?? UNKNOWN;
  }

  ofRoutine(routine: Routine): Effects {
    const entry = this.census.entries.get(routine);
    return entry ? this.ofPlace(entry.place) : UNKNOWN;
  }

  /** Whether a procedure may assign to its parameter, as the caller would see it. */
  changesArgument(routine: Routine, index: number): boolean {
    const parameter = routine.parameters[index];
    const effects = this.ofRoutine(routine);
    return !parameter.byValue && (effects === UNKNOWN || this.census.bits.has(effects.writes, parameter));
  }

  ofExpression(expression: Expression): Effects {
    const tally = this.newTally();
    walkExpression(expression, tally);
    return tally;
  }

  ofSteps(steps: readonly Step[]): Effects {
    const tally = this.newTally();
    tally.addSteps(steps);
    return tally;
  }

  ofLoop(loop: AnyLoop): Effects {
    return this.measureLoop(loop).whole;
  }

  ofLoopBody(loop: AnyLoop): Effects {
    return this.measureLoop(loop).body;
  }

  private measureLoop(loop: AnyLoop): { whole: Effects; body: Effects } {
    let measured = this.loops.get(loop);
    if (!measured) {
      const body = this.ofSteps(loop.body);
      const whole = this.newTally();
      walkOwn(loop, whole);
      whole.add(body);
      this.loops.set(loop, (measured = { whole, body }));
    }
    return measured;
  }

  private ofPlaces(places: readonly Place[]): Effects {
    const tally = this.newTally();
    for (const place of places) tally.visit(place);
    return tally;
  }

  private absorbCallees(unit: Unit): boolean {
    const tally = this.places.get(unit.place);
    if (!tally) return false;
    const { reads, writes, traits } = tally;
    for (const site of unit.calls) tally.call(site);
    for (const place of unit.successors) tally.visit(place);
    return tally.reads !== reads || tally.writes !== writes || tally.traits !== traits;
  }

  private newTally(): Tally {
    return new Tally(this.census, this);
  }
}
