import { expect, test } from "vitest";
import { differencesFor } from "./support.js";

const count = Number(process.env.RANDOM_PROGRAMS ?? 300);
const BATCH = 100;
/** Seeds past the usual count that once found a fault. */
const KEPT = [384, 2942, 4863, 11326, 11987, 12164, 15292, 24893, 30218, 31394, 36169, 36212, 37516, 38737];
const starts = Array.from({ length: Math.ceil(count / BATCH) }, (_, index) => index * BATCH);

test.each(starts)(
  "both forms of the random programs from seed %i do what the interpreter does",
  async (start) => {
    const differences: string[] = [];
    for (let seed = start; seed < start + BATCH; seed++) differences.push(...(await differencesFor(seed)));
    expect(differences).toEqual([]);
  },
);

test.each(KEPT)("so do those of seed %i", async (seed) => expect(await differencesFor(seed)).toEqual([]));
