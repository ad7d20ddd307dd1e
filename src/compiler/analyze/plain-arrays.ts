// Which arrays become JavaScript's own.
import { fieldCountOf } from "../bind/field-count.js";
import { constantNumber } from "../model/constant-value.js";
import type { Element } from "../model/expressions.js";
import type { Bounds, Variable } from "../model/symbols.js";
import { isFixedString, isNumeric } from "../model/types.js";
import type { Analysis } from "./analyze-program.js";
import type { ArrayGroup } from "./array-groups.js";
import { findLoans, type Loan } from "./array-loans.js";
import { findSizings, type Sizing } from "./array-sizings.js";
import type { Unit } from "./census.js";
import { rounded } from "./range.js";

/** A larger array is left to the runtime, which limits its memory. */
const MOST_ELEMENTS = 2 ** 18;
/** Of all plain arrays together. */
const MOST_FIELDS = 2 ** 21;
/** Each is an array of its own. */
const MOST_ROWS = 4096;

export interface Dimension {
  /** The lower bound, if it is always the same. */
  readonly lower?: number;
  /** What is added to a subscript, so that no index is negative. */
  readonly offset: number;
}

export interface PlainArray {
  readonly dimensions: readonly Dimension[];
  /** A DIM may find it there already, which is an error. */
  readonly mayBeDimmedTwice: boolean;
}

export const isDynamic = ({ array, storage }: Variable): boolean =>
  array !== undefined && !array.bounds && storage !== "parameter";

class Chooser {
  private readonly loans: ReadonlyMap<Variable, readonly Loan[]>;
  private readonly sizings: ReadonlyMap<Variable, readonly Sizing[]>;
  private interrupters: ReadonlySet<Unit> | undefined;
  private room = MOST_FIELDS;

  constructor(
    private readonly analysis: Analysis,
    /** No subscript is out of range. */
    private readonly isTrusting: boolean,
  ) {
    this.loans = findLoans(analysis.census);
    this.sizings = isTrusting ? findSizings(analysis.census) : new Map();
  }

  /** The dimensions of a group's arrays, unless one of them needs something of the runtime's. */
  dimensionsOf(group: ArrayGroup): readonly Dimension[] | undefined {
    const { aliases, bounds, census } = this.analysis;
    const [{ type }] = group;
    if (group.some((array) => array.type !== type && !isFixedString(type))) return undefined;
    if (group.some((array) => aliases.isOpenToOthers(array) || aliases.isReachable(array))) return undefined;
    const elements = group.flatMap((array) => census.elements.get(array) ?? []);
    const isProved = (): boolean =>
      !group.some(isDynamic) && elements.every((element) => bounds.of(element) !== "unknown");
    if (!(this.isTrusting ? this.canBeReplaced(group) : isProved())) return undefined;

    const declared = group.flatMap((array) => this.boundsOf(array));
    const dimensions = this.layOut(declared, elements);
    if (!dimensions || (isFixedString(type) && (dimensions.length > 1 || group.length > 1))) return undefined;
    const loans = group.flatMap((array) => this.loans.get(array) ?? []);
    if (!loans.every((loan) => serves(group[0], dimensions, loan))) return undefined;
    // The runtime's arrays know where they start, so they read better where little else is done with them.
    const starts = loans.filter(
      ({ need }) => need === "slice" || (need === "image" && dimensions[0].lower !== 0),
    );
    const slices = starts.filter(({ need }) => need === "slice").length;
    if (starts.length > 0 && elements.length === slices) return undefined;
    return this.takeRoom(declared, dimensions, fieldCountOf(type)) ? dimensions : undefined;
  }

  mayBeDimmedTwice(array: Variable): boolean {
    const sizings = this.sizings.get(array) ?? [];
    return sizings.length > 1 || sizings.some(({ runsOnce }) => !runsOnce);
  }

  private boundsOf(variable: Variable): (readonly Bounds[])[] {
    const bounds = variable.array?.bounds;
    return bounds ? [bounds] : (this.sizings.get(variable) ?? []).map(({ step }) => step.bounds);
  }

  /** DIM and ERASE put another array in the variable, so nothing may be holding on to the last one. */
  private canBeReplaced(group: ArrayGroup): boolean {
    const isAliased = group.some((array) => this.analysis.aliases.isAliased(array));
    const hasDynamic = group.some(isDynamic);
    return group.every((array) => {
      const sizings = this.sizings.get(array) ?? [];
      const erasures = (this.loans.get(array) ?? []).filter(({ need }) => need === "erase");
      if (array.storage === "parameter")
        return sizings.length === 0 && (!hasDynamic || erasures.length === 0);
      if (!isDynamic(array)) return sizings.length === 0;
      // The other places of a procedure may be given its arrays as arguments.
      const isSafeIn = (unit: Unit): boolean =>
        array.storage === "local"
          ? unit.place.role === "entry"
          : !(this.interrupts(unit) || (isAliased && unit.routine.kind !== "main"));
      return sizings.length > 0 && [...sizings, ...erasures].every(({ unit }) => isSafeIn(unit!));
    });
  }

  /** Whether a unit may run in the middle of another's statement. */
  private interrupts(unit: Unit): boolean {
    if (!this.interrupters) {
      const { census, graph } = this.analysis;
      const reached = new Set(
        census.units.values().filter(({ routine, place }) => routine.result || census.traps.has(place)),
      );
      for (const caller of reached) for (const callee of graph.calleesOf(caller)) reached.add(callee);
      this.interrupters = reached;
    }
    return this.interrupters.has(unit);
  }

  private layOut(
    declared: readonly (readonly Bounds[])[],
    elements: readonly Element[],
  ): Dimension[] | undefined {
    const ranks = new Set(
      [...declared, ...elements.map(({ subscripts }) => subscripts)].map(({ length }) => length),
    );
    if (ranks.size !== 1) return undefined;
    const dimensions: Dimension[] = [];
    for (let index = 0; ranks.values().next().value! > index; index++) {
      let [least, most] = [Infinity, -Infinity];
      for (const { lower } of declared.map((bounds) => bounds[index])) {
        const { low, high } = lower ? rounded(this.analysis.ranges.of(lower)) : { low: 0, high: 0 };
        if (low < 0 && low !== high) return undefined;
        [least, most] = [Math.min(least, low), Math.max(most, high)];
      }
      dimensions.push({ lower: least === most ? least : undefined, offset: Math.max(0, -least) });
    }
    return dimensions;
  }

  /** A size that is known only when the program runs counts as the least that it can be. */
  private takeRoom(
    declared: readonly (readonly Bounds[])[],
    dimensions: readonly Dimension[],
    fields: number,
  ): boolean {
    let total = 0;
    for (const bounds of declared) {
      let [rows, elements] = [1, 1];
      for (const [index, { upper }] of bounds.entries()) {
        rows = elements;
        elements *= Math.max(0, rounded(this.analysis.ranges.of(upper)).low + dimensions[index].offset) + 1;
      }
      if (!(rows <= MOST_ROWS && elements <= MOST_ELEMENTS)) return false;
      total += elements * fields;
    }
    if (total > this.room) return false;
    this.room -= total;
    return true;
  }
}

/** The index of the dimension that an LBOUND or UBOUND asks about. */
export const dimensionAsked = ({ args: [, number] }: NonNullable<Loan["use"]>): number =>
  (number ? (constantNumber(number) ?? NaN) : 1) - 1;

function serves({ type }: Variable, dimensions: readonly Dimension[], { need, use }: Loan): boolean {
  switch (need) {
    case "erase":
      return true;
    case "lbound":
      return dimensions[dimensionAsked(use!)]?.lower !== undefined;
    case "ubound":
      return dimensionAsked(use!) in dimensions;
    case "image":
    case "slice":
      return isNumeric(type) && dimensions.length === 1 && dimensions[0].lower !== undefined;
    case "opaque":
      return false;
  }
}

/** The arrays that need nothing of the runtime's: none has an address, and no subscript can be wrong. */
export function findPlainArrays(analysis: Analysis, isTrusting: boolean): ReadonlyMap<Variable, PlainArray> {
  const plain = new Map<Variable, PlainArray>();
  if (analysis.arrayGroups.size === 0) return plain;
  const chooser = new Chooser(analysis, isTrusting);
  for (const group of new Set(analysis.arrayGroups.values())) {
    const dimensions = chooser.dimensionsOf(group);
    if (!dimensions) continue;
    for (const array of group)
      plain.set(array, { dimensions, mayBeDimmedTwice: chooser.mayBeDimmedTwice(array) });
  }
  return plain;
}
