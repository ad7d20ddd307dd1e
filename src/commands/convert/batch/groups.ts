import path from "node:path";
import { allStarts } from "../../../workspace/chains.js";
import { programFolder } from "../../shared/disk/project-layout.js";
import type { Input } from "../inputs/find-inputs.js";
import type { ProgramRecord } from "../project/manifest.js";

export interface Program extends Input, ProgramRecord {
  /** Whether this run found it already translated. */
  readonly unchanged: boolean;
}

export type Programs = ReadonlyMap<string, Program>;

/** A file that a program names, as an absolute path. */
export const beside = ({ file }: Pick<Input, "file">, name: string): string =>
  path.join(path.dirname(file), name);

/** The name by which one program knows another. */
export const pathFrom = (program: Program, other: Program): string =>
  path.relative(path.dirname(program.file), other.file).replaceAll(path.sep, "/");

export const outputsOf = ({ name, outputs }: Program): string[] =>
  outputs.map((file) => `${programFolder(name)}/${file}`);
export const codeOf = (program: Program): string[] =>
  outputsOf(program).filter((file) => file.endsWith(".ts"));

/** A binary program that failed still has an output: its recovered text. */
export const hasCode = ({ outputs }: Program): boolean => outputs.some((name) => name.endsWith(".ts"));

/** A program and, after it, all that `namesOf` leads to from there. It gives up once it has more than `most`. */
export function reachable(
  programs: Programs,
  first: Program,
  namesOf: (program: Program) => readonly string[],
  most = Infinity,
): Program[] {
  const found = new Set([first]);
  for (const program of found) {
    for (const name of namesOf(program)) {
      const next = programs.get(beside(program, name));
      if (next && hasCode(next)) found.add(next);
      if (found.size > most) return [...found];
    }
  }
  return [...found];
}

const isProjectFile = ({ file }: Program): boolean => /\.mak$/i.test(file);
const stemOf = (file: string): string => file.replace(/\.\w+$/, "").toUpperCase();

/** The modules, includes and project files among the programs, each with the program that it is compiled into. */
export function compiledParts(programs: Programs): Map<Program, Program> {
  const owners = new Map<Program, Program>();
  // NAME.BAS and NAME.MAK read each other, and the first of the two to claim the other is the program.
  const claimants = [...programs.values()].filter(hasCode);
  claimants.sort((a, b) => Number(isProjectFile(a)) - Number(isProjectFile(b)));
  for (const owner of claimants) {
    if (owners.has(owner)) continue;
    for (const name of owner.inputs) {
      const part = programs.get(beside(owner, name));
      if (!part || part === owner || owners.has(part)) continue;
      if (!isProjectFile(part) || stemOf(part.file) === stemOf(owner.file)) owners.set(part, owner);
    }
  }
  return owners;
}

/** The programs that others start, each with its main program. Of a ring, that is the one that starts the most. */
export function startedParts(programs: Programs): Map<Program, Program> {
  const starters = [...programs.values()].filter((program) => allStarts(program).length > 0);
  const started = new Set(
    starters.flatMap((starter) =>
      allStarts(starter)
        .map((name) => beside(starter, name))
        .filter((file) => file !== starter.file),
    ),
  );
  const rank = (program: Program): number => (started.has(program.file) ? Number(!program.named) : -1);
  starters.sort((a, b) => rank(a) - rank(b) || allStarts(b).length - allStarts(a).length);
  const owners = new Map<Program, Program>();
  const mains = new Set<Program>();
  for (const main of starters) {
    if (owners.has(main)) continue;
    mains.add(main);
    for (const part of reachable(programs, main, allStarts)) {
      if (!mains.has(part) && !owners.has(part)) owners.set(part, main);
    }
  }
  return owners;
}
