// Features of V8 that cost a conversion more processor time than they save.

/**
 * Each thread optimises the converter anew, on cores that are all busy, and no tree outlives its file. Inlining
 * alone would take half of a batch's time.
 */
export const COSTLY_ON_THREADS = [
  "turbo-inlining",
  "turbo-inline-array-builtins",
  "turbo-escape",
  "allocation-site-pretenuring",
  "parallel-scavenge",
];

/** A small job is over before optimised code has paid for its making. */
export const COSTLY_WHEN_BRIEF = ["opt"];

/** Turn them on again before loading more code, whose cache was made with them on. */
export async function setFeatures(features: readonly string[], areOn: boolean): Promise<void> {
  if (features.length === 0) return;
  const { setFlagsFromString } = await import("node:v8");
  for (const feature of features) setFlagsFromString(`--${areOn ? "" : "no-"}${feature}`);
}
