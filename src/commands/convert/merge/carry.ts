// Lines that one side changed may have gone to another function on the other, as when a function is extracted.
import { diffIndices } from "node-diff3";
import { linesOf } from "./match.js";
import type { Names } from "./names.js";
import type { Token } from "./version.js";

type Lines = readonly (readonly Token[])[];

interface Change {
  readonly from: Lines;
  readonly to: Lines;
}

/** Lines are compared as they are spelled, since each function has its own symbols for its locals. */
const keysOf = (lines: Lines, names: Names): string[] =>
  lines.map((line) => line.map((token) => names.spell(token)).join(" "));

/** An insertion takes the line before it along, to be found by. */
function changesOf(base: Lines, changed: Lines, names: Names): Change[] {
  return diffIndices(keysOf(base, names), keysOf(changed, names)).map(({ buffer1, buffer2 }) => {
    const [[start, length], [newStart, newLength]] = [buffer1, buffer2];
    const anchor = length === 0 ? base.slice(Math.max(start - 1, 0), start) : [];
    return {
      from: [...anchor, ...base.slice(start, start + length)],
      to: [...anchor, ...changed.slice(newStart, newStart + newLength)],
    };
  });
}

function placesOf(wanted: readonly string[], keys: readonly string[]): number[] {
  return keys.flatMap((_, start) => (wanted.every((key, index) => keys[start + index] === key) ? start : []));
}

/** Gives nothing if the lines use a local that their new function lacks. */
function withLocalsOf(home: readonly Token[], lines: Lines, names: Names): Token[] | undefined {
  const isLocal = (token: Token): token is Token & { symbol: string } =>
    token.symbol !== undefined && names.info(token.symbol).kind === "local";
  const declared = [...lines.flat(), ...home].filter(isLocal).filter(({ declares }) => declares);
  const locals = new Map(declared.map(({ symbol }) => [names.of(symbol), symbol]));
  if (lines.flat().some((token) => isLocal(token) && !locals.has(names.of(token.symbol)))) return undefined;
  return lines
    .flat()
    .map((token) => (isLocal(token) ? { ...token, symbol: locals.get(names.of(token.symbol)) } : token));
}

/**
 * Makes the changes from `base` to `changed` wherever their lines now are among `homes`, and gives the homes that
 * changed. Gives nothing unless the lines of each change stand just once, both before and now.
 */
export function carryChanges<Home>(
  base: readonly Token[],
  changed: readonly Token[],
  homes: ReadonlyMap<Home, readonly Token[]>,
  baseKeys: readonly string[],
  names: Names,
): Map<Home, Token[]> | undefined {
  const carried = new Map<Home, Token[]>();
  for (const { from, to } of changesOf(linesOf(base), linesOf(changed), names)) {
    const wanted = keysOf(from, names);
    if (placesOf(wanted, baseKeys).length !== 1) return undefined;
    const found = [...homes].flatMap(([home, tokens]) => {
      const lines = linesOf(carried.get(home) ?? tokens);
      return placesOf(wanted, keysOf(lines, names)).map((start) => ({ home, lines, start }));
    });
    if (found.length !== 1) return undefined;
    const [{ home, lines, start }] = found;
    const inserted = withLocalsOf(lines.flat(), to, names);
    if (!inserted) return undefined;
    carried.set(home, [
      ...lines.slice(0, start).flat(),
      ...inserted,
      ...lines.slice(start + from.length).flat(),
    ]);
  }
  return carried;
}

export const lineKeys = (tokens: readonly Token[], names: Names): string[] => keysOf(linesOf(tokens), names);
