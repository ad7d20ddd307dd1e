import path from "node:path";
import type { Diagnostic } from "../../compiler/diagnostic.js";
import { publishedAssets } from "../convert/assets.js";
import { resolveReach } from "../convert/reach.js";
import { DiskFolders } from "../disk-folder.js";
import { refusalsOf } from "../run/run-file.js";
import { settingsOfProgram } from "../settings.js";
import type { Settings } from "../../workspace/settings-types.js";
import {
  fileDiagnostic,
  isSourceWarning,
  type TranslatedFile,
  translateFile,
} from "../../workspace/translate-file.js";

/** A program with all that it needs in a browser. Paths are relative to its folder and have forward slashes. */
export interface Game {
  readonly settings: Settings;
  /** The program first, and then those that it may start. Empty if it is refused. */
  readonly programs: ReadonlyMap<string, TranslatedFile>;
  /** The files that they may read. */
  readonly assets: readonly string[];
  /** Why it is refused, or else what will not work when it is reached. */
  readonly diagnostics: readonly Diagnostic[];
  /** All the BASIC that was read. */
  readonly texts: ReadonlyMap<string, string>;
}

/** Translates a program on disk to JavaScript, and with it those that it hands over to. */
export function gatherGame(file: string, given: Settings, chooseAssets = publishedAssets): Game {
  const [root, main, folders] = [path.dirname(file), path.basename(file), new DiskFolders()];
  const programs = new Map<string, TranslatedFile>();
  const texts = new Map<string, string>();
  const diagnostics: Diagnostic[] = [];
  const started = new Set<string>();

  function add(name: string, chained: boolean): void {
    const target = path.join(root, name);
    const folder = folders.folderAt(path.dirname(target));
    const fromRoot = (beside: string): string => path.posix.join(path.posix.dirname(name), beside);
    const translated = translateFile(target, folder, settingsOfProgram(target, folder, given), {
      language: "javascript",
      mappings: true,
      chained,
    });
    for (const source of translated.sources.values()) texts.set(fromRoot(source.name), source.text);
    const refusals = refusalsOf(translated);
    if (refusals.length > 0) {
      const cause = `cannot be started: ${refusals[0].message}`;
      diagnostics.push(...(chained ? [fileDiagnostic(name, "warning", "missing-program", cause)] : refusals));
      return;
    }
    const { starts, mayStart, missing } = resolveReach(translated, folder);
    const faults = [
      ...translated.diagnostics.filter((one) => one.severity === "error" || isSourceWarning(one)),
      ...missing,
    ];
    if (!programs.has(name))
      diagnostics.push(...faults.map((fault) => ({ ...fault, file: fromRoot(fault.file) })));
    programs.set(name, translated);
    for (const next of [...starts, ...mayStart]) started.add(fromRoot(next));
  }

  add(main, false);
  for (const name of started) add(name, true);
  const settings = settingsOfProgram(file, folders.folderAt(root), given);
  const reaches = new Map(programs.entries().map(([name, { reach }]) => [name, reach]));
  const assets = chooseAssets(file, folders.folderAt(root), reaches, settings);
  return {
    settings,
    programs,
    assets: assets.names,
    diagnostics: [...diagnostics, ...assets.diagnostics],
    texts,
  };
}
