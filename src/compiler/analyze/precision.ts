// QBasic's intermediate results have 64 bits and JavaScript's 53. That shows only where the true result is a whole
// number or a half, and roundings on the way leave the two on different sides of it.
import { constantNumber } from "../model/constant-value.js";
import type { Binary, BuiltinCall, Expression } from "../model/expressions.js";
import type { Ranges } from "./ranges.js";

/**
 * How a value came about.
 * - `exact`: sums and products of integers and SINGLEs, which are not rounded when they land on a whole number.
 * - `quotient`, `root`: one division or SQR of those. If the result is whole, that step was exact too.
 * - `decimal`: a stored DOUBLE, which may be a hair off a short decimal.
 * - `logarithm`: not whole by itself, though a ratio of two is.
 * - `irrational`: through SIN, EXP and their kin, whose last bits differ between coprocessors, or scaled by RND.
 * - `unsure`: 53 bits and 64 may disagree.
 */
export type Rounding = "exact" | "quotient" | "root" | "decimal" | "logarithm" | "irrational" | "unsure";

function isPowerOfTwo(expression: Expression): boolean {
  return Number.isInteger(Math.log2(Math.abs(constantNumber(expression) ?? 0)));
}

const isTyped = (expression: Expression): boolean =>
  expression.kind === "builtin" && expression.builtin.precision === "typed";

export class Precision {
  private readonly known = new Map<Expression, Rounding>();

  constructor(private readonly ranges: Ranges) {}

  /** Whether cutting or rounding this value, or comparing it with a whole number, takes QBasic's 64 bits. */
  needsAllBits(expression: Expression): boolean {
    if (this.roundingOf(expression) !== "unsure") return false;
    // One division by a short number cannot carry a DOUBLE across a whole number.
    const isOneDivision =
      expression.kind === "binary" &&
      expression.operator === "/" &&
      this.roundingOf(expression.left) === "decimal" &&
      this.roundingOf(expression.right) === "exact";
    return !isOneDivision;
  }

  roundingOf(expression: Expression): Rounding {
    if (expression.type !== "single" && expression.type !== "double") return "exact";
    if (expression.kind === "unary") return this.roundingOf(expression.operand);
    if (expression.kind === "builtin") return this.ofBuiltin(expression);
    if (expression.kind !== "binary") return this.ofStored(expression);
    let rounding = this.known.get(expression);
    if (!rounding) this.known.set(expression, (rounding = this.ofBinary(expression)));
    return rounding;
  }

  private ofStored(expression: Expression): Rounding {
    if (expression.type === "single") return "exact";
    const { integral, single } = this.ranges.of(expression);
    return integral || single ? "exact" : "decimal";
  }

  private ofBuiltin(call: BuiltinCall): Rounding {
    const { builtin, args } = call;
    const { maps } = builtin;
    if (maps === "floor" || maps === "trunc") return "exact";
    if (builtin.precision === "random") return "irrational";
    if (maps === "abs" || maps === "same") return this.roundingOf(args[0]!);
    if (builtin.result !== "float") return this.ofStored(call);
    const argument = this.roundingOf(args[0]!);
    if (argument === "irrational") return argument;
    if (maps === "sqrt") return argument === "exact" ? "root" : "unsure";
    return maps === "log" ? "logarithm" : "irrational";
  }

  private ofBinary({ operator, left, right }: Binary): Rounding {
    const [a, b] = [this.roundingOf(left), this.roundingOf(right)];
    if (a === "irrational" || b === "irrational") return "irrational";
    if (operator === "^") return a === "exact" && this.ranges.of(right).integral ? "exact" : "irrational";
    const other = a === "exact" ? b : b === "exact" ? a : undefined;
    if (operator === "/") {
      if (isPowerOfTwo(right)) return a;
      if (b === "exact" && a === "logarithm") return a;
      return other === "exact" || other === "root" || (a === "quotient" && b === "exact")
        ? "quotient"
        : "unsure";
    }
    if (operator === "*") {
      if (isPowerOfTwo(right)) return a;
      if (isPowerOfTwo(left)) return b;
      return other === "exact" || other === "root" || other === "logarithm" ? other : "unsure";
    }
    // What VAL reads has too few digits to lie a hair off a whole number.
    if (other === "decimal") return isTyped(left) || isTyped(right) ? other : "unsure";
    return other ?? (a === b && (a === "root" || a === "logarithm") ? a : "unsure");
  }
}
