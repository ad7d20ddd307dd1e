import { filesNamed, findDosPath, findProgram } from "../../runtime-lib/hosts/find-file.js";
import type { Diagnostic } from "../compiler/diagnostic.js";
import { choosePrograms } from "../compiler/file-names/choose-files.js";
import { fileDiagnostic } from "./diagnostics.js";
import type { Folder } from "./folder.js";
import type { LoadedProgram } from "./program.js";

/** Where a program's CHAIN and RUN lead, by paths from its folder. */
export interface Starts {
  /** The programs that it names. */
  readonly starts: readonly string[];
  /** Programs that its text mentions, when it starts one by a computed name. */
  readonly mayStart: readonly string[];
}

interface ResolvedReach extends Starts {
  readonly missing: readonly Diagnostic[];
}

export const allStarts = ({ starts, mayStart }: Starts): string[] => [...starts, ...mayStart];

/** The file that CHAIN or RUN means by a DOS path. */
export function findStarted(folder: Folder, dosPath: string): string | undefined {
  return findProgram(folder.list(), dosPath);
}

/** Points at the first string that holds `name`. */
function missingFile({ sources }: LoadedProgram, name: string): Diagnostic {
  const message = `${name} is missing`;
  for (const { name: file, text } of sources.values()) {
    const at = text.indexOf(`"${name}`) + 1;
    if (at === 0) continue;
    const before = text.slice(0, at).split("\n");
    const place = { line: before.length, column: before.at(-1)!.length + 1, length: name.length };
    return { ...fileDiagnostic(file, "warning", "missing-file", message), ...place };
  }
  return fileDiagnostic([...sources.keys()][0], "warning", "missing-file", message);
}

/** A menu keeps the names of its programs in strings and DATA, so those words show what it may start. */
function programsMentioned({ sources, folder }: LoadedProgram): string[] {
  const texts = [...sources.values()].flatMap(({ text }) => text.match(/"[^"\n]*"?|\bDATA\b.*/gi) ?? []);
  const words = new Set(texts.flatMap((text) => text.toUpperCase().split(/[\s",.:\\/]+/)));
  return [...words].flatMap((word) => filesNamed(folder.list(), `${word}.BAS`));
}

function computedStarts(program: LoadedProgram): string[] {
  const { found, isAll } = choosePrograms(program.reach.fileNames!, program.folder.list());
  return [...new Set([...found, ...(isAll ? [] : programsMentioned(program))])];
}

/** Finds the programs that a program starts, and says which of the files that it names are not there. */
export function resolveReach(program: LoadedProgram): ResolvedReach {
  const { folder, reach } = program;
  const { programs, neededFiles, computedPrograms } = reach;
  const found = programs.map((name) => findStarted(folder, name));
  const lost = [
    ...programs.filter((_, index) => found[index] === undefined),
    ...neededFiles.filter((name) => findDataFile(folder.list(), name) === undefined),
  ];
  return {
    starts: found.filter((file) => file !== undefined),
    mayStart: computedPrograms ? computedStarts(program) : [],
    missing: lost.map((name) => missingFile(program, name)),
  };
}

/** BLOAD adds .BAS to a name that has no extension. */
function findDataFile(files: readonly string[], dosPath: string): string | undefined {
  return findDosPath(files, dosPath.replace(/\.\s*$/, "")) ?? findDosPath(files, `${dosPath.trim()}.BAS`);
}
