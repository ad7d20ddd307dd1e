import { isTerminal, write } from "./terminal.js";

const WIDTH = 30;
const MILLISECONDS_BETWEEN_DRAWINGS = 100;
const CLEAR_LINE = "\r\x1b[K";

/** A bar on standard error, drawn only on a terminal and only once the work has lasted a moment. */
export class Progress {
  readonly #isShown = isTerminal(2) && process.env.TERM !== "dumb";
  #isDrawn = false;
  #label = "";
  #total = 0;
  #done = 0;
  #drawnAt = Date.now();

  /** Adds to the work under `label`, or starts a new bar if that is another one. */
  expect(label: string, count: number): void {
    if (label !== this.#label) [this.#label, this.#total, this.#done] = [label, 0, 0];
    this.#total += count;
  }

  advance(): void {
    this.#done++;
    if (!this.#isShown || Date.now() - this.#drawnAt < MILLISECONDS_BETWEEN_DRAWINGS) return;
    [this.#isDrawn, this.#drawnAt] = [true, Date.now()];
    const bar = "█".repeat((WIDTH * this.#done) / this.#total).padEnd(WIDTH, "░");
    write(2, `${CLEAR_LINE}${this.#label} ${bar} ${this.#done}/${this.#total}`);
  }

  clear(): void {
    if (this.#isDrawn) write(2, CLEAR_LINE);
  }
}
