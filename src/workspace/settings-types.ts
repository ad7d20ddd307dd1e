import type { Speed } from "../../runtime-lib/core/clock.js";

/** What a settings file may hold. The flags of the same names override it. */
export interface Settings {
  readonly compiled?: boolean;
  readonly loose?: boolean;
  readonly split?: boolean;
  readonly speed?: Speed;
  readonly codepage?: string;
  /** Globs for further data files, from the program's folder; or false for no data files at all. */
  readonly assets?: readonly string[] | false;
  readonly names?: Readonly<Record<string, string>>;
}
