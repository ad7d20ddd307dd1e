import { builders, utils } from "prettier/doc";
import type { Call, Expression, Remarks } from "../ts-tree/nodes.js";
import { lineComment } from "./literals.js";
import { canHug, composesFunctions, isNumberList, isSimpleArgument } from "./shapes.js";

// Layouts of lists whose members are already documents.

export type Doc = builders.Doc;
type MemberRemarks = readonly (Remarks | undefined)[];

const {
  breakParent,
  conditionalGroup,
  fill,
  group,
  hardline,
  ifBreak,
  indent,
  join,
  line,
  lineSuffix,
  softline,
} = builders;

/** On one line, or a member on each. `padding` is what separates the members from the brackets. */
export function bracketed(open: string, members: Doc[], close: string, padding: Doc = softline): Doc {
  if (members.length === 0) return open + close;
  return [open, indent([padding, join([",", line], members), ifBreak(",")]), padding, close];
}

export function withRemarks(member: Doc, remarks: Remarks | undefined): Doc {
  if (remarks === undefined) return member;
  const leading = (remarks.leading ?? []).map((text) => [lineComment(text), hardline]);
  if (remarks.trailing === undefined) return [leading, member];
  return [leading, member, lineSuffix([" ", lineComment(remarks.trailing)]), breakParent];
}

export function numberList(numbers: Doc[], remarks: MemberRemarks | undefined): Doc {
  const id = Symbol("numbers");
  const parts = numbers.flatMap((number, index): Doc[] => {
    if (index === numbers.length - 1) return [[number, ifBreak(",", "", { groupId: id })]];
    return [[number, ","], remarks?.[index + 1]?.leading?.length ? hardline : line];
  });
  return group(["[", indent([softline, fill(parts)]), softline, "]"], { id });
}

function hugsFirst([first, second, third]: readonly Expression[]): boolean {
  if (third || !second || first.kind !== "arrow" || !Array.isArray(first.body) || canHug(second))
    return false;
  if (second.kind !== "binary") return isSimpleArgument(second);
  return isSimpleArgument(second.left, 1) && isSimpleArgument(second.right, 1);
}

export function hugsLast(args: readonly Expression[]): boolean {
  const last = args[args.length - 1];
  if (!canHug(last)) return false;
  if (args.length === 1) return true;
  const before = args[args.length - 2];
  if (args.length === 2 && before.kind === "arrow" && last.kind === "array") return false;
  return before.kind !== last.kind && !isNumberList(last);
}

/** `huggedLast` is the last argument as it looks when the call's own parenthesis closes it. */
export function argumentList(call: Call, args: Doc[], huggedLast: Doc): Doc {
  if (args.length === 0) return "()";
  const list = bracketed("(", args, ")");
  const spread = group(list, { shouldBreak: true });
  if (composesFunctions(call)) return spread;

  const hug = (before: Doc, hugged: Doc, after: Doc): Doc => {
    if (utils.willBreak([before, after])) return spread;
    const opened = ["(", before, group(hugged, { shouldBreak: true }), after, ")"];
    if (utils.willBreak(hugged)) return [breakParent, conditionalGroup([opened, spread])];
    return conditionalGroup([["(", before, hugged, after, ")"], opened, spread]);
  };
  if (hugsFirst(call.args)) return hug("", args[0], [", ", args[1]]);
  if (!hugsLast(call.args)) return group(list);
  return hug(
    args.slice(0, -1).map((argument) => [argument, ",", line]),
    huggedLast,
    "",
  );
}
