import type { Folder } from "../../source/source-file.js";
import type { Settings } from "../settings-types.js";
import type { Job } from "./convert-types.js";
import { fingerprint } from "./fingerprint.js";

const listings = new WeakMap<Folder, string>();

/** Covers all that a job's result depends on, apart from the converter itself. */
export function jobFingerprint(
  job: Job,
  settings: Settings,
  folder: Folder,
  inputs: Iterable<Uint8Array>,
): string {
  if (!listings.has(folder)) listings.set(folder, fingerprint(folder.list().join("\n")));
  const parts = [job.name, job.chained, job.prettierConfig, settings, listings.get(folder)];
  return [JSON.stringify(parts), ...inputs].map(fingerprint).join(" ");
}
