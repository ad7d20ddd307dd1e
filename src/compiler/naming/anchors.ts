// How a key points at a line, so that it still does when other lines come and go.
import type { Span } from "../diagnostic.js";

export type LineAt = (span: Span) => string;

export const lineNumberOf = (line: string): string | undefined => /^\s*0*(\d+)/.exec(line)?.[1];

const squeezed = (text: string): string => text.replace(/\s+/g, "").toUpperCase();

/** An anchor is a line's number, or a piece of its text in any letter case and spacing. */
export function isAnchoredAt(anchor: string, line: string): boolean {
  return /^\d+$/.test(anchor)
    ? lineNumberOf(line) === lineNumberOf(anchor)
    : squeezed(line).includes(squeezed(anchor));
}

/** The anchors that point at the statement at `span` of this line, the shortest first. */
export function anchorsFor(line: string, { column, length }: Span): string[] {
  const statement = line.slice(column - 1, column - 1 + length);
  const pieces = [statement, line].map((text) => text.trim().replace(/\s+/g, " "));
  return [lineNumberOf(line) ?? "", ...pieces].filter(Boolean);
}
