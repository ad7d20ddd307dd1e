import { expect, test } from "vitest";
import { reportOn, trySeed } from "./try-seed.js";

const count = Number(process.env.RANDOM_PROGRAMS ?? 200);
const firstSeed = Number(process.env.FIRST_SEED ?? 0);
const BATCH = 100;
const starts = Array.from({ length: Math.ceil(count / BATCH) }, (_, index) => firstSeed + index * BATCH);

test.each(starts)("both modes agree on the random programs from seed %i", async (start) => {
  let ended = 0;
  for (let seed = start; seed < start + BATCH; seed++) {
    const { reference, difference } = await trySeed(seed);
    if (difference) expect.fail(await reportOn(seed));
    if (reference.ending === "end") ended++;
  }
  // Programs that fail early would agree and show nothing.
  expect(ended).toBeGreaterThan(BATCH * 0.6);
});
