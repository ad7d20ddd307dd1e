import type { Builtin } from "../dialects/builtin.js";
import type { Span } from "../diagnostic.js";
import { type Element, type Expression, type Location, rootOf } from "../model/expressions.js";
import type { Place, Step, StructuredProgram } from "../model/places.js";
import type { Module, Program, Routine } from "../model/program.js";
import type { Variable } from "../model/symbols.js";
import { forEachBody } from "../model/walk.js";
import {
  type AccessListener,
  addressedArguments,
  type BuiltinUse,
  type CallSite,
  walkOwn,
} from "../model/accesses.js";
import { VariableBits, type VariableSet } from "./variable-sets.js";
import { traitsOfBuiltin, traitsOfStep } from "./traits.js";

/** What one place does by itself. It becomes one function. */
export interface Unit {
  readonly place: Place;
  readonly routine: Routine;
  readonly module: Module;
  /** In order of first mention. */
  readonly variables: Set<Variable>;
  readonly calls: CallSite[];
  /** The places that it enters or transfers to. */
  readonly successors: Place[];
  readonly entered: Place[];
  /** Those that it enters in such a way that jumps stop there. */
  readonly guardedEntries: Place[];
  readonly tailJumps: Extract<Step, { kind: "transfer" }>[];
  reads: VariableSet;
  writes: VariableSet;
  traits: number;
  /** It forgets all variables. */
  clears: boolean;
}

/** What one walk over the whole program finds. */
export interface Census {
  readonly bits: VariableBits;
  readonly units: ReadonlyMap<Place, Unit>;
  readonly entries: ReadonlyMap<Routine, Unit>;
  /** The units that mention each variable. */
  readonly users: ReadonlyMap<Variable, readonly Unit[]>;
  readonly builtins: readonly { readonly use: BuiltinUse; readonly span: Span; readonly unit: Unit }[];
  readonly used: ReadonlySet<Builtin>;
  /** Variables that the runtime reaches by address, or through FIELD. */
  readonly addressed: ReadonlySet<Variable>;
  /** The uses of each array's elements. */
  readonly elements: ReadonlyMap<Variable, readonly Element[]>;
  /** The arrays that are passed, dimensioned while the program runs, or written by a built-in. */
  readonly usedWhole: ReadonlySet<Variable>;
  readonly handlers: ReadonlySet<Place>;
  readonly traps: ReadonlySet<Place>;
  /** Where a RESUME or a trap's RETURN names a label. */
  readonly jumpTargets: ReadonlySet<Place>;
  /** The CLEARs that have variables to forget, and each RUN of a line. */
  readonly clears: ReadonlySet<BuiltinUse>;
}

class CensusTaker implements Census, AccessListener {
  readonly bits = new VariableBits();
  readonly units = new Map<Place, Unit>();
  readonly entries = new Map<Routine, Unit>();
  readonly users = new Map<Variable, Unit[]>();
  readonly builtins: { use: BuiltinUse; span: Span; unit: Unit }[] = [];
  readonly used = new Set<Builtin>();
  readonly addressed = new Set<Variable>();
  readonly elements = new Map<Variable, Element[]>();
  readonly usedWhole = new Set<Variable>();
  readonly handlers = new Set<Place>();
  readonly traps = new Set<Place>();
  readonly jumpTargets = new Set<Place>();
  readonly clears = new Set<BuiltinUse>();
  private unit!: Unit;
  private span!: Span;
  private loopDepth = 0;

  takeRoutine(module: Module, routine: Routine, places: readonly Place[]): void {
    this.bits.beginRoutine(routine);
    for (const place of places) {
      this.unit = {
        place,
        routine,
        module,
        variables: new Set(),
        calls: [],
        successors: [],
        entered: [],
        guardedEntries: [],
        tailJumps: [],
        reads: 0n,
        writes: 0n,
        traits: 0,
        clears: false,
      };
      this.units.set(place, this.unit);
      if (place.role === "entry") this.entries.set(routine, this.unit);
      this.takeSteps(place.body);
      for (const variable of this.unit.variables)
        this.users.getOrInsertComputed(variable, () => []).push(this.unit);
    }
  }

  read(use: Expression & { readonly variable: Variable }): void {
    const { variable } = use;
    if (variable.array) this.takeArray(variable, use);
    this.unit.variables.add(variable);
    this.unit.reads |= this.bits.of(variable);
  }

  write(variable: Variable, _whole: boolean, target?: Location): void {
    if (variable.array) this.takeArray(variable, target);
    this.unit.variables.add(variable);
    this.unit.writes |= this.bits.of(variable);
  }

  builtin(use: BuiltinUse): void {
    this.unit.traits |= traitsOfBuiltin(use.builtin);
    this.used.add(use.builtin);
    this.builtins.push({ use, span: this.span, unit: this.unit });
    for (const location of addressedArguments(use)) this.addressed.add(rootOf(location).variable);
    if (use.builtin.traits.clears && !this.isAtStart()) {
      this.clears.add(use);
      this.unit.clears = true;
    }
  }

  call(site: CallSite): void {
    this.unit.calls.push(site);
  }

  private takeArray(variable: Variable, use: Expression | undefined): void {
    if (use?.kind !== "element") this.usedWhole.add(variable);
    else if (this.elements.get(variable)?.push(use) === undefined) this.elements.set(variable, [use]);
  }

  private isAtStart(): boolean {
    const { place, routine, writes, calls, successors } = this.unit;
    const isMain = routine.kind === "main" && place.role === "entry";
    return isMain && this.loopDepth === 0 && writes === 0n && calls.length + successors.length === 0;
  }

  private readonly takeSteps = (steps: readonly Step[]): void => {
    for (const step of steps) {
      const { kind } = step;
      if (kind === "comment" || kind === "blank") continue;
      const repeats = kind === "loop" || kind === "for" ? 1 : 0;
      this.span = step.span;
      this.unit.traits |= traitsOfStep(step);
      walkOwn(step, this);
      this.takeDestination(step);
      this.loopDepth += repeats;
      forEachBody(step, this.takeSteps);
      this.loopDepth -= repeats;
    }
  };

  private takeDestination(step: Step): void {
    const { kind } = step;
    if (kind === "enter" || kind === "transfer") this.unit.successors.push(step.place);
    if (kind === "enter" && step.catchesJumps) this.unit.guardedEntries.push(step.place);
    if (kind === "enter") this.unit.entered.push(step.place);
    else if (kind === "transfer") this.unit.tailJumps.push(step);
    else if (kind === "unwind") this.jumpTargets.add(step.place);
    else if (kind === "resume" && typeof step.to === "object") this.jumpTargets.add(step.to);
    else if (kind === "onError" && step.handler) this.handlers.add(step.handler);
    else if (kind === "onEvent" && step.handler) this.traps.add(step.handler);
  }
}

export function takeCensus(program: Program, structured: StructuredProgram): Census {
  const taker = new CensusTaker();
  for (const module of program.modules) {
    for (const routine of [module.main, ...module.procedures]) {
      taker.takeRoutine(module, routine, structured.get(routine)?.places ?? []);
    }
  }
  return taker;
}
