import { fromBytes } from "../../../runtime-lib/core/code-page.js";
import type { Folder } from "../source/source-file.js";
import type { FileNames, NameUse } from "./file-names-types.js";
import { OpenPattern, type Vocabulary } from "./fit.js";
import { PathIndex, readingsOf } from "./path-index.js";
import { ANY_HOLE, Hole, PatternAlgebra, type Patterns, shown } from "./patterns.js";
import { Words } from "./words.js";

/** How many programs or files a name is followed through. */
const MOST_STEPS = 8;
const READ_HOLE = new RegExp(`[${Hole.Item}${Hole.ItemPart}]`);

export interface Unresolved {
  /** The index of its program. */
  readonly program: number;
  readonly use: NameUse;
  /** What is known of the name, such as `*.TXT`. */
  readonly pattern: string;
}

export interface Choice {
  readonly files: readonly string[];
  readonly unresolved: readonly Unresolved[];
}

/** What any of the programs may leave in each string of COMMON. */
function passedBy(programs: readonly FileNames[], algebra: PatternAlgebra): Patterns[] {
  const given = Array.from(
    { length: Math.max(0, ...programs.map(({ passed }) => passed.length)) },
    (_, index) => algebra.union(programs.map(({ passed }) => passed[index] ?? [])),
  );
  const filled = (passed: readonly Patterns[]): Patterns[] =>
    given.map((patterns) => algebra.union(patterns.map((pattern) => algebra.withPassed(pattern, passed))));
  return filled(filled([]));
}

function foldersOf(files: readonly string[]): Set<string> {
  const folders = new Set<string>();
  for (const file of files) for (const { index } of file.matchAll(/\//g)) folders.add(file.slice(0, index));
  return folders;
}

/** The folders that CHDIR may lead to. */
function currentFolders(patterns: Patterns, files: readonly string[], vocabulary: Vocabulary): Set<string> {
  const current = new Set<string>();
  const folders = patterns.length > 0 ? foldersOf(files) : current;
  for (let count = -1; count < current.size && current.size < folders.size;) {
    count = current.size;
    const index = new PathIndex(folders, current);
    for (const pattern of patterns) for (const folder of index.find(pattern, vocabulary)) current.add(folder);
  }
  return current;
}

/** BLOAD adds .BAS to a name that has no extension. */
const spellings = ({ statement }: NameUse, pattern: string): string[] =>
  statement === "BLOAD" && !/\.[^/]*$/.test(pattern) ? [pattern, `${pattern}.BAS`] : [pattern];

const isVague = (pattern: string): boolean => new OpenPattern(readingsOf(pattern)[0] ?? "").isVague;

/**
 * The files of `folder` that a group of programs can be shown to name, and the statements whose names are not known
 * well enough. `given` are taken anyway. A name that is read from a file is looked for in all that are taken.
 */
export function chooseFiles(
  programs: readonly FileNames[],
  folder: Folder,
  given: readonly string[],
): Choice {
  const algebra = new PatternAlgebra();
  const passed = passedBy(programs, algebra);
  const uses = programs.flatMap((names, program) =>
    names.uses.map((use) => {
      const patterns = use.patterns.flatMap((pattern) => algebra.withPassed(pattern, passed));
      return { program, use, patterns: patterns.flatMap((pattern) => spellings(use, pattern)) };
    }),
  );
  const reads = uses.filter(({ use }) => use.role === "file" || use.role === "address");
  if (reads.length === 0) return { files: given, unresolved: [] };
  const wanted = [...new Set(reads.flatMap(({ patterns }) => patterns))];
  const moves = [...new Set(uses.flatMap(({ use, patterns }) => (use.role === "folder" ? patterns : [])))];
  const readsNames = [...wanted, ...moves].some((pattern) => READ_HOLE.test(pattern));
  const vocabulary = { read: new Words(), own: new Words() };
  for (const text of [...algebra.strings, ...programs.flatMap(({ strings }) => strings)])
    vocabulary.own.add(text);

  const taken = new Set(given);
  const fitted = new Set<string>();
  for (let step = 0, studied = 0; step < MOST_STEPS; step++) {
    for (const file of readsNames ? [...taken].slice(studied) : [])
      vocabulary.read.add(fromBytes(folder.read(file)));
    studied = taken.size;
    const index = PathIndex.of(folder.list(), currentFolders(moves, folder.list(), vocabulary));
    for (const pattern of wanted) {
      for (const file of index.find(pattern, vocabulary)) {
        taken.add(file);
        fitted.add(pattern);
      }
    }
    if (!readsNames || taken.size === studied) break;
  }

  const unresolved = reads.flatMap(({ program, use, patterns }) => {
    const isEmpty = !patterns.some((pattern) => fitted.has(pattern));
    const open =
      patterns.find(isVague) ?? (isEmpty ? patterns.find((pattern) => READ_HOLE.test(pattern)) : undefined);
    return open === undefined || use.role === "address" ? [] : { program, use, pattern: shown(open) };
  });
  return { files: [...taken], unresolved };
}

/** The sources among `files` that a program's CHAIN and RUN may mean, and whether that is all that they can mean. */
export function choosePrograms(
  names: FileNames,
  files: readonly string[],
): { found: string[]; isAll: boolean } {
  const patterns = names.uses.flatMap((use) => (use.role === "program" ? use.patterns : []));
  const vocabulary = { read: new Words(), own: new Words() };
  for (const text of names.strings) vocabulary.own.add(text);
  const sources = files.filter((file) => /\.bas$/i.test(file));
  const index = new PathIndex(sources, foldersOf(sources));
  const found = patterns.flatMap((pattern) =>
    index.find(pattern.replace(/(\.(EXE|BAS)?)?$/, ".BAS"), vocabulary),
  );
  const isAll = !patterns.some((pattern) => ANY_HOLE.test(pattern.replaceAll(Hole.Digits, "")));
  return { found: [...new Set(found)], isAll };
}
