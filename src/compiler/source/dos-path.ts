/** The last part of a DOS or POSIX path, in capitals. */
export function dosFileName(path: string): string {
  return path
    .trim()
    .split(/[\\/:]/)
    .at(-1)!
    .toUpperCase();
}

/** Whether a relative path climbs above the folder that it starts in. */
export function leadsOutside(path: string): boolean {
  let depth = 0;
  for (const part of path.trim().split(/[\\/]+/)) {
    if (part !== ".") depth += part === ".." ? -1 : 1;
    if (depth < 0) return true;
  }
  return false;
}

/** Why a file that a program names was not read. `kind` starts the sentence. */
export function describeAbsence(kind: string, path: string): string {
  return leadsOutside(path)
    ? `${kind} ${path} is outside the program's folder, and only files in and below that are read`
    : `${kind} not found: ${path}`;
}
