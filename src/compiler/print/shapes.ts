import type { ArrayLiteral, Call, Expression, Remarks } from "../ts-tree/nodes.js";
import { stringLiteral } from "./literals.js";
import { isLogical } from "./parentheses.js";

// The shapes of expression by which prettier chooses a layout.

export const LINE_WIDTH = 80;
export const INDENT_WIDTH = 2;
export const INDENT = " ".repeat(INDENT_WIDTH);
const SHORT_ARGUMENT = LINE_WIDTH / 4;

export function hasRemarks(remarks: Remarks | undefined): boolean {
  return remarks?.trailing !== undefined || (remarks?.leading?.length ?? 0) > 0;
}

function memberCount(node: Expression): number {
  if (node.kind === "array") return node.elements.length;
  return node.kind === "object" ? node.properties.length : 0;
}

/** Several rows of several items: each gets its own line. */
export function isTable({ elements }: ArrayLiteral): boolean {
  return (
    elements.length > 1 && elements.every((row) => row.kind === elements[0].kind && memberCount(row) > 1)
  );
}

function isSignedNumber(node: Expression): boolean {
  return (node.kind === "unary" && "+-".includes(node.operator) ? node.operand : node).kind === "number";
}

/** Numbers fill their lines like words. */
export function isNumberList(node: Expression): boolean {
  return (
    node.kind === "array" &&
    node.elements.length > 1 &&
    node.elements.every(isSignedNumber) &&
    !node.remarks?.some((remarks) => remarks?.trailing !== undefined)
  );
}

export function isBoolean(node: Expression): boolean {
  return node.kind === "identifier" && (node.name === "true" || node.name === "false");
}

function negated(node: Expression): Expression | undefined {
  return node.kind === "unary" && node.operator === "!" ? node.operand : undefined;
}

/** A test such as `!(a && b)` breaks inside its own parentheses and not the statement's. */
export function negatesLogical(test: Expression): boolean {
  const once = negated(test);
  const core = once && (negated(once) ?? once);
  return core?.kind === "binary" && isLogical(core.operator);
}

function isArrow(node: Expression): boolean {
  return node.kind === "arrow";
}

/** Several functions among the arguments: each argument gets its own line. */
export function composesFunctions({ args }: Call): boolean {
  if (args.length < 2) return false;
  let arrows = 0;
  for (const argument of args) {
    const { kind } = argument;
    if (kind === "call" ? argument.args.some(isArrow) : kind === "arrow" && ++arrows > 1) return true;
  }
  return false;
}

/** Whether it can open on the line of its call and break inside itself. */
export function canHug(node: Expression): boolean {
  if (node.kind === "as") return canHug(node.operand);
  if (node.kind !== "arrow") return memberCount(node) > 0;
  return Array.isArray(node.body) || ["object", "array", "call", "conditional"].includes(node.body.kind);
}

export function isSimpleArgument(node: Expression, depth = 0): boolean {
  const isSimpleChild = (child: Expression): boolean => isSimpleArgument(child, depth + 1);
  switch (node.kind) {
    case "identifier":
    case "number":
    case "string":
      return true;
    case "template":
      return node.parts.every((part) => typeof part === "string" || isSimpleChild(part));
    case "object":
      return node.properties.every(({ value }) => isSimpleChild(value));
    case "array":
      return node.elements.every(isSimpleChild);
    case "call":
    case "new":
      return (
        isSimpleArgument(node.callee, depth) && (node.args.length <= depth || node.args.every(isSimpleChild))
      );
    case "member":
      return isSimpleArgument(node.object, depth);
    case "index":
      return isSimpleArgument(node.object, depth) && isSimpleArgument(node.index, depth);
    case "unary":
      return isSimpleArgument(node.operand, depth);
    case "update":
      return isSimpleArgument(node.target, depth);
    default:
      return false;
  }
}

export function isShortArgument(node: Expression): boolean {
  switch (node.kind) {
    case "number":
      return true;
    case "identifier":
      return node.name.length <= SHORT_ARGUMENT;
    case "string":
      return stringLiteral(node.value).length <= SHORT_ARGUMENT;
    case "template":
      return (
        node.parts.every((part) => typeof part === "string") && node.parts.join("").length <= SHORT_ARGUMENT
      );
    case "unary":
      return isShortArgument(node.operand);
    default:
      return false;
  }
}

/** What a call or an access continues from, in a chain such as `a.get(1).b`. */
export function chainHead(node: Expression): Expression | undefined {
  if (node.kind === "call") return node.callee;
  return node.kind === "member" || node.kind === "index" ? node.object : undefined;
}

/** More than two calls in a chain get a line each, unless all their arguments are simple. */
export function isComplexChain(node: Call): boolean {
  if (chainHead(node.callee)?.kind === "identifier") return false;
  let calls = 0;
  for (let link: Expression | undefined = node; link; link = chainHead(link)) {
    if (link.kind === "call") calls++;
  }
  if (calls <= 2) return false;
  for (let link: Expression | undefined = node; link; link = chainHead(link)) {
    if (link.kind === "call" && !link.args.every((argument) => isSimpleArgument(argument))) return true;
  }
  return false;
}
