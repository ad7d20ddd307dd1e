import type { Expression } from "../model/expressions.js";
import type { Step } from "../model/places.js";
import type * as Ts from "../ts-tree/nodes.js";
import { Context } from "./context.js";
import { lowerNumber, lowerTest, lowerText, lowerValue } from "./expressions/expressions.js";
import { lowerSteps } from "./statements/steps.js";
import { readsStringLate, withOperandsFirst } from "./expressions/late-strings.js";

/** Closes the recursion between the parts of lowering, which know each other only through Context. */
export class Lowerer extends Context {
  /** The operands that have been worked out ahead of their operator. */
  private readonly held = new Map<Expression, Ts.Expression>();

  number(expression: Expression): Ts.Expression {
    return this.inOrder(expression, lowerNumber);
  }

  text(expression: Expression): Ts.Expression {
    return this.inOrder(expression, lowerText);
  }

  test(expression: Expression, negate = false): Ts.Expression {
    return expression.kind === "binary" && readsStringLate(this, expression)
      ? withOperandsFirst(this, expression, this.held, () => lowerTest(this, expression, negate))
      : lowerTest(this, expression, negate);
  }

  value(expression: Expression): Ts.Expression {
    return lowerValue(this, expression);
  }

  steps(steps: readonly Step[]): Ts.Statement[] {
    return lowerSteps(this, steps);
  }

  private inOrder(expression: Expression, lower: typeof lowerText): Ts.Expression {
    const held = this.held.size > 0 ? this.held.get(expression) : undefined;
    // A comparison is lowered as a test, which sees to its order.
    const isTest = expression.kind === "binary" && expression.type !== "string";
    if (held || isTest || !readsStringLate(this, expression)) return held ?? lower(this, expression);
    return withOperandsFirst(this, expression, this.held, () => lower(this, expression));
  }
}
