import type { Diagnostic } from "./diagnostic.js";
import type { FileNames } from "./file-names/file-names-types.js";
import type { Statement } from "./ts-tree/nodes.js";

export interface SplitOptions {
  /** A file of up to this many lines stays whole. The default is 150. */
  readonly mostLines?: number;
}

export interface TranspileOptions {
  /** Follow the compiler's rules, where integers wrap, in place of the interpreter's. */
  readonly compiled?: boolean;
  /** Leave out the checks for Overflow, Subscript out of range and Division by zero, and the rounding of whole SINGLEs. */
  readonly unchecked?: boolean;
  /** As `unchecked`, and leave out the rounding of fractions too. */
  readonly loose?: boolean;
  /** Another program CHAINs to this one, so it takes over that program's COMMON. */
  readonly chained?: boolean;
  /** The DOS or Windows code page that the source was read in. The default is 437. */
  readonly codePage?: string;
  /** Where the generated code imports the runtime from. The default is "qb2ts/runtime". */
  readonly runtimeImport?: string;
  /** The main file's name without its extension. The default follows the BASIC file's. */
  readonly outputName?: string;
  /** TypeScript names for BASIC ones, such as `{ "a1%": "playerHealth", "4000": "drawMap" }`. */
  readonly names?: Readonly<Record<string, string>>;
  /** For `split`: the module that a function goes to, such as `{ "drawMap": "graphics" }`. */
  readonly modules?: Readonly<Record<string, string>>;
  /** Also warn of what are usually the original's bugs, such as a variable that is never assigned. */
  readonly suspects?: boolean;
  /**
   * `javascript` is the same code with its types left out. `script` is that, as the body of a function which gets
   * its imports from a parameter `require(specifier)` and puts what it exports on a parameter `exports`.
   */
  readonly language?: "typescript" | "javascript" | "script";
  /** Divide each large file into modules. */
  readonly split?: boolean | SplitOptions;
  /** Record which BASIC each line of output came from. */
  readonly mappings?: boolean;
  /** `dispatcher` turns all jumps into a loop around a `switch`: the reference that other forms are tested against. */
  readonly controlFlow?: "structured" | "dispatcher";
  /** `nothing` keeps every check and applies no rewrite: the reference that the analyses are tested against. */
  readonly prove?: "everything" | "nothing";
  /** `keep` leaves dead stores and unused code in, so that a test can show one statement alone. */
  readonly unused?: "remove" | "keep";
  /** May change the finished tree of each file, as the probes that count coverage do. */
  readonly beforePrinting?: (module: Statement[]) => void;
}

/** Ties a statement of the output to its BASIC. Lines and columns count from 1. */
export interface Mapping {
  readonly line: number;
  readonly column: number;
  readonly sourceFile: string;
  readonly sourceLine: number;
  readonly sourceColumn: number;
}

export interface OutputFile {
  /** With its extension. All of a program's files lie in one folder and import each other as "./name.js". */
  readonly name: string;
  readonly text: string;
  /** In output order; empty unless they were asked for. */
  readonly mappings: readonly Mapping[];
}

/** What a program reaches for outside itself. */
export interface Reach {
  /** Constant names given to CHAIN and RUN. */
  readonly programs: readonly string[];
  /** Constant names given to statements that read files. */
  readonly files: readonly string[];
  /** Those of them that it cannot do without, and does not make itself. */
  readonly neededFiles: readonly string[];
  /** Whether it also names a file or program by a computed string, or lists a folder. */
  readonly computedNames: boolean;
  /** Whether one of those computed names is given to CHAIN or RUN. */
  readonly computedPrograms?: boolean;
  /** All that its text tells of the names, computed ones included. Absent if it names none. */
  readonly fileNames?: FileNames;
  /** What it uses, for people: "SCREEN 13", "sound", "machine code". */
  readonly features: readonly string[];
}

export interface TranspileResult {
  /** `partial`: something that it uses is missing or unsupported. `failed`: there are no files. */
  readonly status: "converted" | "partial" | "failed";
  /** The main module first. It exports `main()`, and `reset()` if it keeps state between runs. */
  readonly files: readonly OutputFile[];
  readonly diagnostics: readonly Diagnostic[];
  readonly reach: Reach;
}
