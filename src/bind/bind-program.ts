import type { Diagnostic } from "../diagnostic.js";
import type { Program } from "../model/program.js";
import { explainForeign } from "../parse/dialect.js";
import { MAX_ERRORS } from "../parse/limits.js";
import { isGwBasicFile, isLineNumbered } from "../parse/listing.js";
import { parseModule } from "../parse/parse-module.js";
import { diagnosticAt, isError } from "../parse/refusal.js";
import { SourceError } from "../source/source-error.js";
import type { ProgramSources } from "../source/source-file.js";
import { bindModules } from "./bind-modules.js";

export interface BoundProgram {
  /** Absent if there was an error. */
  readonly program?: Program;
  readonly diagnostics: Diagnostic[];
}

/** Parses a program, resolves its names and types its expressions. */
export function bindProgram(sources: ProgramSources): BoundProgram {
  try {
    const bound = bindByFittingRules(sources);
    return bound.program ? bound : { diagnostics: explainFailure(sources, bound.diagnostics) };
  } catch (thrown) {
    if (!(thrown instanceof SourceError)) throw thrown;
    const span = { file: thrown.file, line: 1, column: 1, length: 1 };
    return { diagnostics: [diagnosticAt(span, "error", thrown)] };
  }
}

/** QBasic's rules come first. A numbered listing that they refuse is read by GW-BASIC's. */
function bindByFittingRules(sources: ProgramSources): BoundProgram {
  const [main] = sources.modules;
  if (isGwBasicFile(main)) return bindByRules(sources, true);
  const strict = bindByRules(sources, false);
  if (strict.program || sources.modules.length > 1 || !isLineNumbered(main)) return strict;
  return bindByRules(sources, true);
}

function bindByRules({ modules, include }: ProgramSources, isListing: boolean): BoundProgram {
  const parsed = modules.map((file) => parseModule(file, include, isListing));
  const diagnostics = parsed.flatMap((module) => module.diagnostics);
  if (diagnostics.some(isError)) return { diagnostics };
  const syntax = parsed.flatMap((module) => module.syntax ?? []);
  const program = bindModules(syntax, diagnostics);
  return diagnostics.some(isError) ? { diagnostics } : { program, diagnostics };
}

/** Errors first, since the first diagnostic is shown as the cause. */
function explainFailure({ modules }: ProgramSources, diagnostics: Diagnostic[]): Diagnostic[] {
  const errors = diagnostics.filter(isError);
  const file = modules.find(({ name }) => name === errors[0].file) ?? modules[0];
  const foreign = explainForeign(file, errors);
  if (foreign) return [foreign];
  return [...errors.slice(0, MAX_ERRORS), ...diagnostics.filter(({ code }) => code === "missing-include")];
}
