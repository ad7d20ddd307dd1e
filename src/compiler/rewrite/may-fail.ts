import type { Analysis } from "../analyze/analyze-program.js";
import { excludesZero, TYPE_RANGES } from "../analyze/range.js";
import { type Expression, isComparison } from "../model/expressions.js";
import { isIntegral, isNumeric, type NumericType } from "../model/types.js";
import { someExpression } from "../model/walk.js";

/** Whether working out a number and converting it to a type may raise an error. It says no only where that is plain. */
export function mayFail({ ranges, bounds }: Analysis, expression: Expression, type: NumericType): boolean {
  function exceeds(value: Expression, limit: NumericType): boolean {
    const { low, high } = ranges.of(value);
    return !(low >= TYPE_RANGES[limit].low && high <= TYPE_RANGES[limit].high);
  }
  function failsItself(part: Expression): boolean {
    if (part.kind === "element") return bounds.of(part) === "unknown";
    if (!isNumeric(part.type)) return part.kind !== "variable" && part.kind !== "field";
    switch (part.kind) {
      case "call":
        return true;
      case "builtin":
        return !part.builtin.traits.total || exceeds(part, part.type);
      case "unary":
        return exceeds(part, part.type) || exceeds(part.operand, part.type);
      case "binary": {
        const { operator, left, right } = part;
        if (isComparison(operator)) return false;
        const divisor =
          operator === "/"
            ? ranges.of(right)
            : operator === "\\" || operator === "MOD"
              ? ranges.asLong(right)
              : undefined;
        const roundsTooMuch =
          isIntegral(part.type) && (exceeds(left, part.type) || exceeds(right, part.type));
        return (
          operator === "^" ||
          roundsTooMuch ||
          exceeds(part, part.type) ||
          (!!divisor && !excludesZero(divisor))
        );
      }
      default:
        return false;
    }
  }
  return exceeds(expression, type) || someExpression(expression, failsItself);
}
