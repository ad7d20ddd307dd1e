import type { Settings } from "../settings-types.js";
import type { Job } from "./convert-types.js";
import { fingerprint } from "./fingerprint.js";

const listings = new WeakMap<readonly string[], string>();

/** Covers all that a job's result depends on, apart from the converter itself. `names` are those it looked among. */
export function jobFingerprint(
  job: Job,
  settings: Settings,
  names: readonly string[],
  inputs: Iterable<Uint8Array>,
): string {
  if (!listings.has(names)) listings.set(names, fingerprint(names.join("\n")));
  const parts = [job.name, job.chained, job.prettierConfig, settings, listings.get(names)];
  return [JSON.stringify(parts), ...inputs].map(fingerprint).join(" ");
}
