import { type Diagnostic, kindOf, isError } from "../compiler/diagnostic.js";
import { loadSources } from "../compiler/source/load.js";
import { SourceError } from "../compiler/source/source-error.js";
import type { ProgramSources, SourceFile } from "../compiler/source/source-file.js";
import type { TranspileOptions, TranspileResult } from "../compiler/transpile-types.js";
import { failure, transpile } from "../compiler/transpile.js";
import { fileDiagnostic } from "./diagnostics.js";
import { type Folder, readSource } from "./folder.js";
import { codePageOf, type Settings, settingsOfProgram } from "./settings.js";

/** One program with its modules and includes, translated. Its paths start from its own folder. */
export interface LoadedProgram extends TranspileResult {
  readonly folder: Folder;
  /** Those of its own file, with the given ones on top. */
  readonly settings: Settings;
  /** The BASIC that went into it, by the names that diagnostics and mappings use; the main module first. */
  readonly sources: ReadonlyMap<string, SourceFile>;
  /** The files that were read for it. */
  readonly inputs: ReadonlyMap<string, Uint8Array>;
}

/** The settings that every translation follows. */
export function optionsOf(
  settings: Settings,
): Pick<TranspileOptions, "compiled" | "unchecked" | "loose" | "names" | "modules" | "codePage"> {
  const { compiled, unchecked, loose, names, modules } = settings;
  return { compiled, unchecked, loose, names, modules, codePage: codePageOf(settings) };
}

/** The text of a program. `inputs` gets each file as it is read, which for an include is during the translation. */
export function sourcesOf(
  folder: Folder,
  name: string,
  settings: Settings,
  inputs?: Map<string, Uint8Array>,
): ProgramSources {
  function read(path: string): Uint8Array {
    const bytes = readSource(folder, path);
    inputs?.set(path, bytes);
    return bytes;
  }
  return loadSources(
    name,
    read(name),
    { list: () => folder.list(), listTop: () => folder.listTop(), read },
    codePageOf(settings),
  );
}

/**
 * Translates the program `name` at the top of `folder`. Faults in its text come back as diagnostics.
 * @throws SettingsError when its settings file is wrong.
 */
export function loadProgram(
  folder: Folder,
  name: string,
  given: Settings,
  options: TranspileOptions = {},
): LoadedProgram {
  const settings = settingsOfProgram(folder, name, given);
  const [sources, inputs] = [new Map<string, SourceFile>(), new Map<string, Uint8Array>()];

  // Modules are for people, who read only the TypeScript.
  const split = (options.language ?? "typescript") === "typescript" && settings.split;

  function remember(source: SourceFile | undefined): SourceFile | undefined {
    if (source) sources.set(source.name, source);
    return source;
  }

  function translate(): TranspileResult {
    try {
      const loaded = sourcesOf(folder, name, settings, inputs);
      loaded.modules.forEach(remember);
      return transpile(
        { ...loaded, include: (dosPath) => remember(loaded.include(dosPath)) },
        { ...optionsOf(settings), split, ...options },
      );
    } catch (error) {
      if (!(error instanceof SourceError)) throw error;
      return failure([fileDiagnostic(error.file, "error", error.code, error.message)]);
    }
  }

  return { ...translate(), folder, settings, sources, inputs };
}

/** Like BASIC, we start no program that has a syntax error. What is only unsupported stops it when reached. */
export function refusalsOf({ status, diagnostics }: TranspileResult): Diagnostic[] {
  return diagnostics.filter((one) => isError(one) && (status === "failed" || kindOf(one) === "syntax"));
}
