import type { Diagnostic } from "../diagnostic.js";

export type SourceFormat = "text" | "qb45-binary" | "gw-tokenised" | "gw-protected";

/** A decoded BASIC file. */
export interface SourceFile {
  /** With forward slashes, relative to the main program's folder. */
  readonly name: string;
  /**
   * Lines end in "\n". Bytes 128 to 255 are their code-page glyphs and bytes below 128 are themselves.
   * There is no byte-order mark, ^Z tail or NUL padding.
   */
  readonly text: string;
  readonly format: SourceFormat;
  /** What shows that the file was saved or read in the wrong encoding. */
  readonly warning?: Diagnostic;
  /** The copies of its `$INCLUDE` files that a fast-load file holds, named as the program names them. */
  readonly storedIncludes?: readonly SourceFile[];
}

/** Everything that the parser may read for one program. */
export interface ProgramSources {
  /** The main module first, then the others of its .MAK project. */
  readonly modules: readonly SourceFile[];
  /** The modules that the project lists, but that are not there. */
  readonly missingModules?: readonly string[];
  /** Finds a file that `$INCLUDE` names, by its DOS path. QB.BI is built in. */
  readonly include: (path: string) => SourceFile | undefined;
}

/** The files beside a program. The converter reads through this and never through a file system. */
export interface Folder {
  /** Paths of the files, with forward slashes, relative to the program's folder. */
  list(): readonly string[];
  /** Those that are in no subfolder, where that is quicker to tell. Most programs need no more. */
  listTop?(): readonly string[];
  read(path: string): Uint8Array;
}
