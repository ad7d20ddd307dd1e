import type { Span } from "../diagnostic.js";

/** A statement that reads a file, lists files, changes folder or starts a program. */
export interface NameUse {
  /** Its keyword. */
  readonly statement: string;
  readonly span: Span;
  /** `address`: the string is handed to machine code or DOS, and need not be a name at all. */
  readonly role: "file" | "folder" | "program" | "address";
  /** The names that it may be given, in upper case, with a hole (see patterns.ts) for each part that varies. */
  readonly patterns: readonly string[];
}

/** What a program's text tells of the names of its files. */
export interface FileNames {
  readonly uses: readonly NameUse[];
  /** The strings that the holes for its own text stand for. */
  readonly strings: readonly string[];
  /** The patterns of each string in blank COMMON, which CHAIN passes on. */
  readonly passed: readonly (readonly string[])[];
}
