import { filesNamed, findDosPath, findProgram } from "../../../runtime-lib/hosts/find-file.js";
import type { Diagnostic } from "../../compiler/diagnostic.js";
import { choosePrograms } from "../../compiler/file-names/choose-files.js";
import type { Folder } from "../../compiler/source/source-file.js";
import { fileDiagnostic, type TranslatedFile } from "../../workspace/translate-file.js";

export interface ResolvedReach {
  readonly starts: string[];
  readonly mayStart: string[];
  readonly missing: Diagnostic[];
}

/** Points at the first string that holds `name`. */
function missingFile({ sources }: TranslatedFile, name: string): Diagnostic {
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
function programsMentioned({ sources }: TranslatedFile, folder: Folder): string[] {
  const texts = [...sources.values()].flatMap(({ text }) => text.match(/"[^"\n]*"?|\bDATA\b.*/gi) ?? []);
  const words = new Set(texts.flatMap((text) => text.toUpperCase().split(/[\s",.:\\/]+/)));
  return [...words].flatMap((word) => filesNamed(folder.list(), `${word}.BAS`));
}

function computedStarts(translated: TranslatedFile, folder: Folder): string[] {
  const { found, isAll } = choosePrograms(translated.reach.fileNames!, folder.list());
  return [...new Set([...found, ...(isAll ? [] : programsMentioned(translated, folder))])];
}

/** Finds the programs that a program starts, and says which of the files that it names are not there. */
export function resolveReach(translated: TranslatedFile, folder: Folder): ResolvedReach {
  const { programs, neededFiles, computedPrograms } = translated.reach;
  const found = programs.map((name) => findProgram(folder.list(), name));
  const lost = [
    ...programs.filter((_, index) => found[index] === undefined),
    ...neededFiles.filter((name) => findDataFile(folder.list(), name) === undefined),
  ];
  return {
    starts: found.filter((file) => file !== undefined),
    mayStart: computedPrograms ? computedStarts(translated, folder) : [],
    missing: lost.map((name) => missingFile(translated, name)),
  };
}

/** BLOAD adds .BAS to a name that has no extension. */
function findDataFile(files: readonly string[], dosPath: string): string | undefined {
  return findDosPath(files, dosPath.replace(/\.\s*$/, "")) ?? findDosPath(files, `${dosPath.trim()}.BAS`);
}
