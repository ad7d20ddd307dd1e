/** The last part of a DOS or POSIX path, in capitals. */
export function dosFileName(path: string): string {
  return path
    .trim()
    .split(/[\\/:]/)
    .at(-1)!
    .toUpperCase();
}
