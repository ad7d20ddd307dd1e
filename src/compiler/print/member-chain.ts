import { builders, utils } from "prettier/doc";
import type { Call, Expression } from "../ts-tree/nodes.js";
import type { Doc } from "./list-docs.js";
import { chainHead, INDENT_WIDTH, isComplexChain } from "./shapes.js";

// Method calls in a row, such as `rooms.get(n).exits.set(1, 0)`.

const { breakParent, conditionalGroup, group, hardline, indent } = builders;

/** The links of a chain, in the groups that would each get a line. The first `joined` share the first line. */
interface Chain {
  readonly groups: readonly Expression[][];
  readonly joined: number;
}

function isAccess(node: Expression | undefined): boolean {
  return node?.kind === "member" || node?.kind === "index";
}

function isLiteralIndex(node: Expression | undefined): boolean {
  return node?.kind === "index" && (node.index.kind === "number" || node.index.kind === "string");
}

function splitChain(call: Call, isStatement: boolean): Chain {
  const links: Expression[] = [];
  for (let link: Expression | undefined = call; link; link = chainHead(link)) links.push(link);
  links.reverse();

  let next = 1;
  while (links[next]?.kind === "call" || isLiteralIndex(links[next])) next++;
  if (links[1].kind !== "call") while (isAccess(links[next]) && isAccess(links[next + 1])) next++;
  const groups = [links.slice(0, next)];
  let called = true;
  for (const link of links.slice(next)) {
    if (called && isAccess(link) && (groups.length === 1 || !isLiteralIndex(link))) {
      groups.push([]);
      called = false;
    }
    called ||= link.kind === "call";
    groups[groups.length - 1].push(link);
  }

  const subject = links[next - 1];
  const name =
    subject.kind === "identifier" ? subject.name : subject.kind === "member" ? subject.property : "";
  const isShort = isStatement && subject.kind === "identifier" && name.length <= INDENT_WIDTH;
  return { groups, joined: isShort || /^[A-Z]|^[$_]+$/.test(name) ? 2 : 1 };
}

/** Whether the call ends a chain that may be broken before its dots. */
export function isLongChain(node: Expression): boolean {
  if (node.kind !== "call" || !isAccess(node.callee)) return false;
  const { groups, joined } = splitChain(node, false);
  return groups.length > joined + 1;
}

/** `printLink` gives what a link adds to the one before it. */
export function memberChain(call: Call, isStatement: boolean, printLink: (link: Expression) => Doc): Doc {
  const { groups, joined } = splitChain(call, isStatement);
  const oneLine = groups.map((links) => links.map(printLink));
  if (groups.length <= joined + 1) return group(oneLine);
  const expanded = [
    oneLine.slice(0, joined),
    indent(oneLine.slice(joined).map((links) => [hardline, links])),
  ];
  if (isComplexChain(call) || utils.willBreak(oneLine.slice(0, -1))) return group(expanded);
  return [utils.willBreak(oneLine) ? breakParent : "", conditionalGroup([oneLine, expanded])];
}
