import type { Diagnostic } from "../diagnostic.js";
import type { ProgramSources, SourceFile } from "../source/source-file.js";
import { LIMIT_CODE, MAX_ERRORS } from "./limits.js";
import { loosenLoops } from "./loose-loops.js";
import { nest } from "./nest.js";
import { LineReader } from "./read-lines.js";
import type { ModuleSyntax, Statement } from "./syntax.js";

export interface ParsedModule {
  /** Absent if there was an error. */
  readonly syntax?: ModuleSyntax;
  readonly diagnostics: Diagnostic[];
}

/** A listing with more faults than this for each line is some other machine's BASIC, or none. */
const MAX_FAULT_RATE = 0.5;

/** Parses one module with its includes, by QuickBASIC's rules or by those of a line-numbered listing. */
export function parseModule(
  file: SourceFile,
  include: ProgramSources["include"],
  isListing: boolean,
): ParsedModule {
  const reader = new LineReader(include, isListing);
  reader.read(file);
  const { statements, warnings, errors } = reader;
  const lacksInclude = warnings.length > 0;
  const isTolerable =
    errors.length <= reader.lines * MAX_FAULT_RATE && errors.every(({ code }) => code !== LIMIT_CODE);
  if (isListing && isTolerable) {
    for (const error of errors.splice(0))
      warnings.push({ ...error, severity: "warning", code: "unsupported-statement" });
    closeEmptyIfs(statements);
    loosenLoops(statements, warnings);
  }
  // Blocks are not matched after a fault, since a statement that was lost may have opened or closed one.
  const body = errors.length === 0 ? nest(statements, errors) : [];
  if (errors.length > 0) return { diagnostics: [...warnings, ...errors.slice(0, MAX_ERRORS)] };
  const { readsErl, namedLabels } = reader.settings;
  return {
    syntax: { file: file.name, body, isListing, lacksInclude, readsErl, namedLabels },
    diagnostics: warnings,
  };
}

/** In a listing with no END IF, a THEN that ends its line opens no block. */
function closeEmptyIfs(statements: Statement[]): void {
  if (statements.some((statement) => statement.kind === "end" && statement.block === "IF")) return;
  statements.forEach((statement, index) => {
    if (statement.kind === "if") statements[index] = { ...statement, oneLine: true };
  });
}
