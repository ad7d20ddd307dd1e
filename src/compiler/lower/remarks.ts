import { isCode } from "../ts-tree/walk.js";
import type { Comments } from "../model/types.js";
import { blank } from "../ts-tree/builders.js";
import type { Remarks, Statement } from "../ts-tree/nodes.js";

/** The printer puts its own blank after `//`. */
export const commentText = (text: string): string => (text.startsWith(" ") ? text.slice(1) : text).trimEnd();

export const comment = (text: string): Statement => ({ kind: "comment", text: commentText(text) });

/** The lines of a doc comment, without the empty ones around them. */
export function docOf(lines: readonly string[] = []): string[] {
  const all = lines.map(commentText);
  const doc = all.slice(all.findIndex(Boolean), all.findLastIndex(Boolean) + 1);
  return doc.length === 1 ? [doc[0].trim()] : doc;
}

export function remarksOf(comments: Comments | undefined): Remarks {
  if (!comments) return {};
  const { leading, trailing } = comments;
  return {
    leading: leading.length > 0 ? leading.map(commentText) : undefined,
    trailing: trailing?.trim(),
  };
}

/** A bare REM is a numbered program's blank line, unless it parts the paragraphs of one comment. */
export function withoutBareRemarks(statements: readonly Statement[]): Statement[] {
  const hasCode = statements.some(isCode);
  const output: Statement[] = [];
  let bare: Statement[] = [];
  for (const statement of statements) {
    if (hasCode && statement.kind === "comment" && statement.text === "") {
      bare.push(statement);
      continue;
    }
    if (bare.length > 0 && output.at(-1)?.kind !== "comment") output.push(blank());
    else if (bare.length > 0 && statement.kind === "comment") output.push(bare[0]);
    bare = [];
    output.push(statement);
  }
  return output;
}
