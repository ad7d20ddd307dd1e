// Code is moved as whole lines, which carry their mappings with them.
import type { Mapping, OutputFile } from "../../compiler/transpile-types.js";

export interface Line {
  readonly text: string;
  /** Their `line` is set anew when lines become a file. */
  readonly mappings: readonly Mapping[];
}

/** Text to add before the character at `offset` of a line. */
export interface Insertion {
  readonly offset: number;
  readonly text: string;
}

export const plain = (text: string): Line => ({ text, mappings: [] });
export const BLANK = plain("");

export function linesOf({ text, mappings }: OutputFile): Line[] {
  const lines = text.split("\n").map((line) => ({ text: line, mappings: [] as Mapping[] }));
  for (const mapping of mappings) lines[mapping.line - 1].mappings.push(mapping);
  return lines;
}

export function fileOf(name: string, lines: readonly Line[]): OutputFile {
  return {
    name,
    text: lines.map(({ text }) => `${text}\n`).join(""),
    mappings: lines.flatMap(({ mappings }, index) =>
      mappings.map((mapping) => ({ ...mapping, line: index + 1 })),
    ),
  };
}

/** The insertions are in order. A mapping just where text is added points at that text. */
export function insert(line: Line, insertions: readonly Insertion[]): Line {
  let text = "";
  let copied = 0;
  for (const insertion of insertions) {
    text += line.text.slice(copied, insertion.offset) + insertion.text;
    copied = insertion.offset;
  }
  const shift = (column: number): number =>
    insertions.reduce((sum, added) => (added.offset < column - 1 ? sum + added.text.length : sum), column);
  return {
    text: text + line.text.slice(copied),
    mappings: line.mappings.map((mapping) => ({ ...mapping, column: shift(mapping.column) })),
  };
}

export function trimmed(lines: readonly Line[]): Line[] {
  const hasText = ({ text }: Line): boolean => text !== "";
  return lines.slice(Math.max(0, lines.findIndex(hasText)), lines.findLastIndex(hasText) + 1);
}

/** The sections that are not empty, with a blank line between them. */
export function spaced(sections: readonly (readonly Line[])[]): Line[] {
  return sections
    .filter(({ length }) => length > 0)
    .flatMap((section, index) => (index === 0 ? section : [BLANK, ...section]));
}
