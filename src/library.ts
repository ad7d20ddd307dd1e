// The package's two ways to translate, which take a program in whatever form the caller has it.
import { inspect as inspectSources, type InspectOptions } from "./compiler/inspect/inspect.js";
import type { Inspection } from "./compiler/inspect/inspection.js";
import { loadSources } from "./compiler/source/load.js";
import type { ProgramSources } from "./compiler/source/source-file.js";
import { transpile as transpileSources } from "./compiler/transpile.js";
import type { TranspileOptions, TranspileResult } from "./compiler/transpile-types.js";

/** The text of a program, the bytes of a .BAS file in any format, or what `loadSources` has gathered. */
export type BasicSource = string | Uint8Array | ProgramSources;

const NO_FILES = { list: (): string[] => [], read: (): Uint8Array => new Uint8Array() };

function sourcesOf(source: BasicSource, { codePage = "437" }: InspectOptions): ProgramSources {
  if (typeof source !== "string" && "modules" in source) return source;
  const bytes = typeof source === "string" ? new TextEncoder().encode(source) : source;
  return loadSources("PROGRAM.BAS", bytes, NO_FILES, codePage);
}

/**
 * Turns a BASIC program into TypeScript. Faults in the BASIC come back as diagnostics.
 * @throws SourceError when a file is empty, too large, damaged or not BASIC at all.
 */
export function transpile(source: BasicSource, options: TranspileOptions = {}): TranspileResult {
  return transpileSources(sourcesOf(source, options), options);
}

/**
 * Translates a program, and describes its functions, control flow and variables as plain data.
 * @throws SourceError as `transpile` does.
 */
export function inspect(source: BasicSource, options: InspectOptions = {}): Inspection {
  return inspectSources(sourcesOf(source, options), options);
}
