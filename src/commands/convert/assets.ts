import fs from "node:fs";
import path from "node:path";
import type { Diagnostic } from "../../compiler/diagnostic.js";
import { chooseFiles, type Unresolved } from "../../compiler/file-names/choose-files.js";
import type { Folder } from "../../compiler/source/source-file.js";
import type { Reach } from "../../compiler/transpile-types.js";
import { isSystemError } from "../command-error.js";
import { hostPath } from "../host-path.js";
import type { Settings } from "../../workspace/settings-types.js";
import { counted } from "../terminal.js";
import { fileDiagnostic } from "../../workspace/translate-file.js";

const MEBIBYTE = 1024 * 1024;
/** A page loads its program's files before it starts. */
const MAX_BYTES = 64 * MEBIBYTE;
const MAX_FILES = 2000;
/** Names are looked for in files of up to this size, and in this much of them all. */
const SEARCHED = { each: MEBIBYTE, all: 16 * MEBIBYTE };
const DOS_PATH = /^([^./ ]{1,8}(\.[^./ ]{0,3})?(\/|$))+$/;

/** What a program's page must bring along, by the names that the program sees. */
export interface Assets {
  readonly names: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
}

/** A program and those that it may start, by their paths from its folder. */
export type Reaches = ReadonlyMap<string, Reach>;

export const isAboutAssets = ({ code }: Diagnostic): boolean => /^(unresolved-file|assets-)/.test(code);

/** Infinity for a file that cannot be read. */
function sizeOf(file: string): number {
  try {
    fs.accessSync(hostPath(file), fs.constants.R_OK);
    return fs.statSync(hostPath(file)).size;
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return Infinity;
  }
}

function withinLimits(file: string, wanted: readonly string[]): Assets {
  const names: string[] = [];
  let total = 0;
  for (const name of wanted) {
    if (names.length === MAX_FILES) break;
    const size = sizeOf(path.join(path.dirname(file), name));
    if (total + size > MAX_BYTES) continue;
    total += size;
    names.push(name);
  }
  if (names.length === wanted.length) return { names, diagnostics: [] };
  const message =
    `${counted(wanted.length - names.length, "file")} near it could not be read or did not fit in ` +
    `${MAX_FILES} files and ${MAX_BYTES / MEBIBYTE} MiB: give the program a folder of its own`;
  return { names, diagnostics: [fileDiagnostic(path.basename(file), "warning", "assets-left-out", message)] };
}

/** The folder, in which a file that is too large to be a list of names reads as empty. */
function searchable(file: string, folder: Folder): Folder {
  let left = SEARCHED.all;
  function read(name: string): Uint8Array {
    const size = sizeOf(path.join(path.dirname(file), name));
    if (size > Math.min(SEARCHED.each, left)) return new Uint8Array();
    left -= size;
    return folder.read(name);
  }
  return { list: () => folder.list(), read };
}

/** Like DOS, a glob takes no notice of letter case. */
function matching(folder: Folder, glob: string): string[] {
  const pattern = path.posix.normalize(glob.replaceAll("\\", "/")).replace(/\/$/, "").toUpperCase();
  const wanted = [pattern, `${pattern}/**`].slice(0, /[*?]/.test(pattern) ? 1 : 2);
  return folder
    .list()
    .filter(
      (name) =>
        name.toUpperCase() === pattern ||
        wanted.some((one) => path.posix.matchesGlob(name.toUpperCase(), one)),
    );
}

function unresolvedWarning(program: string, { use: { statement, span }, pattern }: Unresolved): Diagnostic {
  const isBlank = /^[*./]*$/.test(pattern);
  return {
    ...span,
    file: path.posix.join(path.posix.dirname(program), span.file),
    severity: "warning",
    code: "unresolved-file",
    message: `cannot tell which files this ${statement} reads${isBlank ? "" : ` (${pattern})`}`,
    hint: "if the program needs more files than were taken, add them with --assets GLOB",
  };
}

function choose(file: string, folder: Folder, reaches: Reaches, globs: readonly string[]): Assets {
  const programs = [...reaches].flatMap(([name, { fileNames }]) => (fileNames ? { name, fileNames } : []));
  const matches = globs.map((glob) => matching(folder, glob));
  const { files, unresolved } = chooseFiles(
    programs.map(({ fileNames }) => fileNames),
    searchable(file, folder),
    [...new Set(matches.flat())],
  );
  const idle = globs
    .filter((_, index) => matches[index].length === 0)
    .map((glob) => `--assets ${glob} matches no file; a glob starts from the program's folder`)
    .map((message) => fileDiagnostic(path.basename(file), "warning", "assets-unmatched", message));
  const open = unresolved.map((one) => unresolvedWarning(programs[one.program].name, one));
  return { names: files, diagnostics: [...open, ...idle] };
}

/** What is published with a program: the files that it can be shown to name, and those that the user adds. */
export function publishedAssets(
  file: string,
  folder: Folder,
  reaches: Reaches,
  { assets = [] }: Settings,
): Assets {
  if (assets === false) return { names: [], diagnostics: [] };
  const chosen = choose(file, folder, reaches, assets);
  const { names, diagnostics } = withinLimits(file, chosen.names);
  return { names: names.toSorted(), diagnostics: [...chosen.diagnostics, ...diagnostics] };
}

/** What the folder's owner plays with: those files and, if it computes names, all that DOS could name, nearest first. */
export function localAssets(file: string, folder: Folder, reaches: Reaches, { assets }: Settings): Assets {
  const computes = reaches.values().some(({ computedNames }) => computedNames);
  const neighbours = computes ? folder.list().filter((name) => DOS_PATH.test(name)) : [];
  return withinLimits(file, [
    ...new Set([...choose(file, folder, reaches, assets || []).names, ...neighbours]),
  ]);
}
