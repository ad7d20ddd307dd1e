import fs from "node:fs";
import path from "node:path";
import type { ReportEntry } from "../../../workspace/report.js";
import { CommandError, isSystemError } from "../../shared/command-error.js";
import { STATE_FOLDER } from "../../shared/disk/project-layout.js";
import type { Summary } from "../translate/job.js";

export const MANIFEST = `${STATE_FOLDER}/manifest.json`;
export const MANIFEST_VERSION = 1;
/** The build puts the hash of this code here, so a new converter translates everything again. */
export const CONVERTER = "BUNDLE_HASH";

/** One program of a project, as the manifest stores it. */
export interface ProgramRecord extends Summary {
  readonly source: string;
  /** The fingerprint of its source's absolute path. 0.1.0 wrote none. */
  readonly place?: string;
  /** Its folder below `programs`. */
  readonly name: string;
  readonly chained: boolean;
  /** Whether its edited code still stems from 0.1.0, which declared variables that nothing reads. */
  readonly isOlder?: boolean;
  /** Its files in that folder, without its page and picture. */
  readonly outputs: readonly string[];
}

/** What a project remembers between runs. An origin is a source's path relative to the project. */
export interface Manifest {
  readonly version: typeof MANIFEST_VERSION;
  readonly converter: string;
  readonly written: readonly (readonly [file: string, fingerprint: string])[];
  readonly programs: readonly (readonly [origin: string, record: ProgramRecord])[];
  readonly assets: readonly (readonly [origin: string, file: string])[];
  readonly entries: readonly (readonly [origin: string, entry: ReportEntry])[];
  /** Inputs that could not even be opened. 0.1.0 wrote neither this nor the next. */
  readonly refused?: readonly (readonly [origin: string, entry: ReportEntry])[];
  readonly saveNames?: readonly (readonly [sourceFolder: string, name: string])[];
}

const EMPTY: Manifest = {
  version: MANIFEST_VERSION,
  converter: "",
  written: [],
  programs: [],
  assets: [],
  entries: [],
};

export const isInnerPath = (file: string): boolean => !/^\/|[\\:]|(^|\/)\.\.(\/|$)/.test(file);

/** A project may come from a stranger, whose manifest must not lead us to write or remove files outside it. */
function isSound({ written, programs, assets, entries, refused = [], saveNames = [] }: Manifest): boolean {
  const paths = [
    ...written.map(([file]) => file),
    ...programs.flatMap(([, { name, outputs }]) => [name, ...outputs]),
    ...assets.map(([, file]) => file),
  ];
  return [entries, refused, saveNames].every((list) => list.every(Array.isArray)) && paths.every(isInnerPath);
}

export function readManifest(root: string): Manifest {
  const file = path.join(root, MANIFEST);
  if (!fs.existsSync(file)) return EMPTY;
  let problem = "is damaged";
  try {
    const manifest: Manifest = JSON.parse(fs.readFileSync(file, "utf8"));
    if (manifest.version > MANIFEST_VERSION) problem = "was written by a newer qb2ts";
    else if (manifest.version === MANIFEST_VERSION && isSound(manifest)) return manifest;
  } catch (error) {
    if (isSystemError(error)) throw error;
  }
  throw new CommandError(`${file} ${problem}. If you remove it, files that differ will count as edited`);
}
