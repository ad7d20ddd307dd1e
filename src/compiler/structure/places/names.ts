import { isLineNumber, type Segment } from "../segments/segment.js";

const MAX_WORDS = 5;
/** Words that say nothing in a function's name. */
const FILLERS = /^(the|an|this|these|is|here|routine|routines|subroutine|sub|section|gosub|rem)$/i;
/** Words that a name cut short should not end in. */
const LINKS = /^(to|of|for|and|or|in|on|at|if|with|from|by|that)$/i;

function wordsOf(comment: string): string | undefined {
  if (/[=<>]\s*\w+\s*[(+]|"|\bGOTO\b/.test(comment)) return undefined;
  // A heading may be s p a c e d  o u t.
  const closedUp = comment.replace(/\b(?:[a-z] ){2,}[a-z]\b/gi, (letters) => letters.replaceAll(" ", ""));
  const phrase = closedUp.replace(/^[^a-z]*(a )?/i, "").split(/[.,:;(]|\s-+\s/)[0];
  const words = (phrase.replaceAll("'", "").match(/[a-z\d]+/gi) ?? []).filter((word) => !FILLERS.test(word));
  const kept = words.slice(0, MAX_WORDS);
  while (LINKS.test(kept.at(-1) ?? "")) kept.pop();
  return kept.join("").length > 2 ? kept.join(" ").toLowerCase() : undefined;
}

/** Words to name a place by: its label, or in a listing the REM that heads it. */
export function nameOf({ label, name, span }: Segment, comments: readonly string[]): string {
  if (label && !isLineNumber(label)) return label.name;
  for (const comment of comments) {
    const words = wordsOf(comment);
    if (words) return words;
  }
  return name ?? `from line ${span.line}`;
}
