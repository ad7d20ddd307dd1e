import type { Diagnostic } from "../../../compiler/diagnostic.js";
import type { Reach } from "../../../compiler/transpile-types.js";
import type { Starts } from "../../../workspace/chains.js";
import type { Status } from "../../../workspace/report.js";
import type { Settings } from "../../../workspace/settings.js";
import type { Content } from "../../shared/fingerprint.js";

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
export interface Summary extends Starts {
  readonly status: Status;
  readonly diagnostics: readonly Diagnostic[];
  readonly reach: Reach;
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
