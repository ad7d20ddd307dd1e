import type { ByteReader } from "../byte-reader.js";
import type { Layout } from "./layout.js";

const SINGLE = 3;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** The type number that each letter gives to a name with no suffix. */
export type DefaultTypes = number[];

export function initialDefaultTypes(): DefaultTypes {
  return Array.from(LETTERS, () => SINGLE);
}

/** Reads a DEFINT or the like into `types`, and returns its text. */
export function readDefType(code: ByteReader, layout: Layout, types: DefaultTypes): string {
  code.word();
  const bits = code.view(4).getUint32(0, true);
  const type = bits & 7;
  const chosen = types.map((_, letter) => ((bits >>> (31 - letter)) & 1) === 1);
  for (const letter of types.keys()) if (chosen[letter]) types[letter] = type;
  return statement(layout, type, chosen);
}

/** The statements that turn one set of defaults into another. */
export function defTypeChanges(layout: Layout, from: DefaultTypes, to: DefaultTypes): string[] {
  return layout.types.flatMap((_, type) => {
    const chosen = to.map((wanted, letter) => wanted === type && from[letter] !== type);
    return chosen.includes(true) ? statement(layout, type, chosen) : [];
  });
}

function statement(layout: Layout, type: number, chosen: readonly boolean[]): string {
  const runs =
    chosen
      .map((isChosen, letter) => (isChosen ? LETTERS[letter] : " "))
      .join("")
      .match(/\w+/g) ?? [];
  const ranges = runs.map((run) => (run.length > 1 ? `${run[0]}-${run.at(-1)}` : run));
  return `${layout.types[type]?.defKeyword} ${ranges.join(", ")}`;
}
