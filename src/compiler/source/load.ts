import { decodePossiblyEmpty, decodeSource } from "./decode.js";
import { findBeside, findDosPath } from "../../../runtime-lib/hosts/find-file.js";
import { dosFileName, leadsOutside } from "./dos-path.js";
import { QB_BI } from "./qb-bi.js";
import { SourceError } from "./source-error.js";
import type { Folder, ProgramSources, SourceFile } from "./source-file.js";

/** Far more than fitted in a PC's memory. */
const MAX_MODULES = 256;

/**
 * Gathers a program: its main file, which is a module or a .MAK project, the project's other modules, and a way
 * to its includes. A listed module that is missing is left out, as QuickBASIC leaves it empty.
 * @throws SourceError when one of these files cannot be decoded. So does `include`.
 */
export function loadSources(
  mainName: string,
  bytes: Uint8Array,
  folder: Folder,
  codePage: string,
): ProgramSources {
  const given = decodeSource(mainName, bytes, codePage);
  const decoded = new Map<string, SourceFile>();

  function open(path: string): SourceFile {
    const file = decoded.get(path) ?? decodePossiblyEmpty(path, folder.read(path), codePage);
    decoded.set(path, file);
    return file;
  }

  /** QuickBASIC adds .BAS to a name that has no extension. */
  function find(dosPath: string): string | undefined {
    const files = folder.list();
    return findDosPath(files, dosPath) ?? findDosPath(files, `${dosPath.trim()}.BAS`);
  }

  const missingModules: string[] = [];

  function gather(main: SourceFile, others: readonly string[]): SourceFile[] {
    missingModules.push(...others.filter((entry) => find(entry) === undefined));
    const paths = new Set(others.flatMap((entry) => find(entry) ?? []));
    return [main, ...[...paths].filter((path) => dosFileName(path) !== dosFileName(main.name)).map(open)];
  }

  function modulesOfProject(): SourceFile[] {
    const [first, ...others] = entriesOf(given);
    const main = find(first);
    if (main === undefined) {
      const cause = leadsOutside(first) ? "outside its folder" : "missing";
      throw new SourceError("syntax-project", mainName, `names the main module ${first}, which is ${cause}`);
    }
    return gather(decodeSource(main, folder.read(main), codePage), others);
  }

  function modulesOfProgram(): SourceFile[] {
    const files = folder.listTop?.() ?? folder.list();
    const project = findBeside(files, `${dosFileName(mainName).replace(/\.[^.]*$/, "")}.MAK`);
    return project === undefined ? [given] : gather(given, entriesOf(open(project)).slice(1));
  }

  const modules = /\.mak$/i.test(mainName) ? modulesOfProject() : modulesOfProgram();

  function include(dosPath: string): SourceFile | undefined {
    const path = find(dosPath);
    if (path !== undefined) return open(path);
    const stored = modules.flatMap((module) => module.storedIncludes ?? []);
    return [QB_BI, ...stored].find((file) => dosFileName(file.name) === dosFileName(dosPath));
  }

  return { modules, missingModules, include };
}

function entriesOf(project: SourceFile): string[] {
  const entries = project.text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "");
  if (entries.length > MAX_MODULES) {
    throw new SourceError("syntax-too-large", project.name, `lists more than ${MAX_MODULES} modules`);
  }
  return entries;
}
