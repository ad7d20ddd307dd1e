import { compareModes } from "./compare-modes.js";
import { shrink, textOf } from "./generator/outline.js";
import { randomProgram } from "./generator/random-program.js";

/** Compares the modes on one random program. */
export async function trySeed(seed: number) {
  const { outline, uses } = randomProgram(seed);
  const text = textOf(outline);
  try {
    return { text, ...(await compareModes(text, { compiled: uses.has("compiled") })) };
  } catch (cause) {
    throw new Error(`The program of seed ${seed} fails in the mode that proves nothing:\n${text}`, { cause });
  }
}

/** The smallest program that the seed's shrinks to while the modes still differ, below what the difference is. */
export async function reportOn(seed: number) {
  const { outline, uses } = randomProgram(seed);
  const options = { compiled: uses.has("compiled") };
  // Leaving out a label or a declaration makes a program that is refused.
  const differenceIn = async (text: string) =>
    (await compareModes(text, options).catch(() => undefined))?.difference;
  const text = await shrink(outline, async (candidate) => (await differenceIn(candidate)) !== undefined);
  return `Seed ${seed}${options.compiled ? ", compiled" : ""}, ${await differenceIn(text)}\n${text}`;
}
