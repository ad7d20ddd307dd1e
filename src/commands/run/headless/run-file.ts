import path from "node:path";
import type { Program } from "../../../../runtime-lib/core/host.js";
import type { SaveStore } from "../../../../runtime-lib/core/storage.js";
import { explainFailure } from "../../../../runtime-lib/hosts/failure.js";
import {
  type HeadlessOptions,
  type HeadlessResult,
  runHeadless,
} from "../../../../runtime-lib/hosts/headless/index.js";
import type { Diagnostic } from "../../../compiler/diagnostic.js";
import type { TranspileOptions } from "../../../compiler/transpile-types.js";
import { findStarted } from "../../../workspace/chains.js";
import { fileDiagnostic, isSourceWarning, seenFromRoot } from "../../../workspace/diagnostics.js";
import { type LoadedProgram, refusalsOf } from "../../../workspace/program.js";
import type { Settings } from "../../../workspace/settings.js";
import { Workspace } from "../../../workspace/workspace.js";
import { onDisk } from "../../shared/disk/disk-folder.js";
import { originalsIn } from "../drive/disk-storage.js";
import { checkMemory } from "./memory-guard.js";
import { ScriptLoader } from "./script-loader.js";

export interface RunFileOptions extends Omit<HeadlessOptions, "storage" | "loadProgram" | "speed"> {
  readonly settings: Settings;
  readonly saves: SaveStore;
  readonly prove?: TranspileOptions["prove"];
}

interface FileRun {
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

/** Runs a program on disk without a screen. The programs that it starts are transpiled when it asks for them. */
export async function runFile(
  file: string,
  { settings: given, saves, prove, ...options }: RunFileOptions,
): Promise<FileRun> {
  const [[folder, main], loader] = [onDisk(file), new ScriptLoader()];
  const workspace = new Workspace(folder, given, { language: "script", mappings: true, prove });
  const first = workspace.main(main);
  const [{ settings }, { texts }] = [first, workspace];
  const warnings = new Map<string, Diagnostic[]>();
  let faults: Diagnostic[] = [];

  function evaluate(name: string, program: LoadedProgram): Program | undefined {
    const moved = (diagnostic: Diagnostic): Diagnostic => seenFromRoot(name, diagnostic);
    warnings.set(name, program.diagnostics.filter(isSourceWarning).map(moved));
    faults = refusalsOf(program).map(moved);
    return faults.length > 0 ? undefined : loader.load(program.files, path.posix.dirname(name));
  }

  async function start(dosPath: string): Promise<Program | undefined> {
    const name = findStarted(folder, dosPath);
    return name === undefined ? undefined : evaluate(name, workspace.started(name));
  }

  function faultOf(error: Error): Diagnostic {
    const failure = explainFailure(error, settings.compiled ?? false);
    if (!failure) throw error;
    const [{ message, hint }, place] = [failure, loader.placeOf(error)];
    const fault = fileDiagnostic(main, "error", "run-time", hint ? `${message}. ${hint}` : message);
    return place
      ? { ...fault, file: place.sourceFile, line: place.sourceLine, column: place.sourceColumn, length: 1 }
      : fault;
  }

  const program = evaluate(main, first);
  if (!program) return { faults, texts, warnings: [...warnings.values()].flat() };
  Error.stackTraceLimit = Math.max(Error.stackTraceLimit, STACK_FRAMES);
  const storage = { originals: originalsIn(path.dirname(file)), saves };
  const result = await runHeadless(program, {
    ...options,
    speed: settings.speed,
    storage,
    loadProgram: start,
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
