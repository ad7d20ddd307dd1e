// Finds the BASIC line of an error in the source maps (ECMA-426) of the scripts on its stack.
import { framesOf } from "../failure.js";

export interface SourceMap {
  readonly sources: readonly (string | null)[];
  readonly sourcesContent?: readonly (string | null)[];
  readonly mappings: string;
}

export interface BasicLine {
  readonly file: string;
  /** Counted from 1. */
  readonly line: number;
  readonly text: string | undefined;
}

const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

export function isBasicSource(source: string): boolean {
  return !/\.[cm]?[jt]sx?$/.test(source);
}

function fieldsOf(segment: string): number[] {
  const fields: number[] = [];
  let [value, shift] = [0, 0];
  for (const character of segment) {
    const digit = BASE64.indexOf(character);
    value |= (digit & 31) << shift;
    shift += 5;
    if (digit & 32) continue;
    fields.push(value & 1 ? -(value >>> 1) : value >>> 1);
    value = shift = 0;
  }
  return fields;
}

/** The BASIC that a place in a script came from, if any. Its line and column count from 0. */
function basicLineAt(map: SourceMap, line: number, column: number): BasicLine | undefined {
  let [source, sourceLine] = [0, 0];
  let found: [source: number, line: number] | undefined;
  for (const [index, segments] of map.mappings.split(";", line + 1).entries()) {
    let start = 0;
    for (const fields of segments.split(",").map(fieldsOf)) {
      if (fields.length === 0) continue;
      start += fields[0];
      if (index === line && start > column) break;
      source += fields[1] ?? 0;
      sourceLine += fields[2] ?? 0;
      found = fields.length > 1 ? [source, sourceLine] : undefined;
    }
  }
  const file = found && map.sources[found[0]]?.split("/").at(-1);
  if (!found || !file || !isBasicSource(file)) return undefined;
  return { file, line: found[1] + 1, text: map.sourcesContent?.[found[0]]?.split("\n")[found[1]]?.trim() };
}

/** Asks only the page's own site. */
async function fetchText(address: URL): Promise<string> {
  return (await fetch(address, { mode: "same-origin" })).text();
}

async function fetchMap(script: string): Promise<SourceMap | undefined> {
  try {
    const link = /\/\/# sourceMappingURL=(\S+)\s*$/.exec(await fetchText(new URL(script)));
    const map = link
      ? (JSON.parse(await fetchText(new URL(link[1], script))) as SourceMap | null)
      : undefined;
    return typeof map?.mappings === "string" ? map : undefined;
  } catch {
    // A site need not publish its maps: then the error is shown without its line.
    return undefined;
  }
}

/** The innermost BASIC line on an error's stack. */
export async function basicLineOf(
  error: Error,
  given: Readonly<Record<string, SourceMap>> = {},
): Promise<BasicLine | undefined> {
  const maps = new Map<string, SourceMap | undefined>(Object.entries(given));
  for (const { script, line, column } of framesOf(error)) {
    if (!maps.has(script)) maps.set(script, await fetchMap(script));
    const map = maps.get(script);
    const found = map && basicLineAt(map, line - 1, column - 1);
    if (found) return found;
  }
  return undefined;
}
