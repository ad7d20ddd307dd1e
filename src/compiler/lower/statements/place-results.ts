// Turns `r = roll(); hp -= r` into `hp -= roll()`.
import type { Analysis } from "../../analyze/analyze-program.js";
import { type Expression, isComparison } from "../../model/expressions.js";
import type { Enter, Step } from "../../model/places.js";
import type { Variable } from "../../model/symbols.js";
import type * as Ts from "../../ts-tree/nodes.js";
import { walkExpression } from "../../ts-tree/walk.js";

/** The use of a result, in an expression so simple that the place can run there instead of before it. */
function useIn(
  analysis: Analysis,
  { place }: Enter,
  result: Variable,
  expression: Expression,
): Expression | undefined {
  const { definitions, effects, census } = analysis;
  const isResult = (part: Expression): boolean => part.kind === "variable" && part.variable === result;
  const isUntouched = (part: Expression): boolean =>
    part.kind === "variable"
      ? definitions.isFollowed(part.variable) &&
        !census.bits.has(effects.ofPlace(place).writes, part.variable)
      : part.kind === "number" || part.kind === "string" || part.kind === "constant";
  const operand = expression.kind === "not" ? expression.operand : expression;
  if (operand.kind !== "binary") return isResult(operand) ? operand : undefined;
  const { operator, left, right } = operand;
  if (!isComparison(operator) && operator !== "+" && operator !== "-") return undefined;
  return [left, right].find((part) => isResult(part) && isUntouched(part === left ? right : left));
}

/** Whether a place's one result is read only by the step after the call, where the call can stand instead. */
export function isResultForNext(analysis: Analysis, enter: Enter, next: Step): boolean {
  const { results } = analysis.placement.signatures.of(enter.place);
  if (results.length !== 1 || enter.trailing !== undefined) return false;
  const [result] = results;
  // An error has to name the same line.
  if (result.comments || (!result.temporary && next.span.line !== enter.span.line)) return false;
  const isPlainStore =
    next.kind === "assign" && next.target.kind === "variable" && !next.inPlace && !next.appends;
  const expression = isPlainStore ? next.value : next.kind === "if" ? next.condition : undefined;
  const use = expression && useIn(analysis, enter, result, expression);
  return use !== undefined && analysis.definitions.isOnlyReader(use);
}

/** Moves the call out of `stored`, which stores its result, and into `next`, if that was lowered to a form that allows it. */
export function moveCall(stored: Ts.Statement, next: Ts.Statement): boolean {
  if (stored.kind !== "expression" || stored.expression.kind !== "assign") return false;
  const { target, value } = stored.expression;
  const store = next.kind === "expression" && next.expression.kind === "assign" ? next.expression : undefined;
  const reader =
    next.kind === "if" ? next.test : store?.target.kind === "identifier" ? store.value : undefined;
  if (!reader || target.kind !== "identifier") return false;
  const mentions: Ts.Expression[] = [];
  walkExpression(
    reader,
    (node) => node.kind === "identifier" && node.name === target.name && mentions.push(node),
  );
  if (mentions.length !== 1) return false;
  Object.assign(mentions[0], value);
  next.span = stored.span;
  return true;
}
