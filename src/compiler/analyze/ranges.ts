// The range of an expression, given those of the definitions that it reads.
import { constantNumber } from "../model/constant-value.js";
import { type Binary, type BuiltinCall, type Expression, isComparison } from "../model/expressions.js";
import type { Step } from "../model/places.js";
import type { For } from "../model/statements.js";
import { isIntegral, isNumeric, type NumericType, type Type } from "../model/types.js";
import * as R from "./range.js";
import type { Range } from "./range.js";

const ONE = R.exactly(1);
const RANDOM_BITS = 24;

export function rangeOfType(type: Type): Range {
  return isNumeric(type) ? R.TYPE_RANGES[type] : R.ANY_NUMBER;
}

/** Results of INTEGER and LONG arithmetic are true ones, before any overflow. */
export abstract class Ranges {
  constructor(
    readonly integersWrap: boolean,
    /** Of all the numbers in DATA. */
    private readonly data: Range = R.ANY_NUMBER,
  ) {}

  /** Of a variable, an element, a field or a FUNCTION's result. */
  protected abstract ofUse(use: Expression): Range;

  of(expression: Expression): Range {
    switch (expression.kind) {
      case "number":
      case "constant":
        return R.exactly(constantNumber(expression) ?? NaN);
      case "variable":
      case "element":
      case "field":
      case "call":
        return this.ofUse(expression);
      case "binary":
      case "unary":
        return this.wrapped(this.unwrapped(expression), expression.type);
      case "builtin":
        return this.ofBuiltin(expression);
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
    if (expression.kind === "binary") return this.ofBinary(expression);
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

  /** Under the compiler's rules a LONG loses its high word on the way to an INTEGER. */
  convertedTo(expression: Expression, type: NumericType, value = this.of(expression)): Range {
    return R.converted(expression.type === "long" ? this.wrapped(value, type) : value, type);
  }

  wrapped(value: Range, type: Type): Range {
    const limits = this.integersWrap && isIntegral(type) ? R.TYPE_RANGES[type] : undefined;
    return limits && !R.includes(limits, value) ? limits : value;
  }

  protected ofBinary({ operator, left, right, type }: Binary): Range {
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
    const { result, range, traits } = builtin;
    if (traits.readsItem && !traits.io && isNumeric(type)) return R.converted(this.data, type);
    if (range && builtin.precision === "random") return R.rangeOfFractions(...range, RANDOM_BITS);
    if (range) return R.range(range[0], range[1], isIntegral(type), result === "single");
    const argument = args[0] && isNumeric(args[0].type) && builtin.traits.pure ? this.of(args[0]) : undefined;
    if (!argument || !isNumeric(type)) return rangeOfType(type);
    const { low, high, fractionBits, single } = argument;
    switch (builtin.maps) {
      case "floor":
        return R.range(Math.floor(low), Math.floor(high), true, single);
      case "trunc":
        return R.range(Math.trunc(low), Math.trunc(high), true, single);
      case "abs":
        return this.wrapped(
          R.rangeOfFractions(Math.max(0, low, -high), R.magnitude(argument), fractionBits, single),
          type,
        );
      case "sqrt":
        return R.range(0, Math.sqrt(Math.max(0, high)), false);
      case "same":
        return argument;
      case "convert":
        return this.convertedTo(args[0]!, type, argument);
      default:
        return R.TYPE_RANGES.double;
    }
  }
}
