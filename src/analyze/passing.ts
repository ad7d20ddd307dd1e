import { type Expression, isLocation, type Location, rootOf } from "../model/expressions.js";
import type { Routine } from "../model/program.js";
import type { Variable } from "../model/symbols.js";
import { isFixedString } from "../model/types.js";
import { type CallSite, referencedVariable } from "../model/accesses.js";
import type { CallGraph } from "./call-graph.js";
import type { Census, Unit } from "./census.js";
import type { EffectTable } from "./effects.js";
import type { Flow } from "./flow.js";
import { isScalar, type Placement } from "./placement.js";
import { outlivesCalls } from "./variable-sets.js";

/** How a number or string reaches a procedure, and how a change gets back. Arrays and records are always `value`. */
export type PassingMode = "value" | "returned" | "ref";

/** BASIC copies these in and back, where it passes all else by address. */
export function isCopiedArgument(argument: Location): boolean {
  return rootOf(argument).kind === "element" || isFixedString(argument.type);
}

function contains(outer: Location, inner: Location): boolean {
  if (outer.kind === "field" && inner.kind === "field" && outer.field === inner.field) {
    return contains(outer.record, inner.record);
  }
  if (inner.kind === "field") return contains(outer, inner.record);
  return outer.kind !== "field" && outer.variable === inner.variable;
}

function mayOverlap(a: Location, b: Expression): boolean {
  if (b.kind === "wholeArray") return rootOf(a).variable === b.variable;
  return isLocation(b) && (contains(a, b) || contains(b, a));
}

/** Picks the lightest exact way to pass each parameter. */
export class Passing {
  /** Scalars that are held in a Ref. */
  readonly boxed = new Set<Variable>();
  private readonly returned = new Set<Variable>();
  /** Parameters that may be another name for something else that their procedure uses. */
  private readonly aliased = new Set<Variable>();
  /** Parameters for which some call works out an expression. */
  private readonly computed = new Set<Variable>();
  /** For each boxed parameter, how many more calls have no Ref to pass than have one. */
  private readonly plainArguments = new Map<Variable, number>();

  constructor(
    private readonly census: Census,
    graph: CallGraph,
    private readonly effects: EffectTable,
    private readonly placement: Placement,
    private readonly flows: ReadonlyMap<Unit, Flow>,
  ) {
    for (const variable of census.addressed) if (isScalar(variable)) this.boxed.add(variable);
    graph.settle((unit) => {
      const before = this.boxed.size + this.aliased.size;
      for (const site of unit.calls) this.examine(site, unit);
      return this.boxed.size + this.aliased.size !== before;
    });
    for (const unit of census.units.values()) for (const site of unit.calls) this.countArguments(site);
  }

  /** A returned parameter whose first value is never used, so that it need not be passed at all. */
  isResultOnly(parameter: Variable, routine: Routine): boolean {
    const entry = this.census.entries.get(routine);
    if (!entry || entry.successors.length > 0 || this.computed.has(parameter)) return false;
    return (
      this.modeOf(parameter) === "returned" &&
      !this.census.bits.has(this.flows.get(entry)!.imported, parameter)
    );
  }

  /** A Ref parameter that most callers have no Ref for, so that it takes a plain value too. */
  takesValuesToo(parameter: Variable): boolean {
    return this.modeOf(parameter) === "ref" && (this.plainArguments.get(parameter) ?? 0) > 1;
  }

  modeOf(parameter: Variable): PassingMode {
    if (this.boxed.has(parameter)) return parameter.byValue ? "value" : "ref";
    return this.returned.has(parameter) ? "returned" : "value";
  }

  /** Whether an incidental write (see Effects) to a variable may be read afterwards. */
  isObserved(variable: Variable, unit: Unit): boolean {
    if (!isScalar(variable) || this.boxed.has(variable)) return true;
    if (variable.storage === "result" || (variable.storage === "parameter" && !variable.byValue)) return true;
    const entry = this.census.entries.get(unit.routine);
    const sharedByClosures = unit.routine.kind !== "main" && (entry?.successors.length ?? 0) > 0;
    if (sharedByClosures || this.placement.homeOf(variable, false) !== "function") return true;
    return this.census.bits.has(this.flows.get(unit)?.observed ?? 0n, variable);
  }

  /** Whether the callee can tell the argument from a copy of it, by reaching the same storage another way. */
  interferes(site: CallSite, index: number, argument: Location): boolean {
    const { routine, args } = site;
    const { variable } = rootOf(argument);
    const changed = this.effects.changesArgument(routine, index);
    const callee = this.effects.ofRoutine(routine);
    const writes = callee.writes | this.effects.interrupting.writes;
    const touched = changed ? writes | callee.reads | this.effects.interveningReads : writes;
    const { bits } = this.census;
    if (outlivesCalls(variable) && bits.has(touched, variable)) return true;
    if (this.aliased.has(variable) && (touched & bits.lasting) !== 0n) return true;
    return args.some((other, otherIndex) => {
      if (otherIndex === index) return false;
      if (!isLocation(other) && other.kind !== "wholeArray") {
        return otherIndex > index && bits.has(this.effects.ofExpression(other).writes, variable);
      }
      const otherVariable = referencedVariable(other);
      const bothAliased =
        this.aliased.has(variable) && otherVariable !== undefined && this.aliased.has(otherVariable);
      if (!bothAliased && !mayOverlap(argument, other)) return false;
      // Two copies do not see each other, and go back in a fixed order.
      // A Ref to an element is no copy.
      const hasRef = [index, otherIndex].some((at) => this.boxed.has(routine.parameters[at]));
      if (!hasRef && isLocation(other) && isCopiedArgument(other) && isCopiedArgument(argument)) {
        return !changed && otherIndex > index && this.effects.changesArgument(routine, otherIndex);
      }
      return changed || this.effects.changesArgument(routine, otherIndex);
    });
  }

  private countArguments({ routine, args }: CallSite): void {
    routine.parameters.forEach((parameter, index) => {
      const argument = args[index];
      if (!isLocation(argument) && argument.kind !== "number" && argument.kind !== "string")
        this.computed.add(parameter);
      if (!this.boxed.has(parameter)) return;
      const hasRef = argument.kind === "variable" ? this.boxed.has(argument.variable) : isLocation(argument);
      this.plainArguments.set(parameter, (this.plainArguments.get(parameter) ?? 0) + (hasRef ? -1 : 1));
    });
  }

  private examine(site: CallSite, caller: Unit): void {
    const { routine, args } = site;
    for (const [index, parameter] of routine.parameters.entries()) {
      const argument = args[index];
      if (parameter.byValue || !isLocation(argument)) continue;
      const byAddress = !isCopiedArgument(argument);
      const { variable } = rootOf(argument);
      if (byAddress && this.interferes(site, index, argument)) this.aliased.add(parameter);
      if (!isScalar(parameter)) continue;
      if (this.aliased.has(parameter)) this.boxed.add(parameter);
      const changeMatters = this.effects.changesArgument(routine, index) && this.isObserved(variable, caller);
      if (changeMatters) (routine.kind === "sub" ? this.returned : this.boxed).add(parameter);
      const needsBox = changeMatters || this.aliased.has(parameter) || this.census.addressed.has(parameter);
      if (needsBox && this.boxed.has(parameter) && byAddress && argument.kind === "variable") {
        const sharesStorage = changeMatters || this.census.addressed.has(parameter);
        if (sharesStorage || this.interferes(site, index, argument)) this.boxed.add(variable);
      }
    }
  }
}
