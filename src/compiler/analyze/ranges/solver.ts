// Gives each live definition its range: once if it lies on no cycle, and else by widening and then narrowing.
import { findComponents } from "../../model/cycles.js";
import type { Expression } from "../../model/expressions.js";
import { isNumeric, type NumericType } from "../../model/types.js";
import { forEachOperand } from "../../model/walk.js";
import * as R from "../range.js";
import type { Range } from "../range.js";
import { type Counted, type Definition, inputsOf } from "../values/definition.js";
import type { Definitions } from "../values/definitions.js";
import { Ranges, rangeOfType } from "../ranges.js";
import { inPass, passing } from "./narrowing.js";
import { boundByPasses, growthAt } from "./trip-counts.js";

export interface Rules {
  readonly integersWrap: boolean;
  /** A handler may see the wrapped sum that an INTEGER loop with a STEP leaves when it overflows. */
  readonly hasHandlers: boolean;
  /** Of all the numbers in DATA. */
  readonly data: Range;
}

// A range that keeps growing jumps to the next bound that its cycle tests, then to the last one, then to its type's.
const Changes = { beforeWidening: 3, beforeLastBound: 11, beforeEdge: 15 } as const;
const NARROWING_ROUNDS = 2;

function expressionsOf(definition: Definition): readonly (Expression | undefined)[] {
  if (definition.kind === "store") return [definition.value];
  if (definition.kind === "tested") return [definition.bound];
  const loop = "loop" in definition ? definition.loop : undefined;
  return loop ? [loop.start, loop.limit, loop.step] : [];
}

class Solver extends Ranges {
  /** A definition that is missing here is not reached, as far as is known. */
  readonly solved = new Map<Definition, Range>();
  private readonly operands = new Map<Definition, Definition[]>();
  private isReached = true;
  /** Code behind a test that never holds gets the ranges that it would have without the test. */
  private ignoresFailedTests = false;

  constructor(
    private readonly definitions: Definitions,
    private readonly rules: Rules,
  ) {
    super(rules.integersWrap, rules.data);
  }

  solve(): void {
    const numeric = this.definitions.live.values().filter(({ variable }) => isNumeric(variable.type));
    const components = findComponents(numeric, this.operandsOf);
    for (const component of components) this.solveComponent(component);
    this.ignoresFailedTests = true;
    for (const component of components) {
      const unreached = component.filter((definition) => !this.solved.has(definition));
      if (unreached.length > 0) this.solveComponent(unreached);
    }
  }

  protected ofUse(use: Expression): Range {
    const definition = this.definitions.reaching(use);
    const value = definition ? this.solved.get(definition) : rangeOfType(use.type);
    this.isReached &&= value !== undefined || !isNumeric(use.type);
    return value ?? R.ZERO;
  }

  private readonly operandsOf = (definition: Definition): Definition[] => {
    let operands = this.operands.get(definition);
    if (operands) return operands;
    const found = (operands = inputsOf(definition).slice());
    const collect = (expression: Expression | undefined): void => {
      if (!expression || !isNumeric(expression.type)) return;
      const read = this.definitions.reaching(expression);
      if (read) found.push(read);
      else forEachOperand(expression, collect);
    };
    expressionsOf(definition).forEach(collect);
    this.operands.set(definition, operands);
    return operands;
  };

  private solveComponent(component: Definition[]): void {
    const [first] = component;
    if (component.length === 1 && !this.operandsOf(first).includes(first)) {
      const value = this.evaluate(first);
      if (value) this.solved.set(first, value);
      return;
    }
    // The search found each definition before its operands.
    const order = component.toReversed();
    this.widen(order);
    for (let round = 0; round < NARROWING_ROUNDS; round++)
      for (const definition of order) this.narrow(definition);
  }

  private widen(cycle: readonly Definition[]): void {
    const readers = new Map(cycle.map((definition) => [definition, [] as Definition[]]));
    for (const definition of cycle)
      for (const operand of this.operandsOf(definition)) readers.get(operand)?.push(definition);
    const changes = new Map<Definition, number>();
    let bounds: number[] | undefined;
    const pending = new Set(cycle);
    for (const definition of pending) {
      pending.delete(definition);
      const [before, value] = [this.solved.get(definition), this.evaluate(definition)];
      if (!value || (before && R.includes(before, value))) continue;
      let after = before ? R.union(before, value) : value;
      const count = (changes.get(definition) ?? 0) + 1;
      changes.set(definition, count);
      const isHead = definition.kind === "loop" || definition.kind === "boundary";
      // Every other change is left as it is, since a test lets a value go one step past its bound.
      if (
        before &&
        (isHead ? count >= Changes.beforeWidening && count % 2 === 1 : count > 4 * Changes.beforeEdge)
      ) {
        bounds ??= this.boundsIn(cycle);
        after = widened(before, after, rangeOfType(definition.variable.type), bounds, count);
      }
      this.solved.set(definition, after);
      for (const reader of readers.get(definition)!) pending.add(reader);
    }
  }

  /** What the tests and FOR loops of a cycle compare with, in rising order. */
  private boundsIn(cycle: readonly Definition[]): number[] {
    const bounds = new Set<number>();
    for (const definition of cycle) {
      const { kind } = definition;
      const bound =
        kind === "tested" ? definition.bound : kind === "pass" ? definition.loop.limit : undefined;
      const value = bound && this.of(bound);
      // A value that has to differ from its bound stops short of it.
      const margin = kind === "tested" && definition.operator === "<>" ? 1 : 0;
      if (value) bounds.add(Math.floor(value.low) - margin).add(Math.ceil(value.high) + margin);
    }
    return [...bounds].sort((a, b) => a - b);
  }

  private narrow(definition: Definition): void {
    let value = this.solved.get(definition);
    if (!value) return;
    value = R.intersection(value, this.evaluate(definition) ?? value) ?? value;
    const before = definition.kind === "loop" && this.solved.get(definition.inputs[0]);
    if (before) {
      this.isReached = true;
      const bound = boundByPasses(before, growthAt(definition, this, this.definitions));
      const fits =
        bound && this.isReached && (!this.integersWrap || R.includes(R.TYPE_RANGES.integer, bound));
      if (fits) value = R.intersection(value, bound) ?? value;
    }
    this.solved.set(definition, value);
  }

  private evaluate(definition: Definition): Range | undefined {
    this.isReached = true;
    const value = this.transfer(definition, definition.variable.type as NumericType);
    return this.isReached ? value : undefined;
  }

  private transfer(definition: Definition, type: NumericType): Range | undefined {
    switch (definition.kind) {
      case "blank":
        return R.ZERO;
      case "unknown":
        return R.TYPE_RANGES[type];
      case "store":
        return this.convertedTo(definition.value, type);
      case "tested":
      case "pass":
      case "next": {
        const input = this.solved.get(definition.input);
        if (!input) return undefined;
        if (definition.kind === "next") return this.afterStep(definition, input, type);
        const value =
          definition.kind === "tested"
            ? passing(input, definition.operator, this.of(definition.bound))
            : inPass(this, input, definition, this.mayWrap(definition, input));
        return value ?? (this.ignoresFailedTests ? input : undefined);
      }
      default: {
        let value: Range | undefined;
        for (const input of definition.inputs) {
          const part = this.solved.get(input);
          if (part) value = value ? R.union(value, part) : part;
        }
        return value;
      }
    }
  }

  private mayWrap({ loop }: Counted, counter: Range): boolean {
    const { type } = loop.counter;
    const showsWrapped = this.integersWrap || (this.rules.hasHandlers && loop.step !== undefined);
    if (!showsWrapped || (type !== "integer" && type !== "long")) return false;
    const last = R.union(counter, this.ofLoopPart(loop, loop.limit));
    return !R.includes(R.TYPE_RANGES[type], R.sum(last, this.ofLoopPart(loop, loop.step)));
  }

  private afterStep(next: Counted, counter: Range, type: NumericType): Range {
    const sum = R.sum(counter, this.ofLoopPart(next.loop, next.loop.step));
    const limits = R.TYPE_RANGES[type];
    return !R.includes(limits, sum) && this.mayWrap(next, counter) ? limits : R.converted(sum, type);
  }
}

function widened(
  before: Range,
  after: Range,
  limits: Range,
  bounds: readonly number[],
  count: number,
): Range {
  const usable =
    count >= Changes.beforeEdge ? [] : count < Changes.beforeLastBound ? bounds : [bounds[0], bounds.at(-1)!];
  const low =
    after.low < before.low ? (usable.findLast((bound) => bound <= after.low) ?? limits.low) : after.low;
  const high =
    after.high > before.high ? (usable.find((bound) => bound >= after.high) ?? limits.high) : after.high;
  const isHalving = after.fractionBits > before.fractionBits && !before.integral;
  const bits = isHalving ? Infinity : after.fractionBits;
  return R.rangeOfFractions(Math.max(low, limits.low), Math.min(high, limits.high), bits, limits.single);
}

export function solveRanges(definitions: Definitions, rules: Rules): ReadonlyMap<Definition, Range> {
  const solver = new Solver(definitions, rules);
  solver.solve();
  return solver.solved;
}
