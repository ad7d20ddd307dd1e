import { Minimatch } from "minimatch";
import { type Diagnostic, kindOf } from "../compiler/diagnostic.js";
import { chooseFiles, type Unresolved } from "../compiler/file-names/choose-files.js";
import type { Reach } from "../compiler/transpile-types.js";
import { fileDiagnostic } from "./diagnostics.js";
import { type Folder, pathBeside } from "./folder.js";
import type { Settings } from "./settings.js";
import { counted } from "./wording.js";

const MEBIBYTE = 1024 * 1024;
/** A page loads its program's files before it starts. */
const MAX_BYTES = 64 * MEBIBYTE;
const MAX_FILES = 2000;
/** Names are looked for in files of up to this size, and in this much of them all. */
const SEARCHED = { each: MEBIBYTE, all: 16 * MEBIBYTE };
const DOS_PATH = /^([^./ ]{1,8}(\.[^./ ]{0,3})?(\/|$))+$/;

/** What a program's page must bring along, by the names that the program sees. */
interface Assets {
  readonly names: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
}

/** A program and those that it may start, by their paths from its folder. */
type Reaches = ReadonlyMap<string, Reach>;

export const isAboutAssets = (diagnostic: Diagnostic): boolean => kindOf(diagnostic) === "assets";

function withinLimits(folder: Folder, main: string, wanted: readonly string[]): Assets {
  const names: string[] = [];
  let total = 0;
  for (const name of wanted) {
    if (names.length === MAX_FILES) break;
    const size = folder.sizeOf(name);
    if (total + size > MAX_BYTES) continue;
    total += size;
    names.push(name);
  }
  if (names.length === wanted.length) return { names, diagnostics: [] };
  const message =
    `${counted(wanted.length - names.length, "file")} near it could not be read or did not fit in ` +
    `${MAX_FILES} files and ${MAX_BYTES / MEBIBYTE} MiB: give the program a folder of its own`;
  return { names, diagnostics: [fileDiagnostic(main, "warning", "assets-left-out", message)] };
}

/** The folder, in which a file that is too large to be a list of names reads as empty. */
function searchable(folder: Folder): Pick<Folder, "list" | "read"> {
  let left = SEARCHED.all;
  function read(name: string): Uint8Array {
    const size = folder.sizeOf(name);
    if (size > Math.min(SEARCHED.each, left)) return new Uint8Array();
    left -= size;
    return folder.read(name);
  }
  return { list: () => folder.list(), read };
}

/** Like DOS, a glob takes no notice of letter case. */
function matching(folder: Folder, glob: string): string[] {
  const pattern = glob
    .replace(/[\\/]+/g, "/")
    .replace(/(?<=^|\/)(\.\/)+|\/$/g, "")
    .toUpperCase();
  const wanted = [pattern, `${pattern}/**`]
    .slice(0, /[*?]/.test(pattern) ? 1 : 2)
    .map((one) => new Minimatch(one, { nonegate: true, nocomment: true }));
  return folder
    .list()
    .filter((name) => name.toUpperCase() === pattern || wanted.some((one) => one.match(name.toUpperCase())));
}

function unresolvedWarning(program: string, { use: { statement, span }, pattern }: Unresolved): Diagnostic {
  const isBlank = /^[*./]*$/.test(pattern);
  return {
    ...span,
    file: pathBeside(program, span.file),
    severity: "warning",
    code: "unresolved-file",
    message: `cannot tell which files this ${statement} reads${isBlank ? "" : ` (${pattern})`}`,
    hint: "if the program needs more files than were taken, add them with --assets GLOB",
  };
}

function choose(folder: Folder, main: string, reaches: Reaches, globs: readonly string[]): Assets {
  const programs = [...reaches].flatMap(([name, { fileNames }]) => (fileNames ? { name, fileNames } : []));
  const matches = globs.map((glob) => matching(folder, glob));
  const { files, unresolved } = chooseFiles(
    programs.map(({ fileNames }) => fileNames),
    searchable(folder),
    [...new Set(matches.flat())],
  );
  const unmatched = globs
    .filter((_, index) => matches[index].length === 0)
    .map((glob) => `--assets ${glob} matches no file; a glob starts from the program's folder`)
    .map((message) => fileDiagnostic(main, "warning", "assets-unmatched", message));
  const open = unresolved.map((one) => unresolvedWarning(programs[one.program].name, one));
  return { names: files, diagnostics: [...open, ...unmatched] };
}

/** What is published with a program: the files that it can be shown to name, and those that the user adds. */
export function publishedAssets(
  folder: Folder,
  main: string,
  reaches: Reaches,
  { assets = [] }: Settings,
): Assets {
  if (assets === false) return { names: [], diagnostics: [] };
  const chosen = choose(folder, main, reaches, assets);
  const { names, diagnostics } = withinLimits(folder, main, chosen.names);
  return { names: names.toSorted(), diagnostics: [...chosen.diagnostics, ...diagnostics] };
}

/** What the folder's owner plays with: those files and, if it computes names, all that DOS could name, nearest first. */
export function localAssets(folder: Folder, main: string, reaches: Reaches, { assets }: Settings): Assets {
  const computes = reaches.values().some(({ computedNames }) => computedNames);
  const neighbours = computes ? folder.list().filter((name) => DOS_PATH.test(name)) : [];
  return withinLimits(folder, main, [
    ...new Set([...choose(folder, main, reaches, assets || []).names, ...neighbours]),
  ]);
}
