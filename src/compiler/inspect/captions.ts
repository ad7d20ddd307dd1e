// What the boxes of the graphs say, on the page and in DOT.
import type { FlowBlock, FunctionFacts, Inspection } from "./inspection.js";

const MOST_LINES = 3;
const MOST_CHARACTERS = 46;

/** The lines of each BASIC file. */
export type Listings = ReadonlyMap<string, readonly string[]>;

export const listingsOf = ({ basic }: Inspection): Listings =>
  new Map(basic.map(({ name, text }) => [name, text.split("\n")]));

function shortened(line: string): string {
  const text = line.trim().replace(/[\s\p{Cc}]+/gu, " ");
  return text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS - 1)}…` : text;
}

/** The start of a block and its last line, which says where it goes, each after its line number. */
export function blockCaption({ file, line, column, lastLine }: FlowBlock, listings: Listings): string[] {
  const lines = (listings.get(file)?.slice(line - 1, lastLine) ?? [])
    .map((text, index) => ({
      number: line + index,
      text: shortened(index === 0 ? text.slice(column - 1) : text),
    }))
    .filter(({ text }) => !/^(\d+ )?('|REM\b|$)/i.test(text))
    .map(({ number, text }) => `${String(number).padStart(4)}  ${text}`);
  if (lines.length === 0) return ["no statement"];
  return lines.length > MOST_LINES ? [lines[0], "      …", lines.at(-1)!] : lines;
}

export function functionCaption({ name, role, isAsync }: FunctionFacts): string[] {
  return [name, isAsync ? `${role}, async` : role];
}
