import type { Diagnostic, DiagnosticCode, Severity, Span } from "../diagnostic.js";

/** Why one statement cannot be accepted. It is caught at the statement, and work goes on with the next. */
export class Refusal extends Error {
  constructor(
    readonly code: DiagnosticCode,
    message: string,
    readonly hint?: string,
    /** Where the fault lies, if that is known more closely than the statement. */
    readonly span?: Span,
  ) {
    super(message);
  }
}

export function diagnosticAt(
  span: Span,
  severity: Severity,
  { code, message, hint }: Pick<Diagnostic, "code" | "message" | "hint">,
): Diagnostic {
  const { file, line, column, length } = span;
  return { severity, code, message, ...(hint !== undefined && { hint }), file, line, column, length };
}

/** Where a fault of a whole file is shown. */
export function startOf(file: string): Span {
  return { file, line: 1, column: 1, length: 1 };
}

/** Lets anything but a Refusal carry on upward. */
export function asRefusal(thrown: unknown): Refusal {
  if (thrown instanceof Refusal) return thrown;
  throw thrown;
}
