import { constantNumber } from "../../model/constant-value.js";
import type { Expression } from "../../model/expressions.js";
import type { Routine } from "../../model/program.js";
import type { Action, CaseTest, For } from "../../model/statements.js";
import { isIntegral, isNumeric, type Type } from "../../model/types.js";
import { someExpression } from "../../model/walk.js";

const DIVISIONS: ReadonlySet<string> = new Set(["/", "\\", "MOD"]);
const WIDTHS = { integer: 0, long: 1, single: 2, double: 3 } as const;
const OVERFLOWING: ReadonlySet<string> = new Set(["+", "-", "*"]);
const LARGEST = { integer: 32767, long: 2147483647 } as const;

function isHazard(part: Expression): boolean {
  switch (part.kind) {
    case "element":
      return true;
    case "builtin":
      return !part.builtin.traits.total;
    case "binary":
      return DIVISIONS.has(part.operator) && !constantNumber(part.right);
    default:
      return false;
  }
}

/** Whether it can fail other than by overflow: by a subscript, a division or a built-in function. */
function hasHazard(expression: Expression | undefined): boolean {
  return expression !== undefined && someExpression(expression, isHazard);
}

function mayOverflow(part: Expression): boolean {
  if (part.kind !== "binary" && part.kind !== "unary") return false;
  const grows = isIntegral(part.type) ? OVERFLOWING.has(part.operator) : part.operator === "^";
  return grows && constantNumber(part) === undefined;
}

/** Whether it has a hazard, or arithmetic that may overflow. */
export function isRisky(expression: Expression): boolean {
  return someExpression(expression, (part) => isHazard(part) || mayOverflow(part));
}

/** False only where that is plain to see. Lowering knows ranges, and drops the guards that it can. */
export function mayFail(expression: Expression): boolean {
  return someExpression(expression, (part) => {
    if (part.kind === "binary") return !"<=><>=".includes(part.operator);
    if (part.kind === "unary") return constantNumber(part) === undefined;
    return part.kind === "element" || part.kind === "builtin" || part.kind === "call";
  });
}

export function mayNotFit(value: Expression, type: Type): boolean {
  if (!isNumeric(type) || !isNumeric(value.type) || WIDTHS[value.type] <= WIDTHS[type]) return false;
  return !(Math.abs(constantNumber(value) ?? Infinity) < LARGEST.integer);
}

/** `isForeign`: whether a procedure is in another module, which may leave its errors to this one. */
export function actionMayFail(action: Action, isForeign: (routine: Routine) => boolean): boolean {
  switch (action.kind) {
    case "assign":
      return mayFail(action.target) || mayFail(action.value) || mayNotFit(action.value, action.target.type);
    case "call":
      // A procedure attempts its own statements.
      return (
        isForeign(action.routine) ||
        action.args.some(
          (value, index) =>
            mayFail(value) || mayNotFit(value, action.routine.parameters[index]?.type ?? value.type),
        )
      );
    case "builtin":
      return !action.builtin.traits.total || action.args.some((value) => value && mayFail(value));
    case "restore":
    case "unsupported":
      return false;
    default:
      return true;
  }
}

export function valuesOf(test: CaseTest): Expression[] {
  return test.kind === "range" ? [test.low, test.high] : [test.value];
}

export function headHasHazard({ counter, start, limit, step }: For<unknown>): boolean {
  return [start, limit, step].some(
    (part) => hasHazard(part) || (part && counter.type === "integer" && mayNotFit(part, counter.type)),
  );
}

/** Whether the head has a hazard, or may overflow. */
export function headMayFail({ counter: { type }, start, limit, step }: For<unknown>): boolean {
  return [start, limit, step].some(
    (part) => part && (isRisky(part) || (isIntegral(type) && mayNotFit(part, type))),
  );
}

/** Whether the loop may count up to the very end of its counter's type. */
export function nextMayOverflow({ counter, limit, step }: For<unknown>): boolean {
  if (!isIntegral(counter.type)) return false;
  const beyond = (constantNumber(limit) ?? NaN) + (step ? (constantNumber(step) ?? NaN) : 1);
  return !(beyond <= LARGEST[counter.type] && beyond >= -LARGEST[counter.type] - 1);
}
