import type { Span } from "../diagnostic.js";
import type { ProgramSources, SourceFile } from "./source-file.js";

/** The text of a program's lines, by which a key points at one. */
export class SourceLines {
  /** To bind the program from, so that its includes are seen here too. */
  readonly sources: ProgramSources;
  private readonly files: Map<string, SourceFile>;
  private readonly lines = new Map<string, string[]>();

  constructor(sources: ProgramSources) {
    this.files = new Map(sources.modules.map((file) => [file.name, file]));
    this.sources = {
      ...sources,
      include: (path) => {
        const file = sources.include(path);
        if (file) this.files.set(file.name, file);
        return file;
      },
    };
  }

  readonly at = ({ file, line }: Span): string => {
    const all = this.lines.getOrInsertComputed(file, () => this.files.get(file)?.text.split("\n") ?? []);
    return all[line - 1] ?? "";
  };
}
