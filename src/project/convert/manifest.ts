import fs from "node:fs";
import path from "node:path";
import { CommandError } from "../command-error.js";
import type { ProgramRecord, ReportEntry } from "./convert-types.js";
import { STATE_FOLDER } from "./layout.js";

export const MANIFEST = `${STATE_FOLDER}/manifest.json`;
/** The build puts the hash of this code here, so a new converter translates everything again. */
export const CONVERTER = "BUNDLE_HASH";

/** What a project remembers between runs. An origin is a source's path relative to the project. */
export interface Manifest {
  readonly converter: string;
  readonly written: readonly (readonly [file: string, fingerprint: string])[];
  readonly programs: readonly (readonly [origin: string, record: ProgramRecord])[];
  readonly assets: readonly (readonly [origin: string, file: string])[];
  readonly entries: readonly (readonly [origin: string, entry: ReportEntry])[];
}

const EMPTY: Manifest = { converter: "", written: [], programs: [], assets: [], entries: [] };

export function readManifest(root: string): Manifest {
  const file = path.join(root, MANIFEST);
  if (!fs.existsSync(file)) return EMPTY;
  try {
    return { ...EMPTY, ...JSON.parse(fs.readFileSync(file, "utf8")) };
  } catch {
    throw new CommandError(`${file} is damaged. Remove it; files that differ will then count as edited`);
  }
}
