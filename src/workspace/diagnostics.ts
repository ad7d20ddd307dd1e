import { type Diagnostic, type DiagnosticCode, kindOf, type Severity } from "../compiler/diagnostic.js";
import { pathBeside } from "./folder.js";

const WORST_FIRST: readonly Severity[] = ["error", "warning", "info"];

/** A diagnostic about a file as a whole. */
export function fileDiagnostic(
  file: string,
  severity: Severity,
  code: DiagnosticCode,
  message: string,
): Diagnostic {
  return { severity, code, message, file, line: 1, column: 1, length: 0 };
}

/** Whether it says that some of a program's text was not read, or not as meant. Every command shows these. */
export function isSourceWarning({ code }: Diagnostic): boolean {
  return kindOf({ code }) === "encoding" || code === "missing-include" || code === "missing-module";
}

/** The diagnostic of the program at `program`, with its file named from where that path starts. */
export function seenFromRoot(program: string, diagnostic: Diagnostic): Diagnostic {
  return { ...diagnostic, file: pathBeside(program, diagnostic.file) };
}

export function worstFirst(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return diagnostics.toSorted((a, b) => WORST_FIRST.indexOf(a.severity) - WORST_FIRST.indexOf(b.severity));
}
