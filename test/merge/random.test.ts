import { expect, test } from "vitest";
import { mergeModules } from "../../src/commands/convert/merge/merge-modules.js";
import { randomCase } from "./random-edits.js";
import { STARFALL, textOf, typeErrorsOf } from "./support.js";

test.each([1, 2])("random edits survive renames, moves and a fix: seed %i", async (seed) => {
  const { marks, ...sides } = randomCase(STARFALL, seed);
  const merged = await mergeModules(sides);
  for (const mark of [...marks, "fixed", "Renamed"]) expect(textOf(merged)).toContain(mark);
  expect(typeErrorsOf(merged)).toEqual([]);
});
