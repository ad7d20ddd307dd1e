import fs from "node:fs";
import path from "node:path";
import type { Diagnostic, Severity } from "../compiler/diagnostic.js";
import { MAX_SOURCE_BYTES } from "../compiler/source/decode.js";
import { loadSources } from "../compiler/source/load.js";
import { SourceError } from "../compiler/source/source-error.js";
import type { Folder, SourceFile } from "../compiler/source/source-file.js";
import { failure, transpile } from "../compiler/transpile.js";
import type { TranspileOptions, TranspileResult } from "../compiler/transpile-types.js";
import { hostPath } from "../commands/host-path.js";
import type { Settings } from "./settings-types.js";

export interface TranslatedFile extends TranspileResult {
  /** The BASIC that went into it, by the names that diagnostics and mappings use; the main module first. */
  readonly sources: ReadonlyMap<string, SourceFile>;
  /** The files that were read for it, relative to its folder. */
  readonly inputs: ReadonlyMap<string, Uint8Array>;
}

/** A diagnostic about a file as a whole. */
export function fileDiagnostic(file: string, severity: Severity, code: string, message: string): Diagnostic {
  return { severity, code, message, file, line: 1, column: 1, length: 0 };
}

/** Whether it says that some of a program's text was not read, or not as meant. Every command shows these. */
export function isSourceWarning({ code }: Diagnostic): boolean {
  return code.startsWith("encoding") || code === "missing-include" || code === "missing-module";
}

/** Reads no more of a file than it takes the decoder to refuse it as too large. */
export function readSourceBytes(file: string): Uint8Array {
  const descriptor = fs.openSync(hostPath(file), "r");
  try {
    const bytes = Buffer.allocUnsafe(Math.min(fs.fstatSync(descriptor).size, MAX_SOURCE_BYTES + 1));
    return bytes.subarray(0, fs.readSync(descriptor, bytes));
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Transpiles a program on disk, with the modules and includes that lie in `folder` beside it. */
export function translateFile(
  file: string,
  folder: Folder,
  { compiled, loose, names, codepage: codePage = "437" }: Settings,
  options: TranspileOptions,
): TranslatedFile {
  const sources = new Map<string, SourceFile>();
  const inputs = new Map<string, Uint8Array>();

  function read(name: string): Uint8Array {
    const bytes = readSourceBytes(path.join(path.dirname(file), name));
    inputs.set(name, bytes);
    return bytes;
  }

  function remember(source: SourceFile | undefined): SourceFile | undefined {
    if (source) sources.set(source.name, source);
    return source;
  }

  try {
    const name = path.basename(file);
    const loaded = loadSources(name, read(name), { ...folder, read }, codePage);
    loaded.modules.forEach(remember);
    const result = transpile(
      { ...loaded, include: (dosPath) => remember(loaded.include(dosPath)) },
      { compiled, loose, names, codePage, ...options },
    );
    return { ...result, sources, inputs };
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    return {
      ...failure([fileDiagnostic(error.file, "error", error.code, error.message)]),
      sources,
      inputs,
    };
  }
}
