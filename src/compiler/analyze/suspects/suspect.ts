import type { Diagnostic, DiagnosticCode, Span } from "../../diagnostic.js";

const MOST_LISTED = 8;

/** One thing that is likely a bug of the original. */
export interface Suspect {
  readonly what: string;
  readonly span: Span;
  /** What makes it likelier than the others. */
  readonly clue?: string;
}

/** One warning for all of a kind, at the likeliest. */
export function grouped(code: DiagnosticCode, heading: string, suspects: readonly Suspect[]): Diagnostic[] {
  if (suspects.length === 0) return [];
  const distinct = new Map(suspects.map((suspect) => [`${suspect.what} ${suspect.span.line}`, suspect]));
  const sorted = [...distinct.values()].sort(
    (a, b) => Number(!a.clue) - Number(!b.clue) || a.span.line - b.span.line,
  );
  const [{ span: first }] = sorted;
  const listed = sorted.slice(0, MOST_LISTED).map(({ what, span: { file, line }, clue }) => {
    const where = file === first.file ? `line ${line}` : `${file}:${line}`;
    return `${what} (${clue ? `${where}, ${clue}` : where})`;
  });
  if (sorted.length > MOST_LISTED) listed.push(`and ${sorted.length - MOST_LISTED} more`);
  return [{ severity: "warning", code, message: `${heading}: ${listed.join(", ")}`, ...first }];
}
