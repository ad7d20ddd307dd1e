import type { BinaryOperator, Expression } from "../ts-tree/nodes.js";

// Where prettier has parentheses: those that the grammar needs, and those that it adds for the reader.

/** Which of its parent's operands an expression is. `head` is an object, a callee or a conditional's test. */
export type Side = "head" | "left" | "right" | "inner";

const PRECEDENCE: Readonly<Record<BinaryOperator, number>> = {
  "??": 1,
  "||": 2,
  "&&": 3,
  "|": 4,
  "^": 5,
  "&": 6,
  "===": 7,
  "!==": 7,
  "<": 8,
  "<=": 8,
  ">": 8,
  ">=": 8,
  "<<": 9,
  ">>": 9,
  "+": 10,
  "-": 10,
  "*": 11,
  "/": 11,
  "%": 11,
  "**": 12,
};

export function isLogical(operator: BinaryOperator): boolean {
  return operator === "&&" || operator === "||" || operator === "??";
}

/** Whether `a inner b outer c` is written as one chain. */
export function chains(outer: BinaryOperator, inner: BinaryOperator): boolean {
  if (PRECEDENCE[outer] !== PRECEDENCE[inner]) return false;
  switch (outer) {
    case "**":
    case "===":
    case "!==":
    case "<<":
    case ">>":
    case "%":
      return false;
    case "*":
    case "/":
      return outer === inner;
    default:
      return true;
  }
}

function binaryNeedsParentheses(inner: BinaryOperator, outer: BinaryOperator, side: Side): boolean {
  if (isLogical(inner) && isLogical(outer)) return inner !== outer;
  const difference = PRECEDENCE[outer] - PRECEDENCE[inner];
  if (difference > 0) return true;
  if (difference === 0) return side === "right" || !chains(outer, inner);
  if (inner === "%" && (outer === "+" || outer === "-")) return true;
  return outer === "&" || outer === "|" || outer === "^" || outer === "<<" || outer === ">>";
}

/** With no parent, the expression is a statement's test or value. */
export function needsParentheses(node: Expression, parent: Expression | undefined, side: Side): boolean {
  const { kind } = node;
  if (kind === "identifier" || kind === "string" || kind === "call") return false;
  if (kind === "number" && side !== "head") return false;
  if (kind === "assign") return parent?.kind !== "assign";
  if (parent === undefined) return false;
  const isOperand =
    parent.kind === "binary" || parent.kind === "unary" || parent.kind === "await" || parent.kind === "as";
  const isAccessed = side === "head" && parent.kind !== "conditional";
  switch (kind) {
    case "number":
      return isAccessed;
    case "object":
      return parent.kind === "arrow";
    case "unary":
    case "update":
      if (parent.kind === "unary") {
        return node.kind === "unary" && node.operator === parent.operator && "+-".includes(node.operator);
      }
      return isAccessed || (parent.kind === "binary" && parent.operator === "**" && side === "left");
    case "binary":
      if (parent.kind === "binary") return binaryNeedsParentheses(node.operator, parent.operator, side);
      return isOperand || isAccessed || (parent.kind === "conditional" && node.operator === "??");
    case "await":
      return side === "head" || (isOperand && parent.kind !== "await");
    case "as":
      return isAccessed || parent.kind === "conditional" || (isOperand && parent.kind !== "as");
    case "conditional":
    case "arrow":
      return isOperand || side === "head";
    default:
      return false;
  }
}
