import type { Builtin } from "./builtin.js";

type Table = Readonly<Record<string, Builtin>>;

/** The words and rows of a BASIC, or what a library or a later BASIC adds to them. */
export interface Vocabulary {
  /** Reserved words that are no built-in's. */
  readonly grammarWords?: readonly string[];
  /** A row whose key is `CALL NAME` is a library's SUB. It reserves no word, and a program's own SUB hides it. */
  readonly statements?: Table;
  readonly functions?: Table;
}

/** What the parser and the binder know of one BASIC with its libraries. */
export interface Dialect {
  /** Words that cannot be names: the grammar's own, and the first word of each built-in's key. */
  readonly keywords: ReadonlySet<string>;
  readonly statements: ReadonlyMap<string, Builtin>;
  readonly functions: ReadonlyMap<string, Builtin>;
}

/** A later row replaces an earlier one with the same key. */
export function dialectOf(...vocabularies: readonly Vocabulary[]): Dialect {
  const statements = new Map(vocabularies.flatMap(({ statements = {} }) => Object.entries(statements)));
  const functions = new Map(vocabularies.flatMap(({ functions = {} }) => Object.entries(functions)));
  const keywords = new Set([
    ...vocabularies.flatMap(({ grammarWords = [] }) => grammarWords),
    ...[...functions.keys(), ...statements.keys()].map((key) => key.split(/[ /]/, 1)[0]),
  ]);
  return { keywords, statements, functions };
}
