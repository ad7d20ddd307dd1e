// What is kept under .qb2ts for converting again.
import path from "node:path";
import { CommandError } from "../../shared/command-error.js";
import { STATE_FOLDER } from "../../shared/disk/project-layout.js";
import { isInnerPath } from "../project/manifest.js";
import type { OutputFolder } from "../project/output-folder.js";

const VERSION = 1;

export const baseFileOf = (program: string): string => `${STATE_FOLDER}/generated/${program}.json`;

/** A list of files with what is known of each. */
export const storedText = <T>(files: Iterable<readonly [string, T]>): string =>
  JSON.stringify({ version: VERSION, files: [...files] });

/** A project may come from a stranger, so no path may lead out of it. */
export function readStored<T>(
  output: OutputFolder,
  file: string,
  isSound: (value: unknown, name: string) => boolean,
): Map<string, T> | undefined {
  const text = output.textOf(file);
  if (text === undefined) return undefined;
  let problem = "is damaged";
  try {
    const { version, files }: { version: number; files: [string, T][] } = JSON.parse(text);
    if (version > VERSION) problem = "was written by a newer qb2ts";
    else if (version === VERSION && files.every(([name, value]) => isInnerPath(name) && isSound(value, name)))
      return new Map(files);
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof TypeError)) throw error;
  }
  throw new CommandError(`${path.join(output.root, file)} ${problem}. Restore it, or remove it`);
}
