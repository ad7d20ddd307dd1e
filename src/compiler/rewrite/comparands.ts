// What the idioms that name a value have in common.
import type { Span } from "../diagnostic.js";
import type { Expression } from "../model/expressions.js";
import { mapList, withField } from "../model/map.js";
import type { Step } from "../model/places.js";
import { eachExpression } from "./rewrite.js";

const IN_RUNTIME: Span = { file: "", line: 1, column: 1, length: 0 };

/** Gives a function that turns an expression of known value into the member of the runtime's `group` with that value. */
export function memberOf<Value extends string | number>(
  group: string,
  members: Readonly<Record<string, Value>>,
): (expression: Expression, value: Value | undefined) => Expression {
  const names = new Map<Value | undefined, string>(
    Object.entries(members).map(([name, value]) => [value, name]),
  );
  return (expression, value) => {
    const [name, { type }] = [names.get(value), expression];
    if (name === undefined) return expression;
    return {
      kind: "constant",
      type,
      constant: { group, name, type, value: members[name], expression, span: IN_RUNTIME },
    };
  };
}

const isEquality = (operator: string): boolean => operator === "=" || operator === "<>";

/** Changes each value that a step compares a subject with, by `=`, `<>` or CASE. */
export function eachComparand(
  change: (value: Expression, subject: Expression) => Expression,
): (step: Step) => Step {
  const inOperators = eachExpression((test) =>
    test.kind === "binary" && isEquality(test.operator)
      ? withField(test, "right", change(test.right, test.left))
      : undefined,
  );
  return (step) => {
    if (step.kind !== "select") return inOperators(step);
    const cases = mapList(step.cases, (arm) => {
      const tests = mapList(arm.tests, (test) =>
        test.kind === "compare" && isEquality(test.operator)
          ? withField(test, "value", change(test.value, step.selector))
          : test,
      );
      return withField(arm, "tests", tests);
    });
    return inOperators(withField(step, "cases", cases));
  };
}
