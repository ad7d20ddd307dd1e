import type { Span } from "../diagnostic.js";
import type { Statement } from "./statements.js";
import type { Constant, DataGroup, Variable } from "./symbols.js";
import type { Table } from "./tables.js";
import type { Comments, RecordType } from "./types.js";

export interface Routine {
  readonly kind: "main" | "sub" | "function" | "def";
  /** As the author spelled it, without a type suffix. */
  readonly name: string;
  readonly parameters: readonly Variable[];
  readonly result?: Variable;
  /** Its local and static variables, in order of first mention. Those of `main` are the module's. */
  readonly variables: readonly Variable[];
  readonly constants: readonly Constant[];
  readonly body: readonly Statement[];
  readonly span: Span;
  /** Leading ones are the comment block that stands just above it. */
  readonly comments?: Comments;
}

/** One .BAS file with what it includes. */
export interface Module {
  readonly file: string;
  /** The comment block that opens the file. */
  readonly header: readonly string[];
  /** Modules that declare the same TYPE share one RecordType, which the first of them lists. */
  readonly recordTypes: readonly RecordType[];
  /** Module-level code, with the module's variables and constants. It starts by itself only in the first module. */
  readonly main: Routine;
  readonly procedures: readonly Routine[];
  readonly data: readonly DataGroup[];
  /** What a rewrite has taken out of the DATA. */
  readonly tables?: readonly Table[];
  /** The variables of blank COMMON in order, which CHAIN passes on. */
  readonly common: readonly Variable[];
}

/** A program with every name resolved and every expression typed. */
export interface Program {
  readonly modules: readonly Module[];
  /** Procedures that are declared and called, but have no source. Their bodies are empty. */
  readonly missing: readonly Routine[];
}
