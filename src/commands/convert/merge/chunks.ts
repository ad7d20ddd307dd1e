import { ts } from "ts-morph";

/** A statement with the comments above it and beside it, or the comments at a module's start or end. */
export interface Chunk {
  readonly part: ts.Statement | "header" | "footer";
  readonly start: number;
  readonly end: number;
}

/** Divides all of a module's text. There is always a header and a footer, if only empty ones. */
export function chunksOf({ statements, text }: ts.SourceFile): Chunk[] {
  const code = statements.filter((statement) => !ts.isEmptyStatement(statement));
  const above = (ts.getLeadingCommentRanges(text, 0) ?? []).filter(
    ({ end }) => code.length === 0 || ts.isImportDeclaration(code[0]) || /^ *\n *\n/.test(text.slice(end)),
  );
  const chunks: Chunk[] = [{ part: "header", start: 0, end: above.at(-1)?.end ?? 0 }];
  for (const part of code) {
    const end = ts.getTrailingCommentRanges(text, part.end)?.at(-1)?.end ?? part.end;
    chunks.push({ part, start: chunks.at(-1)!.end, end });
  }
  return [...chunks, { part: "footer", start: chunks.at(-1)!.end, end: text.length }];
}

export const parse = (text: string): ts.SourceFile =>
  ts.createSourceFile("module.ts", text, ts.ScriptTarget.Latest, true);

/** The comments in a stretch of text that has no code. */
export const commentsIn = (trivia: string): RegExpExecArray[] => [
  ...trivia.matchAll(/\/\/.*|\/\*[^]*?\*\//g),
];

/** Adds or removes the `export` of a declaration's text. */
export function withExport(text: string, isExported: boolean): string {
  const start = ts.getLeadingCommentRanges(text, 0)?.at(-1)?.end ?? 0;
  const code = text.slice(start).replace(/^(\s*)(export\s+)?/, isExported ? "$1export " : "$1");
  return text.slice(0, start) + code;
}
