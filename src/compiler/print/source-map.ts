import {
  addMapping,
  type EncodedSourceMap,
  GenMapping,
  setSourceContent,
  toEncodedMap,
} from "@jridgewell/gen-mapping";
import type { SourceFile } from "../source/source-file.js";
import type { OutputFile } from "../transpile-types.js";

/** A version 3 source map for a generated file, which embeds the text of each BASIC file that it refers to. */
export function sourceMap(
  output: Pick<OutputFile, "name" | "mappings">,
  sources: readonly Pick<SourceFile, "name" | "text">[],
): EncodedSourceMap {
  const map = new GenMapping({ file: output.name });
  for (const { line, column, sourceFile, sourceLine, sourceColumn } of output.mappings) {
    // A source map counts columns from 0.
    addMapping(map, {
      generated: { line, column: column - 1 },
      source: sourceFile,
      original: { line: sourceLine, column: sourceColumn - 1 },
    });
  }
  const used = new Set(output.mappings.map(({ sourceFile }) => sourceFile));
  for (const { name, text } of sources) if (used.has(name)) setSourceContent(map, name, text);
  return toEncodedMap(map);
}
