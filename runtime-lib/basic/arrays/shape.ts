import { onPowerOn } from "../../core/power.js";
import { ErrorCode, raise } from "../../core/errors.js";
import { int } from "../values/numbers.js";

/** One dimension of an array: its upper bound, counting from 0, or its lower and upper bounds. */
export type Bound = number | readonly [lower: number, upper: number];

let checksEachDimension = true;
onPowerOn(() => (checksEachDimension = true));

/** Selects the compiler's rule for arrays: a subscript past its bound runs on into the next row. */
export function useCompilerRules(): void {
  checksEachDimension = false;
}

export function followsCompilerRules(): boolean {
  return !checksEachDimension;
}

/**
 * Turns subscripts into an element's index; the first one varies fastest. Arrays of all types share this one
 * class, so its methods stay monomorphic. An array that is not there has no dimensions.
 */
export class Shape {
  readonly lowers: readonly number[];
  readonly counts: readonly number[];
  readonly length: number;
  // The same again, unrolled. `firstCountIfN` is 0 for any other rank than N, so no subscript passes it.
  private readonly lower0: number = 0;
  private readonly lower1: number = 0;
  private readonly lower2: number = 0;
  private readonly firstCountIf2: number = 0;
  private readonly firstCountIf3: number = 0;
  private readonly count1: number = 0;
  private readonly count2: number = 0;

  constructor(bounds: readonly Bound[]) {
    const lowers: number[] = [];
    const counts: number[] = [];
    let length = Math.min(bounds.length, 1);
    for (const bound of bounds) {
      const lower = typeof bound === "number" ? 0 : int(bound[0]);
      const count = int(typeof bound === "number" ? bound : bound[1]) - lower + 1;
      if (count < 1) raise(ErrorCode.SubscriptOutOfRange);
      lowers.push(lower);
      counts.push(count);
      length *= count;
    }
    this.lowers = lowers;
    this.counts = counts;
    this.length = length;
    [this.lower0 = 0, this.lower1 = 0, this.lower2 = 0] = lowers;
    [, this.count1 = 0, this.count2 = 0] = counts;
    if (counts.length === 2) this.firstCountIf2 = counts[0];
    if (counts.length === 3) this.firstCountIf3 = counts[0];
  }

  /** The index for up to three subscripts. Arrays deal with a single whole one by themselves. */
  at(i: number, j?: number, k?: number): number {
    if (j !== undefined && k === undefined) {
      const x = i - this.lower0;
      const y = j - this.lower1;
      const width = this.firstCountIf2;
      if (x === (x & 0xffff) && y === (y & 0xffff) && x < width && y < this.count1)
        return (x + y * width) | 0;
    }
    return this.atOther(i, j, k) | 0;
  }

  /** The index for the arguments of a `set`, whose last one is the value to store. */
  before(i: number, a: unknown, b: unknown, c: unknown): number {
    return this.at(
      i,
      (b === undefined ? b : a) as number | undefined,
      (c === undefined ? c : b) as number | undefined,
    );
  }

  private atOther(i: number, j?: number, k?: number): number {
    if (j === undefined || k === undefined) return j === undefined ? this.locate(i) : this.locate(i, j);
    const x = i - this.lower0;
    const y = j - this.lower1;
    const z = k - this.lower2;
    const width = this.firstCountIf3;
    const isWhole = x === (x & 0xffff) && y === (y & 0xffff) && z === (z & 0xffff);
    return isWhole && x < width && y < this.count1 && z < this.count2
      ? x + (y + z * this.count1) * width
      : this.locate(i, j, k);
  }

  /**
   * The general case: any rank, and subscripts that need rounding. Under the compiler's rules, whatever lies
   * outside the whole array is one spare element after its end.
   */
  locate(...subscripts: number[]): number {
    const { lowers, counts } = this;
    if (subscripts.length !== counts.length) raise(ErrorCode.SubscriptOutOfRange);
    let index = 0;
    for (let dimension = counts.length - 1; dimension >= 0; dimension--) {
      const step = int(subscripts[dimension]) - lowers[dimension];
      if ((step < 0 || step >= counts[dimension]) && checksEachDimension)
        raise(ErrorCode.SubscriptOutOfRange);
      index = index * counts[dimension] + step;
    }
    return index >= 0 && index < this.length ? index : this.length;
  }
}
