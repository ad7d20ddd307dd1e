import { STATEMENTS } from "../dialects/qbasic/statements.js";
import { isLocation, type Location, rootOf, type WholeArray } from "../model/expressions.js";
import type { Routine } from "../model/program.js";
import type { Variable } from "../model/symbols.js";
import { isFixedString } from "../model/types.js";
import { type CallSite, referencedVariable } from "../model/accesses.js";
import { type Addresses, findAddresses, Handovers } from "./addresses.js";
import type { CallGraph } from "./call-graph.js";
import type { Census, Unit } from "./census.js";
import type { Effects, EffectTable } from "./effects.js";
import type { Flow } from "./flow.js";
import { isScalar, type Placement } from "./placement.js";
import { Does } from "./traits.js";
import { outlivesCalls, type VariableSet } from "./variable-sets.js";

/** How a number or string reaches a procedure, and how a change gets back. Arrays and records are always `value`. */
export type PassingMode = "value" | "returned" | "ref";

/** BASIC copies these in and back, where it passes all else by address. */
export function isCopiedArgument(argument: Location | WholeArray): boolean {
  if (argument.kind === "wholeArray") return false;
  return rootOf(argument).kind === "element" || isFixedString(argument.type);
}

function contains(outer: Location, inner: Location): boolean {
  if (outer.kind === "field" && inner.kind === "field" && outer.field === inner.field) {
    return contains(outer.record, inner.record);
  }
  if (inner.kind === "field") return contains(outer, inner.record);
  return outer.kind !== "field" && outer.variable === inner.variable;
}

function mayOverlap(a: Location | WholeArray, b: Location | WholeArray): boolean {
  if (a.kind === "wholeArray" || b.kind === "wholeArray")
    return referencedVariable(a) === referencedVariable(b);
  return contains(a, b) || contains(b, a);
}

/** Picks the lightest exact way to pass each parameter. */
export class Passing {
  /** Scalars that are held in a Ref. */
  readonly boxed = new Set<Variable>();
  private readonly returned = new Set<Variable>();
  /** Parameters that may be another name for something else that their procedure uses. */
  private readonly aliased = new Set<Variable>();
  /** The aliased parameters, and whatever is passed for them. */
  private readonly sharing = new Set<Variable>();
  private readonly sharingBits: VariableSet;
  private readonly addresses: Addresses;
  /** COMMON variables, which a CHAIN reads wherever it stands, and the parameters that they are passed for. */
  private readonly chained: ReadonlySet<Variable>;
  /** An error may leave a SUB for a handler in the calling module, which resumes without its results. */
  private readonly mayBeLeft: boolean;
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
    handedOver: ReadonlySet<Variable>,
  ) {
    const modules = new Set(census.units.values().map(({ module }) => module));
    this.mayBeLeft = modules.size > 1 && (effects.interrupting.traits & Does.resume) !== 0;
    const handovers = new Handovers(census);
    this.addresses = findAddresses(census, handovers);
    this.chained = handovers.forward(census.used.has(STATEMENTS.CHAIN) ? handedOver : []);
    for (const variable of this.addresses.taken) if (isScalar(variable)) this.boxed.add(variable);
    graph.settle((unit) => {
      const before = this.boxed.size + this.aliased.size + this.sharing.size;
      for (const site of unit.calls) this.examine(site, unit);
      return this.boxed.size + this.aliased.size + this.sharing.size !== before;
    });
    this.sharingBits = census.bits.ofAll(this.sharing);
    for (const unit of census.units.values()) for (const site of unit.calls) this.countArguments(site);
  }

  /** What some code may write, under whatever name or address it is reached. */
  mayWrite({ writes, traits }: Effects): VariableSet {
    const { reachableBits } = this.addresses;
    const byAddress = traits & Does.change || writes & reachableBits ? reachableBits : 0n;
    return writes | byAddress | (writes & this.sharingBits ? this.sharingBits : 0n);
  }

  /** Whether a variable may lie in memory or in a file's record. */
  isReachable(variable: Variable): boolean {
    return this.addresses.reachable.has(variable);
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
  interferes(site: CallSite, index: number, argument: Location | WholeArray): boolean {
    const { routine, args } = site;
    const variable = referencedVariable(argument)!;
    const changed = this.effects.changesArgument(routine, index);
    const callee = this.effects.ofRoutine(routine);
    const writes = callee.writes | this.effects.interrupting.writes;
    const touched = changed ? writes | callee.reads | this.effects.interveningReads : writes;
    const { bits } = this.census;
    if (outlivesCalls(variable) && bits.has(touched, variable)) return true;
    if (this.aliased.has(variable) && (touched & bits.lasting) !== 0n) return true;
    if (changed && this.chained.has(variable)) return true;
    if (this.isReachedByAddress(argument, callee, changed)) return true;
    return args.some((other, otherIndex) => {
      if (otherIndex === index) return false;
      if (!isLocation(other) && other.kind !== "wholeArray") {
        if (otherIndex < index) return false;
        const later = this.effects.ofExpression(other);
        const mayBeAlias = this.sharing.has(variable) && later.writes !== 0n;
        return (
          mayBeAlias || bits.has(later.writes, variable) || this.isReachedByAddress(argument, later, false)
        );
      }
      const otherVariable = referencedVariable(other);
      if (!this.mayBeOne(variable, otherVariable!) && !mayOverlap(argument, other)) return false;
      // Two copies do not see each other, and go back in a fixed order.
      // A Ref to an element is no copy.
      const hasRef = [index, otherIndex].some((at) => this.boxed.has(routine.parameters[at]));
      if (!hasRef && isCopiedArgument(other) && isCopiedArgument(argument)) {
        return !changed && otherIndex > index && this.effects.changesArgument(routine, otherIndex);
      }
      return changed || this.effects.changesArgument(routine, otherIndex);
    });
  }

  /** Whether a parameter may be another name for the other variable. */
  private mayBeOne(a: Variable, b: Variable): boolean {
    const standsFor = (parameter: Variable, other: Variable): boolean =>
      this.aliased.has(parameter) &&
      (this.aliased.has(other) || (outlivesCalls(other) && this.sharing.has(other)));
    return standsFor(a, b) || standsFor(b, a);
  }

  /** Whether code that runs while an argument is on loan may reach it through memory or a file's record. */
  private isReachedByAddress(argument: Location | WholeArray, code: Effects, isChanged: boolean): boolean {
    const { reachable, reachableBits } = this.addresses;
    if (!reachable.has(referencedVariable(argument)!) || argument.kind === "wholeArray") return false;
    // A copy differs from a plain value only in that it goes back over what was stored meanwhile.
    // That also takes a string out of its record.
    if (isCopiedArgument(argument)) {
      return (
        (code.traits & Does.poke) !== 0 ||
        (argument.type === "string" && this.census.used.has(STATEMENTS.FIELD))
      );
    }
    return isChanged || code.traits !== 0 || (code.writes & reachableBits) !== 0n;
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
      if (parameter.byValue || (!isLocation(argument) && argument.kind !== "wholeArray")) continue;
      const byAddress = !isCopiedArgument(argument);
      const variable = referencedVariable(argument)!;
      if (byAddress && this.interferes(site, index, argument)) this.aliased.add(parameter);
      if (byAddress && this.sharing.has(parameter)) this.sharing.add(variable);
      if (this.aliased.has(parameter)) this.sharing.add(parameter);

      if (!isScalar(parameter)) continue;
      if (this.aliased.has(parameter)) this.boxed.add(parameter);
      const changeMatters = this.effects.changesArgument(routine, index) && this.isObserved(variable, caller);
      if (changeMatters)
        (routine.kind === "sub" && !this.mayBeLeft ? this.returned : this.boxed).add(parameter);
      const needsBox = changeMatters || this.aliased.has(parameter) || this.addresses.taken.has(parameter);
      if (needsBox && this.boxed.has(parameter) && byAddress && argument.kind === "variable") {
        const sharesStorage = changeMatters || this.addresses.taken.has(parameter);
        if (sharesStorage || this.interferes(site, index, argument)) this.boxed.add(variable);
      }
    }
  }
}
