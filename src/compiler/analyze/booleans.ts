import { type Expression, isComparison } from "../model/expressions.js";
import type { Step } from "../model/places.js";
import type { Variable } from "../model/symbols.js";
import { forEachBody } from "../model/walk.js";
import { type AccessListener, type CallSite, walkOwn } from "../model/accesses.js";
import type { Census } from "./census.js";
import { constantNumber } from "../model/constant-value.js";
import type { Definitions } from "./values/definitions.js";
import { isNumeric } from "../model/types.js";

export function isLogical(operator: string): boolean {
  return (
    operator === "AND" || operator === "OR" || operator === "XOR" || operator === "EQV" || operator === "IMP"
  );
}

/** `true` for a constant -1, `false` for a constant 0. */
export function constantTruth(expression: Expression): boolean | undefined {
  const value = constantNumber(expression);
  return value === -1 ? true : value === 0 ? false : undefined;
}

/** Whether an expression is, by its form, always -1 or 0. */
export function isTruthValued(expression: Expression, flags: Pick<ReadonlySet<Variable>, "has">): boolean {
  switch (expression.kind) {
    case "binary": {
      const { operator, left, right } = expression;
      if (isComparison(operator)) return true;
      return isLogical(operator) && isTruthValued(right, flags) && isTruthValued(left, flags);
    }
    case "unary":
      return expression.operator === "NOT"
        ? isTruthValued(expression.operand, flags)
        : constantTruth(expression) !== undefined;
    case "variable":
      return flags.has(expression.variable);
    case "call":
      return expression.routine.result !== undefined && flags.has(expression.routine.result);
    case "builtin":
      return expression.builtin.range?.[0] === -1 && expression.builtin.range[1] === 0;
    case "not":
    case "shortCircuit":
    case "guarded":
      return true;
    default:
      return constantTruth(expression) !== undefined;
  }
}

/** Counts, for each candidate, its uses less those that only test it. */
class UseCounter implements AccessListener {
  readonly numericUses = new Map<Variable, number>();
  readonly tested = new Set<Variable>();

  constructor(private readonly flags: ReadonlySet<Variable>) {}

  read({ variable }: { readonly variable: Variable }): void {
    this.count(variable, 1);
  }

  call({ routine }: CallSite): void {
    this.count(routine.result, 1);
  }

  write(): void {}

  builtin(): void {}

  readonly countIn = (steps: readonly Step[]): void => {
    for (const step of steps) {
      walkOwn(step, this);
      if (step.kind === "if") this.discount(step.condition);
      else if (step.kind === "loop" && step.test) this.discount(step.test.condition);
      else if (
        step.kind === "assign" &&
        step.target.kind === "variable" &&
        this.flags.has(step.target.variable)
      ) {
        this.discount(step.value);
      }
      forEachBody(step, this.countIn);
    }
  };

  private discount(test: Expression): void {
    switch (test.kind) {
      case "variable":
        return this.count(test.variable, -1);
      case "call":
        return this.count(test.routine.result, -1);
      case "unary":
        return test.operator === "NOT" ? this.discount(test.operand) : undefined;
      case "not":
      case "guarded":
        return this.discount(test.operand);
      case "shortCircuit":
      case "binary": {
        const { operator, left, right } = test;
        const comparesWithTruth =
          (operator === "=" || operator === "<>") && constantTruth(right) !== undefined;
        if (test.kind === "binary" && !isLogical(operator) && !comparesWithTruth) return;
        this.discount(left);
        return this.discount(right);
      }
      default:
    }
  }

  private count(variable: Variable | undefined, change: number): void {
    if (!variable || !this.flags.has(variable)) return;
    this.numericUses.set(variable, (this.numericUses.get(variable) ?? 0) + change);
    if (change < 0) this.tested.add(variable);
  }
}

/** One way in which a variable gets a value. With no `value`, it may get any. */
interface Store {
  readonly variable: Variable;
  readonly value?: Expression;
}

/** Drops each candidate that may be given another value, and then those that take theirs from it. */
function dropUntruthful(flags: Set<Variable>, stores: readonly Store[]): void {
  const takers = new Map<Variable, Variable[]>();
  const dropped: Variable[] = [];
  for (const { variable, value } of stores) {
    if (!flags.has(variable)) continue;
    const has = (source: Variable): boolean => {
      if (takers.get(source)?.push(variable) === undefined) takers.set(source, [variable]);
      return flags.has(source);
    };
    if (value && isTruthValued(value, { has })) continue;
    flags.delete(variable);
    dropped.push(variable);
  }
  for (const source of dropped) {
    for (const taker of takers.get(source) ?? []) if (flags.delete(taker)) dropped.push(taker);
  }
}

/** The variables and function results that only ever hold -1 or 0 and are only tested: they become `boolean`. */
export function findFlags(
  census: Census,
  definitions: Definitions,
  isOpaque: (variable: Variable) => boolean,
): ReadonlySet<Variable> {
  const stores: Store[] = [...definitions.origins].flatMap(([{ type }, origins]) =>
    isNumeric(type) ? origins : [],
  );
  const flags = new Set<Variable>();
  for (const { variable, value } of stores) {
    const canBeTrue = value !== undefined && constantTruth(value) !== false;
    if (canBeTrue && variable.storage !== "parameter" && !isOpaque(variable)) flags.add(variable);
  }
  dropUntruthful(flags, stores);
  if (flags.size === 0) return flags;
  const counter = new UseCounter(flags);
  for (const { place, variables, calls } of census.units.values()) {
    const usesFlags =
      !variables.isDisjointFrom(flags) ||
      calls.some(({ routine }) => routine.result && flags.has(routine.result));
    if (usesFlags) counter.countIn(place.body);
  }
  for (const flag of flags)
    if (counter.numericUses.get(flag) || !counter.tested.has(flag)) flags.delete(flag);
  dropUntruthful(flags, stores);
  return flags;
}
