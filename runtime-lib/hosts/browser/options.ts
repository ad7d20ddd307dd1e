import type { Speed } from "../../core/clock.js";
import type { Program } from "../../core/host.js";
import type { Outcome } from "../../basic/statements/programs.js";
import type { SourceMap } from "./source-map.js";

export type { Player, PlayerState } from "./view/player-types.js";

export interface MountOptions {
  /** Keeps the program's saved files apart from those of others on the same site. Without it, none are kept. */
  readonly name?: string;
  /** The name that it had before. What was saved under that is copied, the first time that it is played. */
  readonly formerName?: string;
  /** The PC whose pace to keep. The default is "auto". */
  readonly speed?: Speed;
  /** The files on the program's drive, by paths with "/": each a URL or the bytes. All load before it starts. */
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
  /** The programs that CHAIN and RUN can start, by the paths of their BASIC files. */
  readonly programs?: Readonly<Record<string, () => Program | Promise<Program>>>;
  /** COMMAND$. */
  readonly commandLine?: string;
  /** Whether there is a row of buttons below the screen. The default is true. */
  readonly controls?: boolean;
  /** Whether it takes the keyboard at once. The default is true only when it is mounted in `document.body`. */
  readonly focus?: boolean;
  readonly muted?: boolean;
  /** Whether it was converted with `--compiled`, which the message of an Overflow suggests otherwise. */
  readonly compiled?: boolean;
  /** Source maps by the names of their scripts, to find the BASIC line of an error. Others are fetched. */
  readonly sourceMaps?: Readonly<Record<string, SourceMap>>;
  /** Called whenever a run has ended, been stopped or failed. */
  readonly onEnd?: (outcome: Outcome) => void;
}
