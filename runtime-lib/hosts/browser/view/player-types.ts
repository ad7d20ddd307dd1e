import type { Speed } from "../../../core/clock.js";
import type { Outcome } from "../../../basic/statements/programs.js";

export type PlayerState = "loading" | "running" | "paused" | Outcome["status"];

/** A program on a page. */
export interface Player {
  readonly state: PlayerState;
  speed: Speed;
  muted: boolean;
  pause(): void;
  resume(): void;
  /** Starts the program afresh, as from power-on. Its saved files stay. */
  restart(): void;
  /** Ends the program and leaves its last screen. No timer, audio or listener outside the player remains. */
  stop(): Promise<void>;
  /** Stops the program and takes the player off the page. */
  unmount(): Promise<void>;
  /** Gives it the keyboard. */
  focus(): void;
  /** The screen as a PNG, at the mode's own size. */
  screenshot(): Promise<Blob>;
}
