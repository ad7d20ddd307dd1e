import type { Diagnostic } from "../../compiler/diagnostic.js";
import type { Reach } from "../../compiler/transpile-types.js";
import type { Settings } from "../../workspace/settings-types.js";
import type { Content } from "../whole-file.js";

export interface ConvertOptions extends Settings {
  readonly out: string;
  readonly config?: string;
  readonly force?: boolean;
  readonly screenshots?: boolean;
  readonly check?: boolean;
}

export type Status = "converted" | "partial" | "failed" | "skipped";

/** A file that may be a program. */
export interface Input {
  /** Where to read it, as an absolute path. What comes from a zip archive lies in a temporary folder. */
  readonly file: string;
  /** Its path as given, or as found below a given folder or archive. */
  readonly source: string;
  /** Whether the command line names this very file. */
  readonly named: boolean;
}

/** All that it takes to translate one program, on any thread. */
export interface Job {
  readonly file: string;
  readonly name: string;
  readonly chained: boolean;
  readonly settings: Settings;
  /** The project's own Prettier configuration, if it has one. */
  readonly prettierConfig?: string;
}

/** What is remembered of a translation, so that the next run can skip it. */
export interface Summary {
  readonly status: Status;
  readonly diagnostics: readonly Diagnostic[];
  readonly reach: Reach;
  /** The programs that it starts, relative to its folder. */
  readonly starts: readonly string[];
  /** Programs beside it that its text mentions, when it starts one by a computed name. */
  readonly mayStart: readonly string[];
  readonly speed?: Settings["speed"];
  readonly compiled?: boolean;
  /** The files that were read, relative to its folder: its own, its modules and its includes. */
  readonly inputs: readonly string[];
  /** Whether it looked for a file in the folders below its own. */
  readonly searched?: boolean;
  /** Covers those files, their neighbours' names, the settings and the converter. */
  readonly fingerprint: string;
}

export interface Translation {
  readonly summary: Summary;
  /** By name within the program's folder, its own TypeScript first. */
  readonly files: ReadonlyMap<string, Content>;
}

/** One program of a project, as the manifest stores it. */
export interface ProgramRecord extends Summary {
  readonly source: string;
  /** The fingerprint of its source's absolute path. 0.1.0 wrote none. */
  readonly place?: string;
  /** Its folder below `programs`. */
  readonly name: string;
  readonly chained: boolean;
  /** Its files in that folder, without its page and picture. */
  readonly outputs: readonly string[];
}

export interface Program extends Input, ProgramRecord {
  /** Whether this run found it already translated. */
  readonly unchanged: boolean;
}

/** An entry of report.json. Paths other than `source` and `partOf` are relative to the project. */
export interface ReportEntry {
  readonly source: string;
  readonly status: Status;
  readonly files: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
  readonly features?: readonly string[];
  /** The main program that includes, links or starts this one. */
  readonly partOf?: string;
  readonly page?: string;
  /** The data files that are published with its page. */
  readonly assets?: readonly string[];
  readonly screenshot?: string;
}
