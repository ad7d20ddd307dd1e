import type { Position } from "../../compiler/inspect/inspection.js";
import type { OutputFile } from "../../compiler/transpile-types.js";

/** What lines of the other language a line corresponds to. */
export class Counterparts {
  readonly #byFile = new Map<string, Position[][]>();

  add({ file, line }: Position, other: Position): void {
    if (!this.#byFile.has(file)) this.#byFile.set(file, []);
    const others = (this.#byFile.get(file)![line] ??= []);
    if (others.at(-1)?.line !== other.line) others.push(other);
  }

  of({ file, line }: Position): readonly Position[] {
    return this.#byFile.get(file)?.[line] ?? [];
  }

  /** For a comment, an END IF and the like: what the next statement has, or at the end the last one. */
  near({ file, line }: Position): readonly Position[] {
    const lines = this.#byFile.get(file) ?? [];
    return (lines.slice(line).find(Boolean) ?? lines.at(-1) ?? []).slice(0, 1);
  }
}

const indentOf = (text: string): number => text.search(/\S/);

/** How many lines a statement, or the head of a construct, takes up. `starts` are the lines where others begin. */
function lengthAt(lines: readonly string[], first: number, starts: ReadonlySet<number>): number {
  const indent = indentOf(lines[first - 1]);
  const opensBody = (text: string): boolean =>
    /(\)|\belse|\bdo|\): .*) \{( \/\/.*)?$|^\s*(case .*|default):$/.test(text);
  let last = first;
  for (; last < lines.length && !starts.has(last + 1) && !opensBody(lines[last - 1]); last++) {
    const next = lines[last];
    const isClosing = last > first && indentOf(next) === indent && /^\s*[)\]}]/.test(next);
    if (indentOf(next) <= indent && !isClosing) break;
  }
  return last - first + 1;
}

export function linkLines(files: readonly OutputFile[]): {
  ofBasic: Counterparts;
  ofTypescript: Counterparts;
} {
  const [ofBasic, ofTypescript] = [new Counterparts(), new Counterparts()];
  for (const { name, text, mappings } of files) {
    const lines = text.split("\n");
    const starts = new Set(mappings.map(({ line }) => line));
    for (const { line: first, sourceFile, sourceLine } of mappings) {
      const basic = { file: sourceFile, line: sourceLine };
      for (let line = first, end = first + lengthAt(lines, first, starts); line < end; line++) {
        ofBasic.add(basic, { file: name, line });
        ofTypescript.add({ file: name, line }, basic);
      }
    }
  }
  return { ofBasic, ofTypescript };
}
