import { type Diagnostic, kindOf, isError } from "../diagnostic.js";
import type { Dialect } from "../dialects/dialect.js";
import { QBASIC } from "../dialects/qbasic/qbasic.js";
import type { Program } from "../model/program.js";
import { explainForeign } from "../parse/foreign.js";
import { MAX_ERRORS } from "../parse/limits.js";
import { isGwBasicFile, isLineNumbered } from "../parse/listing.js";
import { parseModule } from "../parse/parse-module.js";
import { diagnosticAt, startOf } from "../parse/refusal.js";
import { describeAbsence } from "../source/dos-path.js";
import { SourceError } from "../source/source-error.js";
import type { ProgramSources } from "../source/source-file.js";
import type { TranspileOptions } from "../transpile-types.js";
import { bindModules } from "./bind-modules.js";

export interface BoundProgram {
  /** Absent if there was an error. */
  readonly program?: Program;
  readonly diagnostics: Diagnostic[];
}

/** Parses a program, resolves its names and types its expressions. */
export function bindProgram(
  sources: ProgramSources,
  { compiled = false }: Pick<TranspileOptions, "compiled"> = {},
  dialect = QBASIC,
): BoundProgram {
  try {
    const bound = bindByFittingRules(sources, dialect, compiled);
    return bound.program ? bound : { diagnostics: explainFailure(sources, bound.diagnostics) };
  } catch (thrown) {
    if (!(thrown instanceof SourceError)) throw thrown;
    return { diagnostics: [diagnosticAt(startOf(thrown.file), "error", thrown)] };
  }
}

/** QBasic's rules come first. A numbered listing that they refuse is read by GW-BASIC's. */
function bindByFittingRules(sources: ProgramSources, dialect: Dialect, isCompiled: boolean): BoundProgram {
  const [main] = sources.modules;
  if (isGwBasicFile(main)) return bindByRules(sources, dialect, "listing");
  const strict = bindByRules(sources, dialect, isCompiled ? "compiler" : "interpreter");
  if (strict.program || sources.modules.length > 1 || !isLineNumbered(main)) return strict;
  return bindByRules(sources, dialect, "listing");
}

function bindByRules(
  sources: ProgramSources,
  dialect: Dialect,
  rules: "interpreter" | "compiler" | "listing",
): BoundProgram {
  const parsed = sources.modules.map((file) =>
    parseModule(file, sources.include, dialect, rules === "listing"),
  );
  const diagnostics = [...missingModules(sources), ...parsed.flatMap((module) => module.diagnostics)];
  if (diagnostics.some(isError)) return { diagnostics };
  const syntax = parsed.flatMap((module) => module.syntax ?? []);
  const program = bindModules(syntax, dialect, diagnostics, rules === "compiler");
  return diagnostics.some(isError) ? { diagnostics } : { program, diagnostics };
}

function missingModules({ modules, missingModules = [] }: ProgramSources): Diagnostic[] {
  const hint = "The .MAK file lists it. Put it beside the program.";
  return missingModules.map((name) =>
    diagnosticAt(startOf(modules[0].name), "warning", {
      code: "missing-module",
      message: describeAbsence("Module", name),
      hint,
    }),
  );
}

/** Errors first, since the first diagnostic is shown as the cause. */
function explainFailure({ modules }: ProgramSources, diagnostics: Diagnostic[]): Diagnostic[] {
  const errors = diagnostics.filter(isError);
  const file = modules.find(({ name }) => name === errors[0].file) ?? modules[0];
  const misread = diagnostics.find(
    ({ code, file }) => code === "encoding-windows" && file === errors[0].file,
  );
  const foreign = explainForeign(file, errors);
  if (foreign) return [misread ? { ...foreign, hint: `${foreign.hint} ${misread.hint}` } : foreign];
  if (misread) errors[0] = { ...errors[0], hint: misread.hint };
  return [...errors.slice(0, MAX_ERRORS), ...diagnostics.filter((one) => kindOf(one) === "missing")];
}
