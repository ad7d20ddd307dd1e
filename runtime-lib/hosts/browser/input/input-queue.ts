import { keysFor } from "../../../pc/keyboard/layout.js";
import { SLOWEST_PASS_MS } from "../../../core/pacing.js";
import type { InputDevices } from "./devices.js";

/** A program that asks what is down, once in each pass, would miss a shorter press. Taps are often shorter. */
const SHORTEST_PRESS_MS = SLOWEST_PASS_MS + 10;
const LONGEST_PASTE = 4096;

interface Change {
  /** The key or button. */
  readonly control: string;
  readonly isDown: boolean;
  readonly apply: () => unknown;
}

/** The clock of a run, which input wakes. */
interface Sleeper {
  readonly isPaused: boolean;
  wake(): void;
}

/** Hands presses and releases to the machine in their order, and keeps each press down long enough to be seen. */
export class InputQueue {
  readonly devices: InputDevices;
  private readonly clock: Sleeper;
  private readonly changes: Change[] = [];
  private readonly pressedAt = new Map<string, number>();
  private timeout: ReturnType<typeof setTimeout> | undefined;

  constructor(devices: InputDevices, clock: Sleeper, signal: AbortSignal) {
    this.devices = devices;
    this.clock = clock;
    signal.addEventListener("abort", () => clearTimeout(this.timeout));
  }

  /** A paused program hears only of what goes up. */
  add(control: string, isDown: boolean, apply: () => unknown): void {
    if (isDown && this.clock.isPaused) return;
    this.changes.push({ control, isDown, apply });
    this.drain();
  }

  /** `name` and `text` are those of `pressKey`. */
  key(name: string, isDown: boolean, text?: string): void {
    this.add(name, isDown, () =>
      isDown ? this.devices.pressKey(name, text) : this.devices.releaseKey(name),
    );
  }

  /** Types text that came without key events: composed, pasted, or from a phone's keyboard. */
  type(text: string): void {
    for (const character of text.slice(0, LONGEST_PASTE).replace(/\r?\n/g, "\r")) {
      const name = keysFor(character).at(-1);
      if (name === undefined) this.add(character, true, () => this.devices.typeCharacter(character));
      else this.key(name, true, character);
      this.key(name ?? character, false);
    }
  }

  private drain(): void {
    clearTimeout(this.timeout);
    for (; this.changes.length > 0; this.changes.shift()) {
      const { control, isDown, apply } = this.changes[0];
      const wait = (this.pressedAt.get(control) ?? -Infinity) + SHORTEST_PRESS_MS - performance.now();
      if (!isDown && wait > 0) {
        this.timeout = setTimeout(() => this.drain(), Math.ceil(wait));
        return;
      }
      if (isDown) this.pressedAt.set(control, performance.now());
      apply();
      this.clock.wake();
    }
  }
}
