import type { Comments } from "../model/types.js";
import type { Remarks, Statement } from "../ts-tree/nodes.js";

/** The printer puts its own blank after `//`. */
export const commentText = (text: string): string => (text.startsWith(" ") ? text.slice(1) : text).trimEnd();

export const comment = (text: string): Statement => ({ kind: "comment", text: commentText(text) });

/** The lines of a doc comment, without the empty ones around them. */
export function docOf(lines: readonly string[] = []): string[] {
  const doc = lines.map(commentText);
  return doc.slice(doc.findIndex(Boolean), doc.findLastIndex(Boolean) + 1);
}

export function remarksOf(comments: Comments | undefined): Remarks {
  if (!comments) return {};
  const { leading, trailing } = comments;
  return {
    leading: leading.length > 0 ? leading.map(commentText) : undefined,
    trailing: trailing === undefined ? undefined : commentText(trailing),
  };
}
