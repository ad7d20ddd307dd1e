// A program's modules only fit each other and their base, so they change all together or not at all.
import { programFolder, STATE_FOLDER } from "../../shared/disk/project-layout.js";
import { fingerprint } from "../../shared/fingerprint.js";
import type { OutputFolder } from "../project/output-folder.js";
import { baseFileOf, readStored, storedText } from "./stored.js";

/** A file's text before, and its fingerprint after. Null stands for no file. */
type Step = readonly [before: string | null, after: string | null];

export const journalOf = (program: string): string => `${STATE_FOLDER}/unfinished/${program}.json`;

const fingerprintOf = (text: string | undefined): string | null =>
  text === undefined ? null : fingerprint(text);

function put(output: OutputFolder, file: string, text: string | undefined): void {
  if (text === undefined) output.delete(file);
  else output.replace(file, text);
}

/** Gives each file its text, or removes it if it has none. */
export function changeTogether(
  output: OutputFolder,
  program: string,
  wanted: ReadonlyMap<string, string | undefined>,
): void {
  const steps = new Map<string, Step>();
  for (const [file, text] of wanted) {
    const before = output.textOf(file);
    if (before !== text) steps.set(file, [before ?? null, fingerprintOf(text)]);
  }
  if (steps.size === 0) return;
  output.replace(journalOf(program), storedText(steps));
  for (const file of steps.keys()) put(output, file, wanted.get(file));
  output.delete(journalOf(program));
}

/** Takes back the change that a killed run began. A file that was edited since stays as it is. */
export function undoUnfinished(output: OutputFolder, program: string): void {
  const isSound = (step: unknown, file: string): boolean =>
    (file === baseFileOf(program) || file.startsWith(`${programFolder(program)}/`)) &&
    Array.isArray(step) &&
    step.length === 2 &&
    step.every((part) => part === null || typeof part === "string");
  const steps = readStored<Step>(output, journalOf(program), isSound);
  if (!steps) return;
  for (const [file, [before, after]] of steps)
    if (fingerprintOf(output.textOf(file)) === after) put(output, file, before ?? undefined);
  output.delete(journalOf(program));
}
