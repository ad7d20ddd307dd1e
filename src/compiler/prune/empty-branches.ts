import * as ts from "../ts-tree/builders.js";
import { NEVER_RETURN } from "../ts-tree/never-return.js";
import { effectsOf, isSelfAssignment } from "../ts-tree/effects.js";
import type { Expression, For, If, Statement, While } from "../ts-tree/nodes.js";
import { forEachBody, isCode } from "../ts-tree/walk.js";
import { referenceOf } from "../tidy/types.js";
import type { Spot } from "./bindings.js";
import type { Edits } from "./edits.js";

const isWritten = ({ kind }: Statement): boolean => kind !== "blank";
/** An author's comment needs the test that it stands under; a note of ours does not. */
const matters = (statement: Statement): boolean =>
  isCode(statement) || (statement.kind === "comment" && !statement.code);
const remark = (text: string): Statement => ({ kind: "comment", text });

function elseIfOf({ alternate }: If): If | undefined {
  const [first, second] = alternate.filter(isWritten);
  return first?.kind === "if" && !second ? first : undefined;
}

/** Whether two tests compare one variable with different literals. */
function exclude(a: Expression, b: Expression): boolean {
  if (a.kind !== "binary" || b.kind !== "binary" || a.operator !== "===" || b.operator !== "===")
    return false;
  const subject = referenceOf(a.left);
  if (subject === undefined || subject !== referenceOf(b.left)) return false;
  if (a.right.kind === "string" && b.right.kind === "string") return a.right.value !== b.right.value;
  return a.right.kind === "number" && b.right.kind === "number" && +a.right.text !== +b.right.text;
}

function pruneIf(node: If, spot: Spot, edits: Edits): void {
  const { test, consequent, alternate, trailing } = node;
  if (consequent.some(matters)) return;
  const notes = consequent.filter(isWritten);
  if (!alternate.some(matters)) {
    if (trailing === undefined)
      edits.replace(spot, [...effectsOf(test, spot), ...notes, ...alternate.filter(isWritten)]);
    return;
  }
  if (notes.length > 0 || trailing !== undefined) return;
  const next = elseIfOf(node);
  if (!next) return edits.change(node, { test: ts.not(test), consequent: alternate, alternate: [] });
  // In a longer chain, the arm says more than its negation in each of the others would.
  if (next.alternate.some(isWritten)) return edits.change(node, { consequent: [remark("Nothing happens.")] });
  const joined = exclude(test, next.test) ? next.test : ts.binary(ts.not(test), "&&", next.test);
  edits.change(node, { ...next, test: joined, span: node.span });
}

function explainLoop(loop: For | While): void {
  const isEmpty = !loop.body.some(isWritten) && loop.trailing === undefined;
  if (loop.kind === "doWhile" && (isEmpty || referenceOf(loop.test) === "true"))
    Object.assign(loop, { kind: "while" });
  if (loop.kind === "for" && loop.init?.kind === "assign" && isSelfAssignment(loop.init))
    loop.init = undefined;
  if (isEmpty) loop.body = [remark(loop.kind === "for" ? "It only counts." : "Try again.")];
}

/** A linter cannot tell that `end()` never comes back, and would see the case fall through. */
function returnAtEnd(body: Statement[], runtime: Spot["runtime"]): void {
  const index = body.findLastIndex(isCode);
  const last = body.at(index);
  if (last?.kind === "if") forEachBody(last, (inner) => returnAtEnd(inner, runtime));
  if (last?.kind !== "expression" || last.expression.kind !== "call") return;
  const { expression: value, span, trailing } = last;
  const name = referenceOf(last.expression.callee) ?? "";
  if (NEVER_RETURN.has(name) && runtime.has(name)) body[index] = { kind: "return", value, span, trailing };
}

/** Removes a branch that does nothing, and says so in a loop that has to stay. Inner statements come first. */
export function pruneEmptyBodies(spot: Spot, edits: Edits): void {
  const { statement } = spot;
  forEachBody(statement, (body) => edits.apply(body));
  switch (statement.kind) {
    case "expression":
      return edits.replace(spot, effectsOf(statement.expression, spot));
    case "if":
      return pruneIf(statement, spot, edits);
    case "switch": {
      for (const { body } of statement.cases.slice(0, -1)) returnAtEnd(body, spot.runtime);
      const written = statement.cases.flatMap(({ body }) =>
        body.filter((one) => isWritten(one) && (one.kind !== "break" || one.label || one.trailing)),
      );
      if (!written.some(matters) && statement.cases.every(({ trailing }) => trailing === undefined))
        edits.replace(spot, [...effectsOf(statement.selector, spot), ...written]);
      return;
    }
    case "for":
    case "while":
    case "doWhile":
      return explainLoop(statement);
    default:
  }
}
