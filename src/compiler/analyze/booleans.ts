// Questions about values that are one of two: false is 0, and true is some other number.
import { constantNumber } from "../model/constant-value.js";
import { type Binary, type ComparisonOperator, type Expression, isComparison } from "../model/expressions.js";
import type { Variable } from "../model/symbols.js";
import { isIntegral, type RecordField } from "../model/types.js";

/** A variable, a parameter, a FUNCTION's result, or a field of every record of a type. */
export type Holder = Variable | RecordField;

/** What becomes `boolean`, each with the number that stood for true. */
export type Flags = Pick<ReadonlyMap<Holder, number>, "get" | "has">;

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

export function holderIn(expression: Expression): Holder | undefined {
  switch (expression.kind) {
    case "variable":
      return expression.variable;
    case "field":
      return expression.field;
    case "call":
      return expression.routine.result;
    case "copy":
      return holderIn(expression.operand);
    default:
      return undefined;
  }
}

/** The number that stands for true, if the expression is a flag. */
export function trueValueOf(expression: Expression, flags: Pick<Flags, "get">): number | undefined {
  const holder = holderIn(expression);
  return holder && flags.get(holder);
}

/** Whether an expression is, by its form, always -1 or 0. */
export function isTruthValued(expression: Expression, flags: Pick<Flags, "get">): boolean {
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
    case "builtin":
      return (
        isIntegral(expression.type) &&
        expression.builtin.range?.[0] === -1 &&
        expression.builtin.range[1] === 0
      );
    case "not":
    case "shortCircuit":
    case "guarded":
      return true;
    default:
      return trueValueOf(expression, flags) === -1 || constantTruth(expression) !== undefined;
  }
}

/** Whether an expression's lowest bit is set whenever any is, so that AND of two such is logical. */
export function isOddOrZero(expression: Expression, flags: Flags): boolean {
  if (expression.kind === "binary" && (expression.operator === "AND" || expression.operator === "OR"))
    return isOddOrZero(expression.right, flags) && isOddOrZero(expression.left, flags);
  return ((trueValueOf(expression, flags) ?? 0) & 1) === 1 || isTruthValued(expression, flags);
}

const COMPARE: Readonly<Record<ComparisonOperator, (left: number, right: number) => boolean>> = {
  "=": (left, right) => left === right,
  "<>": (left, right) => left !== right,
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
};

/** What comparing a flag with a constant gives while the flag is true, if it gives the opposite otherwise. */
export function outcomeIfTrue(
  trueValue: number,
  operator: ComparisonOperator,
  other: number,
): boolean | undefined {
  const outcome = COMPARE[operator](trueValue, other);
  return outcome === COMPARE[operator](0, other) ? undefined : outcome;
}

/** The parts of `k - flag` or `flag XOR k`, which turn a flag over if k is its true. */
export function asToggle({
  operator,
  left,
  right,
}: Binary): { flag: Expression; by: Expression } | undefined {
  const [flag, by] = operator === "-" ? [right, left] : [left, right];
  const isToggle = (operator === "-" || operator === "XOR") && constantNumber(by) && holderIn(flag);
  return isToggle ? { flag, by } : undefined;
}
