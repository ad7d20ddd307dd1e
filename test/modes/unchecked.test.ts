import { expect, test, vi } from "vitest";
import { runIn } from "./compare-modes.js";
import { textOf } from "./generator/outline.js";
import { randomProgram } from "./generator/random-program.js";

/** The reference mode rounds every SINGLE that it stores, so this sees the largest. */
const singles = vi.hoisted(() => {
  const [seen, fround] = [{ largest: 0 }, Math.fround.bind(Math)];
  Math.fround = (value) => {
    seen.largest = Math.max(seen.largest, Math.abs(value));
    return fround(value);
  };
  return seen;
});

const count = Number(process.env.RANDOM_PROGRAMS ?? 200);

test("unchecked code does the same on every run that it promises to", async () => {
  let compared = 0;
  for (let seed = 0; seed < count; seed++) {
    const { outline, uses } = randomProgram(seed);
    const [text, compiled] = [textOf(outline), uses.has("compiled")];
    // A handler would hide the errors that end the promise, and the compiler does not raise them.
    if (compiled || text.includes("ON ERROR")) continue;
    const reference = await runIn(text, { prove: "nothing" }, () => (singles.largest = 0));
    if (singles.largest > 2 ** 24 || /Overflow|Subscript|Division/.test(reference.ending)) continue;
    const { output, ending, files } = await runIn(text, { unchecked: true });
    expect(reference, `seed ${seed}:\n${text}`).toMatchObject({ output, ending, files });
    compared++;
  }
  expect(compared).toBeGreaterThan(count / 10);
}, 600_000);
