// What a condition tells of the variables in it.
import {
  type ComparisonOperator,
  type Expression,
  isComparison,
  MIRRORED,
  OPPOSITE,
} from "../../model/expressions.js";
import type { CaseTest } from "../../model/statements.js";
import type { Variable } from "../../model/symbols.js";
import { isIntegral, isNumeric } from "../../model/types.js";
import { type Definition, tested } from "./definition.js";

export type Learn = (variable: Variable, operator: ComparisonOperator, bound: Expression) => void;

const ZERO: Expression = { kind: "number", type: "integer", value: 0 };

const isTest = (expression: Expression): boolean =>
  expression.kind === "binary" &&
  (isComparison(expression.operator) ||
    ((expression.operator === "AND" || expression.operator === "OR") &&
      isTest(expression.right) &&
      isTest(expression.left)));

/** Reports each comparison that holds if `test` comes out as `outcome`. */
export function learnFrom(test: Expression, outcome: boolean, learn: Learn): void {
  if (test.kind === "variable") return learn(test.variable, outcome ? "<>" : "=", ZERO);
  if (test.kind === "unary" && test.operator === "NOT" && isTest(test.operand))
    return learnFrom(test.operand, !outcome, learn);
  if (test.kind !== "binary") return;
  const { operator, left, right } = test;
  if (operator === (outcome ? "AND" : "OR")) {
    // These round their operands, which may turn a fraction into 0.
    for (const side of [left, right]) if (isIntegral(side.type)) learnFrom(side, outcome, learn);
  } else if (isComparison(operator) && isNumeric(left.type)) {
    const holds = outcome ? operator : OPPOSITE[operator];
    if (left.kind === "variable") learn(left.variable, holds, right);
    if (right.kind === "variable") learn(right.variable, MIRRORED[holds], left);
  }
}

/** A selector's value inside one CASE. */
export function withinCase(selector: Definition, tests: readonly CaseTest[]): Definition {
  const { variable } = selector;
  // A test of another type is converted first.
  const narrowed = (input: Definition, operator: ComparisonOperator, bound: Expression): Definition =>
    bound.type === variable.type || bound.type === "integer" ? tested(input, operator, bound) : input;
  const inputs = tests.map((test) =>
    test.kind === "compare"
      ? narrowed(selector, test.operator, test.value)
      : narrowed(narrowed(selector, ">=", test.low), "<=", test.high),
  );
  return inputs.length === 1 ? inputs[0] : { kind: "join", variable, inputs };
}
