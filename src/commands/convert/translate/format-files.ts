import { format, type Options } from "prettier";
import type { Mapping, OutputFile } from "../../../compiler/transpile-types.js";

interface Word {
  readonly line: number;
  readonly column: number;
}

function wordsOf(text: string): Word[] {
  return text
    .split("\n")
    .flatMap((line, index) =>
      [...line.matchAll(/\w+/g)].map((word) => ({ line: index + 1, column: word.index + 1 })),
    );
}

/** Formatting changes only spaces and punctuation, so the nth word before is the nth word after. */
function moveMappings(file: OutputFile, formatted: string): Mapping[] {
  const [before, after] = [wordsOf(file.text), wordsOf(formatted)];
  let index = 0;
  return file.mappings.map((mapping) => {
    const isEarlier = ({ line, column }: Word): boolean =>
      (line - mapping.line || column - mapping.column) < 0;
    while (index < before.length - 1 && isEarlier(before[index])) index++;
    return { ...mapping, ...after[index] };
  });
}

/** Lays the files out as a project's own Prettier configuration asks. */
export function formatFiles(files: readonly OutputFile[], options: Options): Promise<OutputFile[]> {
  return Promise.all(
    files.map(async (file) => {
      const text = await format(file.text, { ...options, parser: "typescript" });
      return { name: file.name, text, mappings: moveMappings(file, text) };
    }),
  );
}
