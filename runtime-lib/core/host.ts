import type { DiskStorage } from "./storage.js";
import { powerOn } from "./power.js";
import type { Frame } from "./frame.js";

/** A generated module. */
export interface Program {
  main(): void | Promise<void>;
  reset?(): void;
}

/** Ties the machine's clock to the wall clock. All times are milliseconds since power-on. */
export interface RealTime {
  /** Stands still while the program is paused. */
  now(): number;
  /**
   * Gives the event loop a turn, even if `time` has passed, and resolves at `time`, which may be Infinity.
   * Resolves early after input or `powerOff`, and not at all while the program is paused.
   */
  sleepUntil(time: number): Promise<void>;
  /** The live screen, to be shown later. */
  captureFrame(): Frame;
  /** Shows a recorded frame in place of the live screen, until called with nothing. */
  showFrame(frame: Frame | undefined): void;
}

/** Holds a virtual clock back to the wall clock. Unlike {@link RealTime}, it changes nothing that the program does. */
export interface Brake {
  /** Whether the program has to wait before its clock may show this time. */
  isDue(time: number): boolean;
  /** Gives the event loop a turn, and resolves at that time, or early after `powerOff` or an alarm for before it. */
  waitUntil(time: number): Promise<void>;
}

/** The PC speaker. Times are the machine's, which may be up to 20 ms behind `RealTime.now`. */
export interface Speaker {
  /** A square wave. A duration of Infinity lasts until `silence`. */
  tone(frequency: number, start: number, duration: number): void;
  /** Cuts off all tones from this time on, those that have not begun too. */
  silence(time: number): void;
}

/** The AdLib card's output. */
export interface SoundCard {
  /**
   * Mono samples from -1 to 1, which the host may keep. They come some 20 ms at a time, once that time has passed,
   * so the host plays them with a constant delay. Each block follows on from the last, unless there was silence.
   */
  play(samples: Float32Array<ArrayBuffer>, sampleRate: number, start: number): void;
}

/** What the machine needs from its surroundings. Input goes the other way: see `pressKey`, `mouse` and `joysticks`. */
export interface Host {
  /** The local date and time at power-on, as `Date.UTC` gives it. */
  readonly startDate: number;
  /** COMMAND$. */
  readonly commandLine?: string;
  readonly storage?: DiskStorage;
  readonly speaker?: Speaker;
  readonly soundCard?: SoundCard;
  /** Without it the clock is virtual, and the program never sleeps. */
  readonly realTime?: RealTime;
  /** Only for a virtual clock. */
  readonly brake?: Brake;
  /** Only polls, waits and drawing move a steady virtual clock, so it does not matter where a program calls `pace`. */
  readonly steady?: boolean;
  /** Receives what the program prints on the screen, with "\n" for a new line. */
  print?(text: string): void;
  /** Finds the translation of a BASIC file, for CHAIN and RUN. */
  loadProgram?(dosPath: string): Promise<Program | undefined>;
  /** Called when the program finds no key: it is `blocked` if nothing else can make it carry on. */
  offerKey?(blocked: boolean): Promise<void> | undefined;
  /** Called often while the program runs, even if it never awaits. */
  watchdog?(): void;
}

export let host: Host = { startDate: 0 };

/** Connects a host and starts the machine afresh. */
export function attachHost(next: Host): void {
  host = next;
  powerOn();
}
