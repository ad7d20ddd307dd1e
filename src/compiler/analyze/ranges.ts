import { FUNCTIONS } from "../dialects/qbasic/functions.js";
import { type Binary, type BuiltinCall, type Expression, isComparison } from "../model/expressions.js";
import type { Step } from "../model/places.js";
import type { For } from "../model/statements.js";
import type { Variable } from "../model/symbols.js";
import { isIntegral, isNumeric, type NumericType, type Type } from "../model/types.js";
import { constantNumber } from "../model/constant-value.js";
import type { Fact, Facts, Store } from "./facts.js";
import * as R from "./range.js";
import type { Range } from "./range.js";

/** Facts lean on other facts; following them further than this gains nothing. */
const DEEPEST_FACT = 3;
/** A variable that keeps growing after this many changes is taken to grow to the edge of its type. */
const CHANGES_BEFORE_WIDENING = 2;
const MOST_ROUNDS = 20;
const ONE = R.exactly(1);

function rangeOfType(type: Type): Range {
  return isNumeric(type) ? R.TYPE_RANGES[type] : R.ANY_NUMBER;
}

/** The values that each expression may have. Results of INTEGER and LONG arithmetic are true ones, before any overflow. */
export class Ranges {
  private readonly variables = new Map<Variable, Range>();
  private depth = 0;
  /** Kept once the variables have settled, since lowering asks again at each level of a long expression. */
  private readonly operations: Map<Binary, Range> | undefined;

  constructor(
    private readonly facts: Facts,
    private readonly isOpaque: (variable: Variable) => boolean,
    private readonly integersWrap: boolean,
  ) {
    this.settle();
    this.operations = new Map();
  }

  of(expression: Expression): Range {
    switch (expression.kind) {
      case "number":
      case "constant":
        return R.exactly(constantNumber(expression) ?? NaN);
      case "variable":
        return this.ofUse(expression, expression.variable);
      case "binary":
        return this.wrapped(this.unwrapped(expression), expression.type);
      case "unary":
        return this.wrapped(this.unwrapped(expression), expression.type);
      case "builtin":
        return this.ofBuiltin(expression);
      case "call":
        return expression.routine.result ? this.ofVariable(expression.routine.result) : R.ANY_NUMBER;
      case "copy":
        return this.of(expression.operand);
      case "not":
      case "shortCircuit":
      case "guarded":
        return R.TRUTH;
      default:
        return rangeOfType(expression.type);
    }
  }

  /** The result of an operator before the compiler's rules wrap it. */
  unwrapped(expression: Extract<Expression, { kind: "binary" | "unary" }>): Range {
    if (expression.kind === "binary") return this.ofOperation(expression);
    if (expression.operator === "-") return R.negated(this.of(expression.operand));
    return R.negated(R.sum(this.asLong(expression.operand), ONE));
  }

  /** What NEXT computes for the counter, before it is stored. */
  afterNext(loop: For<Step>): Range {
    return R.sum(this.of(loop.counter), this.ofLoopPart(loop, loop.step));
  }

  /** A loop's start, limit or step in the counter's type. */
  ofLoopPart({ counter }: For<Step>, part: Expression | undefined): Range {
    return part && isNumeric(counter.type) ? this.convertedTo(part, counter.type) : ONE;
  }

  /** An operand of `\`, MOD or a logical operator. */
  asLong(expression: Expression): Range {
    return R.converted(this.of(expression), "long");
  }

  private ofVariable(variable: Variable): Range {
    return this.variables.get(variable) ?? (this.isUnknown(variable) ? rangeOfType(variable.type) : R.ZERO);
  }

  private isUnknown(variable: Variable): boolean {
    return variable.storage === "parameter" || this.isOpaque(variable);
  }

  private ofUse(use: Expression, variable: Variable): Range {
    let value = this.ofVariable(variable);
    const facts = this.depth < DEEPEST_FACT ? this.facts.atUse.get(use) : undefined;
    if (!facts) return value;
    this.depth++;
    for (const fact of facts) if (fact.variable === variable) value = this.narrowed(value, fact);
    this.depth--;
    return value;
  }

  private narrowed(value: Range, fact: Fact): Range {
    if (fact.operator === "counts") return this.ofCounter(fact.loop);
    const { low, high } = this.of(fact.bound);
    switch (fact.operator) {
      case "<":
        return R.between(value, -Infinity, value.integral ? Math.ceil(high) - 1 : high);
      case ">":
        return R.between(value, value.integral ? Math.floor(low) + 1 : low, Infinity);
      default:
        return R.between(
          value,
          fact.operator === "<=" ? -Infinity : low,
          fact.operator === ">=" ? Infinity : high,
        );
    }
  }

  private ofCounter(loop: For<Step>): Range {
    const start = this.ofLoopPart(loop, loop.start);
    const limit = this.ofLoopPart(loop, loop.limit);
    const step = this.ofLoopPart(loop, loop.step);
    const type = rangeOfType(loop.counter.type);
    if (this.integersWrap && !R.includes(type, R.sum(limit, step))) return type;
    const values = R.range(type.low, type.high, start.integral && step.integral, type.single);
    const low = step.low >= 0 ? start.low : Math.min(start.low, limit.low);
    const high = step.high < 0 ? start.high : step.low >= 0 ? limit.high : Math.max(start.high, limit.high);
    // A SINGLE that counts in ones sticks at 2^24, so no loop that ends gets further.
    const sticks = loop.counter.type === "single" && values.integral && R.magnitude(step) === 1;
    const reach = sticks ? Math.max(R.SINGLE_INTEGERS - 1, R.magnitude(start)) : Infinity;
    return R.between(values, Math.max(low, -reach), Math.max(low, Math.min(high, reach)));
  }

  /** Under the compiler's rules a LONG loses its high word on the way to an INTEGER. */
  private convertedTo(expression: Expression, type: NumericType, value = this.of(expression)): Range {
    return R.converted(expression.type === "long" ? this.wrapped(value, type) : value, type);
  }

  private wrapped(value: Range, type: Type): Range {
    const limits = this.integersWrap && isIntegral(type) ? R.TYPE_RANGES[type] : undefined;
    return limits && !R.includes(limits, value) ? limits : value;
  }

  private ofOperation(operation: Binary): Range {
    const kept = this.depth === 0 && operation.left.kind === "binary" ? this.operations : undefined;
    let value = kept?.get(operation);
    if (!value) {
      value = this.ofBinary(operation);
      kept?.set(operation, value);
    }
    return value;
  }

  private ofBinary({ operator, left, right, type }: Binary): Range {
    if (isComparison(operator)) return R.TRUTH;
    if (type === "string") return R.ANY_NUMBER;
    switch (operator) {
      case "+":
        return R.sum(this.of(left), this.of(right));
      case "-":
        return R.sum(this.of(left), R.negated(this.of(right)));
      case "*":
        return R.product(this.of(left), this.of(right));
      case "/":
        return R.quotient(this.of(left), this.of(right));
      case "^":
        return this.ofPower(this.of(left), this.of(right));
      case "\\":
        return R.integerQuotient(this.asLong(left), this.asLong(right));
      case "MOD":
        return R.remainder(this.asLong(left), this.asLong(right));
      default:
        return R.bitwise(operator, this.asLong(left), this.asLong(right));
    }
  }

  private ofPower(base: Range, exponent: Range): Range {
    if (!exponent.integral || exponent.low < 0) return R.TYPE_RANGES.double;
    const largest = Math.max(1, R.magnitude(base)) ** exponent.high;
    const isSquare = exponent.low === 2 && exponent.high === 2;
    return R.range(base.low >= 0 || isSquare ? 0 : -largest, largest, base.integral);
  }

  private ofBuiltin({ builtin, args, type }: BuiltinCall): Range {
    const { result, range } = builtin;
    if (range) return R.range(range[0], range[1], isIntegral(type), result === "single");
    const argument = args[0] && isNumeric(args[0].type) && builtin.traits.pure ? this.of(args[0]) : undefined;
    if (!argument || !isNumeric(type)) return rangeOfType(type);
    const { low, high, integral, single } = argument;
    switch (builtin) {
      case FUNCTIONS.INT:
        return R.range(Math.floor(low), Math.floor(high), true, single);
      case FUNCTIONS.FIX:
        return R.range(Math.trunc(low), Math.trunc(high), true, single);
      case FUNCTIONS.ABS:
        return this.wrapped(R.range(Math.max(0, low, -high), R.magnitude(argument), integral, single), type);
      case FUNCTIONS.SQR:
        return R.range(0, Math.sqrt(Math.max(0, high)), false);
      case FUNCTIONS.CSNG:
      case FUNCTIONS.CDBL:
        return argument;
      case FUNCTIONS.CINT:
      case FUNCTIONS.CLNG:
        return this.convertedTo(args[0]!, type, argument);
      default:
        return R.TYPE_RANGES.double;
    }
  }

  /** Grows each variable's range until it holds all that is stored in it. */
  private settle(): void {
    const changes = new Map<Variable, number>();
    let stores = this.facts.stores.filter(({ variable }) => !this.isOpaque(variable));
    for (let round = 0, changed = true; changed; round++) {
      changed = false;
      for (const store of stores) {
        const { variable } = store;
        const limits = rangeOfType(variable.type);
        const before =
          this.variables.get(variable) ?? (variable.storage === "parameter" ? undefined : R.ZERO);
        if (before === limits) continue;
        const stored = round < MOST_ROUNDS ? this.ofStore(store) : limits;
        if (before && R.includes(before, stored)) continue;
        const count = round === 0 ? 0 : (changes.get(variable) ?? 0) + 1;
        changes.set(variable, count);
        let after = before ? R.union(before, stored) : stored;
        if (before && count >= CHANGES_BEFORE_WIDENING) {
          const [low, high] = [
            after.low < before.low ? limits.low : after.low,
            after.high > before.high ? limits.high : after.high,
          ];
          after = R.range(low, high, after.integral, limits.single);
        }
        this.variables.set(variable, R.includes(after, limits) ? limits : after);
        changed = true;
      }
      // After the first round, a constant has nothing to add.
      stores = stores.filter(
        ({ variable, value }) =>
          value?.kind !== "number" && this.variables.get(variable) !== rangeOfType(variable.type),
      );
    }
  }

  private ofStore({ variable: { type }, value, loop }: Store): Range {
    if (!isNumeric(type) || (!value && !loop)) return rangeOfType(type);
    if (loop) return R.converted(this.wrapped(this.afterNext(loop), type), type);
    return value ? this.convertedTo(value, type) : R.converted(R.ANY_NUMBER, type);
  }
}
