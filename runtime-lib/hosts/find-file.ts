import type { Host, Program } from "../core/host.js";

const indexes = new WeakMap<readonly string[], Map<string, string[]>>();

/** Those of `files` whose last name is this upper-case one. A list is indexed once, so it must not change. */
export function filesNamed(files: readonly string[], name: string): readonly string[] {
  let index = indexes.get(files);
  if (!index) {
    indexes.set(files, (index = new Map<string, string[]>()));
    for (const file of files) {
      const key = file.slice(file.lastIndexOf("/") + 1).toUpperCase();
      if (!index.get(key)?.push(file)) index.set(key, [file]);
    }
  }
  return index.get(name) ?? [];
}

/** The file of this name, in any letter case, that is in no subfolder. */
export function findBeside(files: readonly string[], name: string): string | undefined {
  return filesNamed(files, name.toUpperCase()).find((file) => !file.includes("/"));
}

/**
 * Finds the file that a DOS path means among `files`, in any letter case. The author's drive and folders are
 * gone, so the file whose path ends most like it wins, and then the one nearest the program.
 */
export function findDosPath(files: readonly string[], dosPath: string): string | undefined {
  const wanted = dosPath
    .trim()
    .toUpperCase()
    .split(/[\\/:]/)
    .reverse();
  let best: string | undefined;
  let bestScore = -Infinity;
  for (const file of filesNamed(files, wanted[0])) {
    const parts = file.toUpperCase().split("/").reverse();
    const differs = parts.findIndex((part, index) => part !== wanted[index]);
    const shared = differs < 0 ? parts.length : differs;
    const score = shared - (parts.length - shared) / parts.length;
    if (score > bestScore) [best, bestScore] = [file, score];
  }
  return best;
}

/** The BASIC file that CHAIN or RUN means. The source of a compiled program stands in for it. */
export function findProgram(files: readonly string[], dosPath: string): string | undefined {
  const name = dosPath.trim().replace(/\.(exe)?$/i, "");
  return findDosPath(files, /\.[^.\\/]+$/.test(name) ? name : `${name}.BAS`) ?? findDosPath(files, name);
}

/** What a host needs to start these programs, which are known by the paths of their BASIC files. */
export function programLoader(
  programs: Readonly<Record<string, () => Program | Promise<Program>>> = {},
): Host["loadProgram"] {
  const files = Object.keys(programs);
  return async (dosPath) => {
    const name = findProgram(files, dosPath);
    return name === undefined ? undefined : programs[name]();
  };
}
