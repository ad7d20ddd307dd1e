import type { RealTime } from "../../core/host.js";

/** A longer delay would overflow a timer, which then fires at once. */
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;
/** The browser may keep the program waiting this much too long. The rest of a stall is left off its clock. */
const LATEST_WAKE_MS = 15;

/** The wall clock of one run. It can be paused, and it wakes the program for input. */
export class RealClock implements Pick<RealTime, "now" | "sleepUntil"> {
  private origin = performance.now();
  private pausedAt: number | undefined;
  private timeout: ReturnType<typeof setTimeout> | undefined;
  private sleeper: { readonly due: number; readonly resolve: () => void } | undefined;
  /** A message gives the event loop a turn without the 4 ms that nested timers take at least. */
  private readonly turns = new MessageChannel();

  constructor() {
    this.turns.port1.onmessage = () => this.wake();
  }

  get isPaused(): boolean {
    return this.pausedAt !== undefined;
  }

  now(): number {
    return (this.pausedAt ?? performance.now()) - this.origin;
  }

  sleepUntil(time: number): Promise<void> {
    const due = Math.max(time, this.now());
    const delay = due - this.now();
    if (delay < 1) this.turns.port2.postMessage(0);
    else this.timeout = setTimeout(() => this.wake(), Math.min(Math.ceil(delay), LONGEST_TIMEOUT_MS));
    return new Promise((resolve) => (this.sleeper = { due, resolve }));
  }

  /** Ends the program's sleep early. */
  wake(): void {
    if (this.isPaused || !this.sleeper) return;
    clearTimeout(this.timeout);
    this.origin += Math.max(0, this.now() - this.sleeper.due - LATEST_WAKE_MS);
    this.sleeper.resolve();
    this.sleeper = undefined;
  }

  /** Sets it back to this time, if it is past it. */
  holdTo(time: number): void {
    this.origin += Math.max(0, this.now() - time);
  }

  setPaused(isPaused: boolean): void {
    this.origin = performance.now() - this.now();
    this.pausedAt = isPaused ? performance.now() : undefined;
    this.wake();
  }

  close(): void {
    clearTimeout(this.timeout);
    this.turns.port1.close();
  }
}
