// A variable that a FOR only adds to gets no further than the loop's passes can take it.
import type { Expression } from "../../model/expressions.js";
import type { Step } from "../../model/places.js";
import type { For } from "../../model/statements.js";
import * as R from "../range.js";
import type { Range } from "../range.js";
import type { Definition, Merge } from "../values/definition.js";
import type { Definitions } from "../values/definitions.js";
import type { Ranges } from "../ranges.js";

/** The longest chain of definitions that is followed through one pass. */
const MOST_STEPS = 200;
/** Sums below this are exact in a SINGLE at every step. */
const LARGEST = 2 ** 23;

/** How often a loop's body runs at most, if only NEXT moves its counter. */
export function mostPasses(ranges: Ranges, loop: For<Step>): number {
  const [start, limit, step] = [loop.start, loop.limit, loop.step].map((part) =>
    ranges.ofLoopPart(loop, part),
  );
  const counter = R.sum(R.union(start, limit), step);
  const isExact = start.integral && step.integral && R.magnitude(counter) < LARGEST;
  const mayWrap = loop.counter.type === "integer" && !R.includes(R.TYPE_RANGES.integer, counter);
  if (!isExact || mayWrap || !R.excludesZero(step)) return Infinity;
  const most = step.low > 0 ? (limit.high - start.low) / step.low : (limit.low - start.high) / step.high;
  return Math.max(0, Math.floor(most) + 1);
}

/** What a loop's head holds after any number of its passes, less what it held before the first. */
export function growthAt(head: Merge, ranges: Ranges, definitions: Definitions): Range | undefined {
  const known = new Map<Definition, Range | undefined>();

  const isOwn = (operand: Expression): boolean =>
    operand.kind === "variable" && operand.variable === head.variable;

  function ofStore(value: Expression): Range | undefined {
    if (value.kind !== "binary" || (value.operator !== "+" && value.operator !== "-")) return undefined;
    const isSwapped = value.operator === "+" && !isOwn(value.left);
    const [own, other] = isSwapped ? [value.right, value.left] : [value.left, value.right];
    const before = isOwn(own) ? since(definitions.reaching(own)!) : undefined;
    return before && R.sum(before, value.operator === "+" ? ranges.of(other) : R.negated(ranges.of(other)));
  }

  function find(definition: Definition): Range | undefined {
    if (definition === head) return R.ZERO;
    if (definition.kind === "tested") return since(definition.input);
    if (definition.kind === "store") return ofStore(definition.value);
    if (definition.kind === "loop" && definition.loop) {
      const before = since(definition.inputs[0]);
      const inner = before && growthAt(definition, ranges, definitions);
      return inner && R.sum(before, inner);
    }
    if (definition.kind !== "join") return undefined;
    const ways = definition.inputs.map(since);
    return ways.every((way) => way !== undefined) ? ways.reduce(R.union) : undefined;
  }

  function since(definition: Definition): Range | undefined {
    if (known.has(definition) || known.size > MOST_STEPS) return known.get(definition);
    known.set(definition, undefined);
    const growth = find(definition);
    if (growth?.integral && R.magnitude(growth) < LARGEST) known.set(definition, growth);
    return known.get(definition);
  }

  const passes = head.loop && head.inputs.length === 2 ? mostPasses(ranges, head.loop) : Infinity;
  const perPass = passes < LARGEST ? since(head.inputs[1]) : undefined;
  return perPass && R.product(R.union(perPass, R.ZERO), R.range(0, passes, true));
}

export function boundByPasses(before: Range, growth: Range | undefined): Range | undefined {
  const bound = growth && before.integral ? R.sum(before, growth) : undefined;
  return bound && R.magnitude(bound) < LARGEST ? bound : undefined;
}
