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
  const [name] = wanted;
  if (name === "") return undefined;
  let best: string | undefined;
  let bestScore = -Infinity;
  for (const file of files) {
    if (file.length - file.lastIndexOf("/") - 1 !== name.length) continue;
    const parts = file.toUpperCase().split("/").reverse();
    const differs = parts.findIndex((part, index) => part !== wanted[index]);
    if (differs === 0) continue;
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
