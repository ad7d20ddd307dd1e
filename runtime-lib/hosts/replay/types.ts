import type { Speed } from "../../core/clock.js";
import type { Host } from "../../core/host.js";
import type { FileSource } from "../../core/storage.js";
import type { JoystickState } from "../../pc/devices/joystick.js";
import type { InputFeed } from "./inputs.js";

/** Keys go by their `KeyboardEvent.code`. `type` is for a character that has no key. */
export type Action =
  | { readonly down: string; readonly text?: string }
  | { readonly up: string }
  | { readonly type: string }
  | { readonly locks: readonly [changed: number, flags: number] }
  | { readonly mouse: readonly [x: number, y: number, buttons: number] }
  | { readonly joystick: 0 | 1; readonly state?: JoystickState };

/** Times are whole milliseconds on the steady clock. */
export type ReplayInput = { readonly at: number } & Action;

/** All that decides a run, besides the program and its data files. */
export interface Script {
  /** The name of the BASIC file. */
  readonly program: string;
  readonly duration: number;
  /** In the order of their times. */
  readonly inputs: readonly ReplayInput[];
  readonly startDate?: number;
  readonly speed?: Speed;
  readonly commandLine?: string;
  /** By paths with "/". A folder's ends in one. */
  readonly saves?: Readonly<Record<string, Uint8Array>>;
}

/** What has changed since the checkpoint before. docs/replays.md describes each field. */
export interface Checkpoint {
  readonly at: number;
  readonly printed?: string;
  readonly screen?: string;
  readonly rows?: Readonly<Record<string, string>>;
  readonly picture?: string;
  readonly sound?: string;
  readonly files?: Readonly<Record<string, string>>;
  readonly end?: string;
}

export interface Replay extends Script {
  readonly checkpoints: readonly Checkpoint[];
}

export interface Surroundings extends Pick<
  Host,
  "loadProgram" | "watchdog" | "offerKey" | "print" | "brake" | "speaker" | "soundCard"
> {
  /** The program's data files. */
  readonly originals?: FileSource;
  /** Takes more inputs during the run. */
  readonly feed?: InputFeed;
}
