import type { Expression } from "../../model/expressions.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import { walkExpression } from "../../ts-tree/walk.js";
import type { Context } from "../context.js";
import { readsStringLate } from "./late-strings.js";

/** A template cannot be broken over lines, so a long one reads worse than a sum. */
const TEMPLATE_PARTS = { fewest: 3, most: 6 };

export function partsOf(cx: Context, expression: Expression): Expression[] {
  const parts: Expression[] = [];
  let rest = expression;
  for (; rest.kind === "binary" && (rest === expression || !readsStringLate(cx, rest)); rest = rest.left)
    parts.push(rest.right);
  parts.push(rest);
  return parts.reverse();
}

function holdsStatements(expression: Ts.Expression): boolean {
  let holds = false;
  walkExpression(expression, (node) => (holds ||= node.kind === "arrow" && Array.isArray(node.body)));
  return holds;
}

export function concatenate(cx: Context, parts: readonly Expression[]): Ts.Expression {
  const lowered = parts.map((part) => cx.text(part));
  const isLiteral = (index: number): boolean => lowered[index]?.kind === "string";
  const suitsTemplate =
    lowered.length >= TEMPLATE_PARTS.fewest &&
    lowered.length <= TEMPLATE_PARTS.most &&
    lowered.some((_, index) => isLiteral(index)) &&
    lowered.every((_, index) => !isLiteral(index) || !isLiteral(index + 1)) &&
    !lowered.some(holdsStatements);
  if (!suitsTemplate) return lowered.reduce((left, right) => ts.binary(left, "+", right));
  return { kind: "template", parts: lowered.map((part) => (part.kind === "string" ? part.value : part)) };
}
