import type { Difference } from "../../../runtime-lib/hosts/replay/index.js";

export interface VerifyJob {
  /** The URL of the port, bundled with its own runtime. */
  readonly bundle: string;
  /** The data files on disk, by their names on the program's drive. */
  readonly files: Readonly<Record<string, string>>;
  /** The name of its BASIC file, if that is known. */
  readonly program: string | undefined;
  readonly replay: string;
  readonly update: boolean;
  /** Shared: the time on the machine's clock, and the turns that the thread's event loop has had. */
  readonly clock: Float64Array;
}

export type Verdict =
  | { readonly kind: "same" }
  | { readonly kind: "differs"; readonly account: string; readonly pictures?: Difference["pictures"] }
  | { readonly kind: "updated"; readonly replay: string }
  | { readonly kind: "refused"; readonly reason: string };
