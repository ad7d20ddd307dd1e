import fs from "node:fs";
import path from "node:path";
import { readSource } from "../../../workspace/folder.js";
import { isSystemError } from "../../shared/command-error.js";
import { onDisk } from "../../shared/disk/disk-folder.js";
import { hostPath } from "../../shared/disk/host-path.js";
import { fingerprint } from "../../shared/fingerprint.js";
import type { Input } from "../inputs/find-inputs.js";
import { coversInputs } from "../translate/job-fingerprint.js";
import type { ProgramRecord } from "./manifest.js";

/** Stands for a source's absolute path, which a project that is passed around should not show. */
export const placeOf = (root: string, origin: string): string => fingerprint(path.resolve(root, origin));

function hasSameText(input: Input, record: ProgramRecord): boolean {
  const [folder] = onDisk(input.file);
  try {
    return coversInputs(
      record.fingerprint,
      record.inputs.map((name) => readSource(folder, name)),
    );
  } catch (error) {
    if (isSystemError(error)) return false;
    throw error;
  }
}

/** Knows a program again after the project or its sources were moved. The same name alone proves nothing. */
export class MovedPrograms {
  readonly #root: string;
  readonly #records: ReadonlyMap<string, ProgramRecord>;
  /** The origins of earlier runs, by the path as it was given. */
  readonly #bySource: Map<string, string[]>;

  constructor(root: string, records: ReadonlyMap<string, ProgramRecord>) {
    this.#root = root;
    this.#records = records;
    this.#bySource = Map.groupBy(records.keys(), (origin) => records.get(origin)!.source);
  }

  /** The origin that this input had, if nothing is there now, and it has kept its place or else its text. */
  earlierOrigin(origin: string, input: Input): string | undefined {
    return this.#bySource.get(input.source)?.find((earlier) => {
      const record = this.#records.get(earlier);
      if (!record || fs.existsSync(hostPath(path.resolve(this.#root, earlier)))) return false;
      return record.place === placeOf(this.#root, origin) || hasSameText(input, record);
    });
  }
}
