import type { Settings } from "../../../workspace/settings.js";
import { fingerprint } from "../../shared/fingerprint.js";
import type { Job } from "./job.js";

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

/** Matches no job, but still tells which inputs it covered. */
export const outdated = (ofJob: string): string => ofJob.replace(/^\S*/, "");

export const isOutdated = (ofJob: string): boolean => ofJob === outdated(ofJob);

export function coversInputs(ofJob: string, inputs: readonly Uint8Array[]): boolean {
  return inputs.length > 0 && outdated(ofJob).trim() === inputs.map(fingerprint).join(" ");
}
