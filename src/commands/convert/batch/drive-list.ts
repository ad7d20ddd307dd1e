import path from "node:path";
import type { Play } from "./play-page.js";

const DRIVE_LIST_VERSION = 1;

/**
 * Tells the checks of replays where the project has a program's data files, and the programs that it starts. The
 * paths are relative to `file`, the list's own place. A program that needs neither has no list.
 */
export function driveList(file: string, { files, programs }: Play): string | undefined {
  if (files.size + programs.size === 0) return undefined;
  const relative = (paths: Play["files"]): Record<string, string> =>
    Object.fromEntries(
      paths.entries().map(([name, target]) => [name, path.posix.relative(path.posix.dirname(file), target)]),
    );
  const list = { version: DRIVE_LIST_VERSION, files: relative(files), programs: relative(programs) };
  return `${JSON.stringify(list, undefined, 2)}\n`;
}
