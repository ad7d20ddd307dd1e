import path from "node:path";

/** A file of the installed package. This module lies two folders deep, in src and in dist alike. */
export function packagePath(...parts: string[]): string {
  return path.join(import.meta.dirname, "..", "..", ...parts);
}
