import type { Comments } from "../model/types.js";
import type { Remarks, Statement } from "../ts-tree/nodes.js";

/** The printer puts its own blank after `//`. */
export const commentText = (text: string): string => (text.startsWith(" ") ? text.slice(1) : text).trimEnd();

export const comment = (text: string): Statement => ({ kind: "comment", text: commentText(text) });

export function remarksOf(comments: Comments | undefined): Remarks {
  if (!comments) return {};
  const { leading, trailing } = comments;
  return {
    leading: leading.length > 0 ? leading.map(commentText) : undefined,
    trailing: trailing === undefined ? undefined : commentText(trailing),
  };
}
