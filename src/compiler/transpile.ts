import { Analysis } from "./analyze/analyze-program.js";
import { findReach, findUnknownCommands } from "./analyze/reach.js";
import { findSuspects } from "./analyze/suspects/find-suspects.js";
import { bindProgram } from "./bind/bind-program.js";
import { type Diagnostic, makesPartial } from "./diagnostic.js";
import { type LoweredProgram, lowerProgram } from "./lower/lower-program.js";
import { chooseModules } from "./modules/chosen-modules.js";
import { gatherState } from "./modules/shared-state.js";
import { removesUnused } from "./lower/statements/dead-store.js";
import { splitProgram } from "./modules/split-program.js";
import { Choices } from "./naming/choices.js";
import { TOO_DEEP } from "./parse/limits.js";
import { diagnosticAt, startOf } from "./parse/refusal.js";
import { printModule } from "./print/print-module.js";
import { namedUses } from "./rewrite/named-uses.js";
import type { Rewrite } from "./rewrite/rewrite.js";
import { pruneProgram } from "./prune/prune-program.js";
import { REWRITES, rewriteProgram } from "./rewrite/rewrite-program.js";
import type { ProgramSources } from "./source/source-file.js";
import { SourceLines } from "./source/source-lines.js";
import { structureProgram } from "./structure/structure-program.js";
import { tidyModule } from "./tidy/tidy-module.js";
import type { TranspileOptions, TranspileResult } from "./transpile-types.js";

/** A result, with what the phases found on the way to it unless it failed. */
export interface Translation {
  readonly result: TranspileResult;
  readonly analysis?: Analysis;
  readonly names?: LoweredProgram["names"];
  /** The program as it was written, but for the uses that the user's names split off. */
  readonly divided?: Analysis;
  readonly choices?: Choices;
}

export function failure(diagnostics: readonly Diagnostic[]): TranspileResult {
  const reach = { programs: [], files: [], neededFiles: [], computedNames: false, features: [] };
  return { status: "failed", files: [], diagnostics, reach };
}

function runPhases(
  sources: ProgramSources,
  options: TranspileOptions,
  rewrites: readonly Rewrite[],
): Translation {
  const { language = "typescript", mappings = false, controlFlow = "structured" } = options;
  const lines = new SourceLines(sources);
  const bound = bindProgram(lines.sources, options);
  if (!bound.program) return { result: failure(bound.diagnostics) };
  const structured = structureProgram(bound.program, controlFlow, options.compiled);
  const written = new Analysis(bound.program, structured, options);
  const choices = new Choices(options.names, lines.at);
  const divided = rewriteProgram(written, [namedUses(choices)], options);
  const analysis = rewriteProgram(divided, rewrites, options);
  const lowered = lowerProgram(analysis, options, choices);
  for (const { statements } of lowered.files) tidyModule(statements);
  const chosen = chooseModules(new Choices(options.modules, lines.at), lowered, analysis.census);
  const modules = options.split
    ? splitProgram(lowered.files, options.split, chosen.modules)
    : lowered.files.map(gatherState);
  if (removesUnused(options)) pruneProgram(modules);
  for (const { statements } of modules) options.beforePrinting?.(statements);
  const files = modules.map(({ name, statements }) => ({
    name: `${name}.${language === "typescript" ? "ts" : "js"}`,
    ...printModule(statements, { language, mappings }),
  }));

  const diagnostics = [
    ...bound.diagnostics,
    ...findUnknownCommands(written.census),
    ...lowered.names.findUnusedChoices().values(),
    ...chosen.diagnostics,
    ...(options.suspects ? findSuspects(written) : []),
  ];
  const status = diagnostics.some(makesPartial) ? "partial" : "converted";
  return {
    result: { status, files, diagnostics, reach: findReach(written.census) },
    analysis,
    names: lowered.names,
    divided,
    choices,
  };
}

export function translate(
  sources: ProgramSources,
  options: TranspileOptions = {},
  rewrites = options.prove === "nothing" ? [] : REWRITES,
): Translation {
  try {
    return runPhases(sources, options.loose ? { ...options, unchecked: true } : options, rewrites);
  } catch (thrown) {
    // Each limit leaves room on the stack, but one statement can be at several of them at once.
    if (!(thrown instanceof RangeError && thrown.message.includes("call stack"))) throw thrown;
    return { result: failure([diagnosticAt(startOf(sources.modules[0].name), "error", TOO_DEEP)]) };
  }
}

/** Turns a BASIC program into TypeScript. It touches no file system, so it also runs in a browser. */
export function transpile(sources: ProgramSources, options: TranspileOptions = {}): TranspileResult {
  return translate(sources, options).result;
}
