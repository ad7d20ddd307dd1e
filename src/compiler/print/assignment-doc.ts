import { builders, utils } from "prettier/doc";
import type { Expression } from "../ts-tree/nodes.js";
import type { Doc } from "./list-docs.js";
import { isLongChain } from "./member-chain.js";
import { chainHead, INDENT_WIDTH, isBoolean, isShortArgument } from "./shapes.js";

const { group, indent, indentIfBreak, line, lineSuffixBoundary } = builders;

/** A name followed by accesses and calls that have too little in them to break at. */
function isPoorlyBreakable(node: Expression): boolean {
  let link = node;
  for (let head = chainHead(link); head; link = head, head = chainHead(link)) {
    if (
      link.kind === "call" &&
      (link.args.length > 1 || !link.args.every(isShortArgument) || isLongChain(link))
    ) {
      return false;
    }
  }
  return link !== node && link.kind === "identifier";
}

export function breaksAfterOperator(value: Expression, hasShortKey: boolean): boolean {
  if (value.kind === "binary" || (value.kind === "conditional" && value.test.kind === "binary")) return true;
  if (hasShortKey) return false;
  let core: Expression = value;
  while (core.kind === "unary" || core.kind === "await") core = core.operand;
  return core.kind === "string" || isPoorlyBreakable(core);
}

/** An assignment, a declarator or, with the operator ":", a property. */
export function assignmentDoc(left: Doc, operator: string, value: Expression, right: Doc): Doc {
  const hasShortKey = operator === ":" && typeof left === "string" && left.length <= INDENT_WIDTH + 2;
  const head = [group(left), operator];
  if (breaksAfterOperator(value, hasShortKey)) return group([head, group(indent([line, right]))]);
  const staysOnLine =
    hasShortKey ||
    value.kind === "template" ||
    value.kind === "tagged" ||
    value.kind === "number" ||
    isBoolean(value);
  if (staysOnLine && !utils.canBreak(left)) return group([head, " ", right]);
  const id = Symbol("assignment");
  return group([
    head,
    group(indent(line), { id }),
    lineSuffixBoundary,
    indentIfBreak(right, { groupId: id }),
  ]);
}
