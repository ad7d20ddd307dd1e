/** A place in a BASIC source file. Lines and columns count from 1. */
export interface Span {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** Characters covered, on that one line. */
  readonly length: number;
}

export type Severity = "error" | "warning" | "info";

/** Something that a person should know about a program. Codes of unreadable text begin with `syntax`. */
export interface Diagnostic extends Span {
  readonly severity: Severity;
  readonly code: string;
  readonly message: string;
  readonly hint?: string;
}
