import type { Module, Routine } from "./program.js";
import type { BuiltinArguments, Expression } from "./expressions.js";
import type { Step } from "./places.js";
import type { Statement } from "./statements.js";

type Visit = (expression: Expression) => void;

function forEachGiven(args: BuiltinArguments, visit: Visit): void {
  for (const argument of args) if (argument) visit(argument);
}

/** Visits the direct operands of an expression, in order of evaluation. */
export function forEachOperand(expression: Expression, visit: Visit): void {
  switch (expression.kind) {
    case "binary":
    case "shortCircuit":
      visit(expression.left);
      return visit(expression.right);
    case "element":
      return forEachGiven(expression.subscripts, visit);
    case "call":
    case "builtin":
      return forEachGiven(expression.args, visit);
    case "field":
      return visit(expression.record);
    case "unary":
    case "copy":
    case "not":
    case "guarded":
      return visit(expression.operand);
    default:
  }
}

export function operandsOf(expression: Expression): Expression[] {
  const operands: Expression[] = [];
  forEachOperand(expression, (operand) => operands.push(operand));
  return operands;
}

export function someExpression(expression: Expression, matches: (part: Expression) => boolean): boolean {
  let found = false;
  const search = (part: Expression): void => {
    found ||= matches(part);
    if (!found) forEachOperand(part, search);
  };
  search(expression);
  return found;
}

/** Visits the lists of statements that lie directly inside a statement. */
export function forEachBody(step: Step, visit: (body: readonly Step[]) => void): void;
export function forEachBody(step: Statement, visit: (body: readonly Statement[]) => void): void;
export function forEachBody(step: Step | Statement, visit: (body: never) => void): void {
  const visitBody = visit as (body: readonly (Step | Statement)[]) => void;
  switch (step.kind) {
    case "if":
      visitBody(step.consequent);
      return visitBody(step.otherwise);
    case "select":
      for (const { body } of step.cases) visitBody(body);
      return visitBody(step.otherwise);
    case "for":
    case "loop":
    case "block":
      return visitBody(step.body);
    case "sequence":
      return visitBody(step.steps);
    case "attempt":
      return visitBody([step.action]);
    default:
  }
}

/** Whether any of the steps, at any depth, matches. */
export function someStep(steps: readonly Step[], matches: (step: Step) => boolean): boolean {
  let found = false;
  const search = (body: readonly Step[]): void => {
    for (let index = 0; !found && index < body.length; index++) {
      found = matches(body[index]);
      forEachBody(body[index], search);
    }
  };
  search(steps);
  return found;
}

export function isRemark({ kind }: Step | Statement): boolean {
  return kind === "comment" || kind === "blank";
}

export const routinesIn = ({ main, procedures }: Module): Routine[] => [main, ...procedures];
