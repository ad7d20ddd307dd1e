import type { Diagnostic } from "../diagnostic.js";
import type { Dialect } from "../dialects/dialect.js";
import type { ProgramSources, SourceFile } from "../source/source-file.js";
import { inLineOrder } from "./line-order.js";
import { hasEndIf } from "./listing.js";
import { unnestLoops } from "./unnested-loops.js";
import { nest } from "./nest.js";
import { LineReader } from "./read-lines.js";
import type { ModuleSyntax, SimpleType } from "./syntax.js";

export interface ParsedModule {
  /** Absent if there was an error. */
  readonly syntax?: ModuleSyntax;
  readonly diagnostics: Diagnostic[];
}

/** Faults that not even a listing may have. */
const FATAL: ReadonlySet<string> = new Set(["syntax-limit", "syntax-include-cycle"]);

/** Parses one module with its includes, by QuickBASIC's rules or by those of a line-numbered listing. */
export function parseModule(
  file: SourceFile,
  include: ProgramSources["include"],
  dialect: Dialect,
  isListing: boolean,
): ParsedModule {
  const reader = readModule(file, include, dialect, isListing);
  const { warnings } = reader;
  const includeFault = warnings.find(({ code }) => code === "missing-include")?.message;
  const lacksInclude = includeFault !== undefined;
  const errors = reader.isTolerable() ? reader.errors.filter(({ code }) => FATAL.has(code)) : reader.errors;
  // Blocks are not matched after a fault, since a statement that was lost may have opened or closed one.
  if (errors.length > 0) return { diagnostics: [...warnings, ...errors] };
  const flat = isListing ? inLineOrder(reader.statements, warnings) : reader.statements;
  if (isListing) unnestLoops(flat, warnings);
  const body = nest(flat, errors);
  if (errors.length > 0) return { diagnostics: [...warnings, ...errors] };
  const { readsErl, namedLabels } = reader.settings;
  const syntax = { file: file.name, body, isListing, lacksInclude, includeFault, readsErl, namedLabels };
  return { syntax, diagnostics: warnings };
}

/** GW-BASIC obeys a DEFtype as it runs, so one in a setting-up subroutine holds for the lines above it too. */
function readModule(
  file: SourceFile,
  include: ProgramSources["include"],
  dialect: Dialect,
  isListing: boolean,
): LineReader {
  const read = (earlyTypes: readonly SimpleType[]): LineReader => {
    const reader = new LineReader(include, {
      dialect,
      defaultTypes: Array.from({ length: 26 }, (_, letter) => earlyTypes[letter] ?? "single"),
      lateTypes: [],
      dynamic: false,
      inType: false,
      readsErl: false,
      namedLabels: new Set(),
      isListing,
      hasBlockIfs: !isListing || hasEndIf(file),
    });
    reader.read(file);
    return reader;
  };
  const reader = read([]);
  const { lateTypes } = reader.settings;
  return isListing && lateTypes.length > 0 ? read(lateTypes) : reader;
}
