import { type Diagnostic, isError } from "../compiler/diagnostic.js";
import { allStarts, resolveReach } from "./chains.js";
import { publishedAssets } from "./data-files.js";
import { fileDiagnostic, isSourceWarning, seenFromRoot } from "./diagnostics.js";
import { type Folder, pathBeside } from "./folder.js";
import { type LoadedProgram, refusalsOf } from "./program.js";
import type { Settings } from "./settings.js";
import { Workspace } from "./workspace.js";

/** A program with all that it needs in a browser. Paths are relative to its folder and have forward slashes. */
export interface Game {
  readonly folder: Folder;
  readonly settings: Settings;
  /** The program first, and then those that it may start. Empty if it is refused. */
  readonly programs: ReadonlyMap<string, LoadedProgram>;
  /** The files that they may read. */
  readonly assets: readonly string[];
  /** Why it is refused, or else what will not work when it is reached. */
  readonly diagnostics: readonly Diagnostic[];
  /** All the BASIC that was read. */
  readonly texts: ReadonlyMap<string, string>;
}

/** Translates the program `main` at the top of `folder` to JavaScript, and with it those that it hands over to. */
export function loadGame(
  folder: Folder,
  main: string,
  given: Settings,
  chooseAssets = publishedAssets,
): Game {
  const workspace = new Workspace(folder, given, { language: "javascript", mappings: true });
  const programs = new Map<string, LoadedProgram>();
  const diagnostics: Diagnostic[] = [];
  const started = new Set<string>();

  function add(path: string, program: LoadedProgram): void {
    const { missing, ...starts } = resolveReach(program);
    const faults = [...program.diagnostics.filter((one) => isError(one) || isSourceWarning(one)), ...missing];
    if (!programs.has(path)) diagnostics.push(...faults.map((fault) => seenFromRoot(path, fault)));
    programs.set(path, program);
    for (const next of allStarts(starts)) started.add(pathBeside(path, next));
  }

  const first = workspace.main(main);
  diagnostics.push(...refusalsOf(first));
  if (diagnostics.length === 0) add(main, first);
  for (const path of started) {
    const program = workspace.started(path);
    const [refusal] = refusalsOf(program);
    if (refusal)
      diagnostics.push(
        fileDiagnostic(path, "warning", "missing-program", `cannot be started: ${refusal.message}`),
      );
    else add(path, program);
  }
  const { settings } = first;
  const reaches = new Map(programs.entries().map(([path, { reach }]) => [path, reach]));
  const assets = chooseAssets(folder, main, reaches, settings);
  return {
    folder,
    settings,
    programs,
    assets: assets.names,
    diagnostics: [...diagnostics, ...assets.diagnostics],
    texts: workspace.texts,
  };
}
