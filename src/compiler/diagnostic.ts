import { CODES, type CodeKind, type DiagnosticCode } from "./diagnostic-codes.js";

export type { DiagnosticCode };

/** A place in a BASIC source file. Lines and columns count from 1. */
export interface Span {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** Characters covered, on that one line. */
  readonly length: number;
}

export type Severity = "error" | "warning" | "info";

/** Something that a person should know about a program. */
export interface Diagnostic extends Span {
  readonly severity: Severity;
  readonly code: DiagnosticCode;
  readonly message: string;
  readonly hint?: string;
}

export const kindOf = ({ code }: Pick<Diagnostic, "code">): CodeKind => CODES[code].kind;

/** Whether a program with this diagnostic is at best converted in part. */
export const makesPartial = ({ code }: Diagnostic): boolean => CODES[code].status === "partial";

/** Whether a file that fails with this diagnostic is no program of its own. */
export const makesSkipped = ({ code }: Diagnostic): boolean => CODES[code].status === "skipped";

export const isError = ({ severity }: Diagnostic): boolean => severity === "error";
