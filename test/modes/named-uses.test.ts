import { expect, test } from "vitest";
import { runIn } from "./compare-modes.js";
import { textOf } from "./generator/outline.js";
import { randomProgram } from "./generator/random-program.js";

const count = Number(process.env.RANDOM_PROGRAMS ?? 30);

/** A name of its own for each variable on each line. */
function namesForEveryUse(text: string) {
  const keys = text
    .split("\n")
    .flatMap((line) =>
      [...line.matchAll(/\b[a-z]\w*[%&!#$]/g)].map(([variable]) => `${variable}@${line.trim()}`),
    );
  return Object.fromEntries(keys.map((key, index) => [key, `use${index}`]));
}

test("a program does the same with every use of its variables split off", async () => {
  let divided = 0;
  for (let seed = 0; seed < count; seed++) {
    const { outline, uses } = randomProgram(seed);
    const [text, compiled] = [textOf(outline), uses.has("compiled")];
    const { output, ending, files } = await runIn(text, { compiled });
    const named = await runIn(text, { compiled, names: namesForEveryUse(text) });
    if (ending === "end") expect(named, `seed ${seed}:\n${text}`).toMatchObject({ output, ending, files });
    if (/\buse\d/.test(named.code)) divided++;
  }
  expect(divided).toBeGreaterThan(count / 2);
}, 600_000);
