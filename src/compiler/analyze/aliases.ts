// Which variables may be reached in two ways at once.
import { STATEMENTS } from "../dialects/qbasic/statements.js";
import { type CallSite, referencedVariable } from "../model/accesses.js";
import { isLocation, type Location, rootOf, type WholeArray } from "../model/expressions.js";
import type { Variable } from "../model/symbols.js";
import { isFixedString } from "../model/types.js";
import { type Addresses, findAddresses, Handovers } from "./addresses.js";
import type { CallGraph } from "./call-graph.js";
import type { Census } from "./census.js";
import type { Effects, EffectTable } from "./effects.js";
import { Does } from "./traits.js";
import { outlivesCalls, type VariableSet } from "./variable-sets.js";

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

export class Aliases {
  readonly addresses: Addresses;
  /** Parameters that may be another name for something else that their procedure uses. */
  private readonly aliased = new Set<Variable>();
  /** Those, and the variables that they may be another name for. */
  private readonly sharing = new Set<Variable>();
  private readonly sharingBits: VariableSet;
  /** COMMON variables, which a CHAIN reads wherever it stands, and the parameters that they are passed for. */
  private readonly chained: ReadonlySet<Variable>;

  constructor(
    private readonly census: Census,
    graph: CallGraph,
    private readonly effects: EffectTable,
    private readonly handedOver: ReadonlySet<Variable>,
    /** For the mode that proves nothing. */
    private readonly assumesWorst: boolean,
  ) {
    const handovers = new Handovers(census);
    this.addresses = findAddresses(census, handovers);
    this.chained = handovers.forward(census.used.has(STATEMENTS.CHAIN) ? handedOver : []);
    graph.settle(({ calls }) => {
      const before = this.aliased.size + this.sharing.size;
      for (const site of calls) this.examine(site);
      return this.aliased.size + this.sharing.size !== before;
    });
    this.sharingBits = census.bits.ofAll(this.sharing);
  }

  isAliased(parameter: Variable): boolean {
    return this.aliased.has(parameter);
  }

  /** Whether the machine or another program can get at a variable. */
  isOpenToOthers(variable: Variable): boolean {
    return this.addresses.taken.has(variable) || this.handedOver.has(variable);
  }

  /** Whether a variable may be read or changed by code that does not name it. */
  isExposed(variable: Variable): boolean {
    return this.assumesWorst || this.sharing.has(variable) || this.isOpenToOthers(variable);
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

  /**
   * Whether the callee can tell the argument from a copy of it, by reaching the same storage another way.
   * `hasRef` says which arguments are passed as a Ref, which to an element is no copy.
   */
  interferes(
    site: CallSite,
    index: number,
    argument: Location | WholeArray,
    hasRef = (_index: number): boolean => false,
  ): boolean {
    if (this.assumesWorst) return true;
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
      if (!hasRef(index) && !hasRef(otherIndex) && isCopiedArgument(other) && isCopiedArgument(argument)) {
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

  private examine(site: CallSite): void {
    site.args.forEach((argument, index) => {
      const parameter = site.routine.parameters[index];
      if (parameter.byValue || (!isLocation(argument) && argument.kind !== "wholeArray")) return;
      if (isCopiedArgument(argument) || !this.interferes(site, index, argument)) return;
      this.aliased.add(parameter);
      this.sharing.add(parameter).add(referencedVariable(argument)!);
    });
  }
}
