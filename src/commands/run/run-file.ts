import path from "node:path";
import { explainFailure } from "../../../runtime-lib/hosts/failure.js";
import { findProgram } from "../../../runtime-lib/hosts/find-file.js";
import {
  type HeadlessOptions,
  type HeadlessResult,
  runHeadless,
} from "../../../runtime-lib/hosts/headless/index.js";
import type { Program } from "../../../runtime-lib/core/host.js";
import type { SaveStore } from "../../../runtime-lib/core/storage.js";
import type { Diagnostic } from "../../compiler/diagnostic.js";
import type { TranspileOptions } from "../../compiler/transpile-types.js";
import { DiskFolders } from "../disk-folder.js";
import { settingsOfProgram } from "../settings.js";
import type { Settings } from "../../workspace/settings-types.js";
import {
  fileDiagnostic,
  isSourceWarning,
  type TranslatedFile,
  translateFile,
} from "../../workspace/translate-file.js";
import { originalsIn } from "./disk-storage.js";
import { checkMemory } from "./memory-guard.js";
import { ScriptLoader } from "./script-loader.js";

export interface RunFileOptions extends Omit<HeadlessOptions, "storage" | "loadProgram" | "speed"> {
  readonly settings: Settings;
  readonly saves: SaveStore;
  readonly prove?: TranspileOptions["prove"];
}

export interface FileRun {
  /** Nothing if the program could not be started. */
  readonly result?: HeadlessResult;
  /** Why it could not be started, or what stopped it; nothing after a good run. */
  readonly faults: readonly Diagnostic[];
  /** What is wrong with how its text was saved or found, which may explain a strange run. */
  readonly warnings: readonly Diagnostic[];
  /** The BASIC that those refer to, by its path relative to the program's folder. */
  readonly texts: ReadonlyMap<string, string>;
}

/** Enough to reach the program's own frame from deep inside the runtime. */
const STACK_FRAMES = 40;

const MILLISECONDS_BETWEEN_CHECKS = 2;

/** The machine calls its watchdog every few hundred passes of a loop, which may be a microsecond. */
function throttled(check: () => void): () => void {
  let checkedAt = performance.now();
  return () => {
    const now = performance.now();
    if (now - checkedAt < MILLISECONDS_BETWEEN_CHECKS) return;
    checkedAt = now;
    check();
  };
}

/** Like BASIC, we start no program that has a syntax error. What is only unsupported stops it when reached. */
export function refusalsOf({ status, diagnostics }: TranslatedFile): Diagnostic[] {
  return diagnostics.filter(
    ({ severity, code }) => severity === "error" && (status === "failed" || code.startsWith("syntax")),
  );
}

/** Runs a program on disk without a screen. The programs that it starts are transpiled when it asks for them. */
export async function runFile(
  file: string,
  { settings: given, saves, prove, ...options }: RunFileOptions,
): Promise<FileRun> {
  const [root, folders, loader] = [path.dirname(file), new DiskFolders(), new ScriptLoader()];
  const settings = settingsOfProgram(file, folders.folderAt(root), given);
  const texts = new Map<string, string>();
  const translations = new Map<string, TranslatedFile>();
  const warnings = new Map<string, Diagnostic[]>();
  let faults: Diagnostic[] = [];

  function load(name: string, chained: boolean): Program | undefined {
    const [target, folder] = [path.join(root, name), path.posix.dirname(name)];
    const beside = folders.folderAt(path.dirname(target));
    const translated =
      translations.get(name) ??
      translateFile(target, beside, settingsOfProgram(target, beside, given), {
        language: "script",
        mappings: true,
        chained,
        prove,
      });
    if (chained) translations.set(name, translated);
    for (const source of translated.sources.values())
      texts.set(path.posix.join(folder, source.name), source.text);
    const moved = (fault: Diagnostic): Diagnostic => ({
      ...fault,
      file: path.posix.join(folder, fault.file),
    });
    warnings.set(name, translated.diagnostics.filter(isSourceWarning).map(moved));
    faults = refusalsOf(translated).map(moved);
    return faults.length > 0 ? undefined : loader.load(translated.files, folder);
  }

  async function loadProgram(dosPath: string): Promise<Program | undefined> {
    const name = findProgram(folders.folderAt(root).list(), dosPath);
    return name === undefined ? undefined : load(name, true);
  }

  function faultOf(error: Error): Diagnostic {
    const failure = explainFailure(error, loader.places, settings.compiled ?? false);
    if (!failure) throw error;
    const { message, hint, place } = failure;
    const fault = fileDiagnostic(
      path.basename(file),
      "error",
      "run-time",
      hint ? `${message}. ${hint}` : message,
    );
    return place
      ? { ...fault, file: place.sourceFile, line: place.sourceLine, column: place.sourceColumn, length: 1 }
      : fault;
  }

  const program = load(path.basename(file), false);
  if (!program) return { faults, texts, warnings: [...warnings.values()].flat() };
  Error.stackTraceLimit = Math.max(Error.stackTraceLimit, STACK_FRAMES);
  const storage = { originals: originalsIn(root), saves };
  const result = await runHeadless(program, {
    ...options,
    speed: settings.speed,
    storage,
    loadProgram,
    watchdog: throttled(() => {
      options.watchdog?.();
      checkMemory();
    }),
  });
  const { outcome } = result;
  // If a program that it started was refused, that is the cause, and not the "File not found" that followed.
  return {
    result,
    texts,
    warnings: [...warnings.values()].flat(),
    faults: faults.length === 0 && outcome.status === "failed" ? [faultOf(outcome.error)] : faults,
  };
}
