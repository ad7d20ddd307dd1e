import type { Span } from "../../../compiler/diagnostic.js";

type IsReached = (statement: number) => boolean;

/** For each file, the lines with a statement that was not reached. A range has no line that was reached whole. */
export function unreachedLines(statements: readonly Span[], isReached: IsReached): Map<string, string[]> {
  const ranges = new Map<string, string[]>();
  for (const [file, own] of Map.groupBy(statements.entries(), ([, span]) => span.file)) {
    const missed = new Set(own.filter(([number]) => !isReached(number)).map(([, { line }]) => line));
    const lines = [...new Set(own.map(([, { line }]) => line))].sort((a, b) => a - b);
    let first: number | undefined;
    for (const [index, line] of lines.entries()) {
      if (!missed.has(line)) continue;
      first ??= line;
      if (missed.has(lines[index + 1])) continue;
      ranges.getOrInsert(file, []).push(first === line ? `${line}` : `${first}-${line}`);
      first = undefined;
    }
  }
  return ranges;
}

/** Rounded down, so that 100 means all. */
export function percentReached(statements: readonly Span[], reached: number): number {
  return statements.length === 0 ? 100 : Math.floor((100 * reached) / statements.length);
}
