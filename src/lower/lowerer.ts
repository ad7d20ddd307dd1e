import type { Expression } from "../model/expressions.js";
import type { Step } from "../model/places.js";
import type * as Ts from "../ts-tree/nodes.js";
import { Context } from "./context.js";
import { lowerNumber, lowerTest, lowerText, lowerValue } from "./expressions/expressions.js";
import { lowerSteps } from "./statements/steps.js";

/** Closes the recursion between the parts of lowering, which know each other only through Context. */
export class Lowerer extends Context {
  number(expression: Expression): Ts.Expression {
    return lowerNumber(this, expression);
  }

  text(expression: Expression): Ts.Expression {
    return lowerText(this, expression);
  }

  test(expression: Expression, negate = false): Ts.Expression {
    return lowerTest(this, expression, negate);
  }

  value(expression: Expression): Ts.Expression {
    return lowerValue(this, expression);
  }

  steps(steps: readonly Step[]): Ts.Statement[] {
    return lowerSteps(this, steps);
  }
}
