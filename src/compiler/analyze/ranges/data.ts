import { parseDataNumber } from "../../../../runtime-lib/basic/values/number-parsing.js";
import type { Program } from "../../model/program.js";
import type { DataItem } from "../../model/symbols.js";
import { ANY_NUMBER, exactly, type Range, union } from "../range.js";

/** What READ takes an item for. NaN stands for a number that is out of range or malformed, and so an error. */
export function numberIn({ text, quoted }: DataItem): number | undefined {
  try {
    return quoted ? undefined : parseDataNumber(text);
  } catch {
    return NaN;
  }
}

/** The range of all the numbers in a program's DATA. */
export function rangeOfData({ modules }: Program): Range {
  let all: Range | undefined;
  for (const { items } of modules.flatMap(({ data }) => data.flatMap(({ rows }) => rows))) {
    for (const item of items) {
      const value = numberIn(item) ?? NaN;
      if (!Number.isNaN(value)) all = all ? union(all, exactly(value)) : exactly(value);
    }
  }
  return all ?? ANY_NUMBER;
}
