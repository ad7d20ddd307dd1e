// What is left of a range behind a test, or inside a FOR.
import type { ComparisonOperator } from "../../model/expressions.js";
import * as R from "../range.js";
import type { Range } from "../range.js";
import type { Counted } from "../values/definition.js";
import type { Ranges } from "../ranges.js";

/** Undefined if no value passes. */
export function passing(value: Range, operator: ComparisonOperator, bound: Range): Range | undefined {
  const { low, high } = bound;
  switch (operator) {
    case "<":
      return R.between(value, -Infinity, value.integral ? Math.ceil(high) - 1 : high);
    case ">":
      return R.between(value, value.integral ? Math.floor(low) + 1 : low, Infinity);
    case "<=":
      return R.between(value, -Infinity, high);
    case ">=":
      return R.between(value, low, Infinity);
    case "=":
      return R.intersection(value, bound);
    case "<>":
      if (low !== high || !value.integral) return value;
      return R.between(value, value.low + Number(value.low === low), value.high - Number(value.high === low));
  }
}

/** `counter` is the range at the loop's head. `wraps` says that NEXT may take it round the end of its type. */
export function inPass(
  ranges: Ranges,
  counter: Range,
  { loop, isSteady }: Counted,
  wraps: boolean,
): Range | undefined {
  const [start, limit, step] = [loop.start, loop.limit, loop.step].map((part) =>
    ranges.ofLoopPart(loop, part),
  );
  const isBetween = isSteady && !wraps;
  const low = step.high < 0 ? limit.low : isBetween ? Math.min(start.low, limit.low) : -Infinity;
  const high = step.low >= 0 ? limit.high : isBetween ? Math.max(start.high, limit.high) : Infinity;
  // A SINGLE that counts in ones sticks at 2^24, so no loop that ends gets further, unless it starts near there.
  const countsInOnes = isSteady && start.integral && step.integral && R.magnitude(step) === 1;
  const sticks = countsInOnes && loop.counter.type === "single" && R.magnitude(start) < R.SINGLE_INTEGERS / 2;
  const reach = sticks ? R.SINGLE_INTEGERS - 1 : Infinity;
  return R.between(counter, Math.max(low, -reach), Math.min(high, reach));
}
