// Random programs are short, so here nearly everything counts as long and has a name.
import { expect, test, vi } from "vitest";
import { reportOn, trySeed } from "../modes/try-seed.js";
import { differencesFor } from "../structure/support.js";

vi.mock("../../src/compiler/rewrite/seams/sizes.js", () => ({
  LONG: 4,
  LONGEST_PART: 4,
  SHORTEST_PART: 1,
  SHORTEST_SECTION: 1,
  SHORTEST_IF_PRESSED: 1,
  HUGE: 8,
}));
vi.mock("../../src/compiler/naming/name-steps.js", async (original) => ({
  ...(await original()),
  nameSteps: () => "cut out",
}));

const seeds = Array.from({ length: Number(process.env.RANDOM_PROGRAMS ?? 30) }, (_, seed) => seed);

test("random programs do the same when they are cut at every seam", async () => {
  let cut = 0;
  for (const seed of seeds) {
    const { actual, difference } = await trySeed(seed);
    if (difference) expect.fail(await reportOn(seed));
    if (actual?.code.includes("function cutOut")) cut++;
  }
  expect(cut).toBeGreaterThan(seeds.length * 0.8);
});

test("so do those that jump into and out of every construct", async () => {
  for (const seed of seeds) expect(await differencesFor(seed)).toEqual([]);
});
