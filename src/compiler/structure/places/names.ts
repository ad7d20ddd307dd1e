import { headingWords } from "../../naming/comment-words.js";
import { isLineNumber, type Segment } from "../segments/segment.js";

/** Words to name a place by: its label, or in a listing the REM that heads it. */
export function nameOf({ label, name, span }: Segment, comments: readonly string[]): string {
  if (label && !isLineNumber(label)) return label.name;
  return comments.values().map(headingWords).find(Boolean) ?? name ?? `from line ${span.line}`;
}
