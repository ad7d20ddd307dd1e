// What passes between `run --headless` and the thread that runs its program.
import type { Diagnostic } from "../../../compiler/diagnostic.js";
import type { TranspileOptions } from "../../../compiler/transpile-types.js";
import type { Settings } from "../../../workspace/settings.js";
import type { SavePlace } from "../drive/save-place.js";
import type { Picture } from "./screenshot.js";

export interface RunRequest {
  readonly file: string;
  readonly settings: Settings;
  readonly savePlace: SavePlace;
  readonly prove?: TranspileOptions["prove"];
  readonly keys?: string;
  readonly seconds?: number;
  readonly typesInput: boolean;
  readonly printsToTerminal: boolean;
  readonly wantsScreen: boolean;
}

export interface RunReport {
  /** Errors that stopped the program, and then warnings. */
  readonly diagnostics: readonly Diagnostic[];
  readonly texts: ReadonlyMap<string, string>;
  /** Lines for standard error, on what became of the program's files. */
  readonly notes: readonly string[];
  readonly screen?: Picture;
}

export interface ThreadData {
  readonly request: RunRequest;
  /** Shared memory, which reaches a thread that never looks at its messages. */
  readonly flags: Int32Array;
}

/** Places in `flags`. */
export const Flag = { Interrupted: 0, Printing: 1 } as const;

/** The event of `process` by which a thread that may be stuck is asked to look at its limits. */
export const NUDGE = "qb2ts:nudge";

export type ThreadMessage =
  | { readonly kind: "print"; readonly text: string }
  | { readonly kind: "open-input" }
  | { readonly kind: "report"; readonly report: RunReport };
