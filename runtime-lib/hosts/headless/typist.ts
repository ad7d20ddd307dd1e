// Works the keyboard of a headless run: first from the script, on time, and then from piped text, on demand.
import { lastTime, newAlarm, setAlarm } from "../../core/clock.js";
import { pressKey, releaseKey, typeCharacter } from "../../pc/keyboard/controller.js";
import { type Chord, chordOf, type ScriptedPress } from "./keys.js";

/** Polling gets piped text only once it has gone on this long, so that a loop that just empties the buffer gets none. */
const PATIENCE = { polls: 20, milliseconds: 100 };
/** In real time: how long a polling program waits for a silent pipe at first, and how often it looks again. */
const PIPE_GRACE_MS = 250;
const PIPE_CHECK_MS = 50;

export type PipedText = string | AsyncIterable<string>;

function press(chord: Chord): void {
  if (typeof chord === "string") typeCharacter(chord);
  else for (const name of chord) pressKey(name);
}

function release(chord: Chord): void {
  if (typeof chord !== "string") chord.toReversed().forEach(releaseKey);
}

/** Piped text as keys: Enter for each kind of line end, and after a last line that has none. */
class Pipe {
  private readonly source: AsyncIterable<string> | undefined;
  private chunks: AsyncIterator<string> | undefined;
  private reading: Promise<void> | undefined;
  private text = "";
  private position = 0;
  private lastCharacter = "";
  hasEnded = false;

  constructor(source: PipedText) {
    if (typeof source !== "string") this.source = source;
    else {
      this.append(source);
      this.finish();
    }
  }

  get hasKey(): boolean {
    return this.position < this.text.length;
  }

  take(): string {
    return this.text[this.position++];
  }

  /** Resolves when more text has come, or its end. */
  read(): Promise<void> {
    this.chunks ??= this.source?.[Symbol.asyncIterator]();
    this.reading ??= this.chunks?.next().then((chunk) => {
      this.reading = undefined;
      if (chunk.done) this.finish();
      else this.append(chunk.value);
    });
    return this.reading ?? Promise.resolve();
  }

  private append(chunk: string): void {
    const fresh = this.lastCharacter === "\r" ? chunk.replace(/^\n/, "") : chunk;
    const typed = fresh.replaceAll("\ufeff", "").replaceAll("\x1a", "");
    this.text = this.text.slice(this.position) + typed.replace(/\r?\n/g, "\r");
    this.position = 0;
    this.lastCharacter = typed.at(-1) ?? (fresh === chunk ? this.lastCharacter : "\n");
  }

  private finish(): void {
    if (!"\r\n".includes(this.lastCharacter)) this.append("\n");
    this.hasEnded = true;
  }
}

export class Typist {
  /** The real milliseconds spent waiting for the pipe. */
  waitedFor = 0;
  private readonly pipe: Pipe;
  private readonly onNoInput: () => void;
  private isScriptDone = true;
  private polls = 0;
  private firstPoll = 0;
  private nextPipeCheck: number | undefined;

  constructor(text: PipedText, onNoInput: () => void) {
    this.pipe = new Pipe(text);
    this.onNoInput = onNoInput;
  }

  /** Starts a script on a machine that has just been powered on. */
  follow(script: readonly ScriptedPress[]): void {
    let step = 0;
    const schedule = (): void => {
      const next = script.at(step >> 1);
      this.isScriptDone = !next;
      if (next) setAlarm(alarm, step % 2 === 0 ? next.down : next.up);
    };
    const alarm = newAlarm(() => {
      (step % 2 === 0 ? press : release)(script[step >> 1].chord);
      step++;
      schedule();
    });
    schedule();
  }

  offerKey(blocked: boolean): Promise<void> | undefined {
    if (!this.isScriptDone) return undefined;
    if (blocked) return this.typeOrGiveUp();
    if (this.polls++ === 0) this.firstPoll = lastTime();
    if (this.polls < PATIENCE.polls || lastTime() - this.firstPoll < PATIENCE.milliseconds) return undefined;
    if (this.pipe.hasKey) this.typeNext();
    else if (!this.pipe.hasEnded && performance.now() >= (this.nextPipeCheck ?? 0)) return this.checkPipe();
    return undefined;
  }

  private typeNext(): void {
    const chord = chordOf(this.pipe.take());
    press(chord);
    release(chord);
    this.polls = 0;
    this.nextPipeCheck = undefined;
  }

  private async typeOrGiveUp(): Promise<void> {
    while (!this.pipe.hasKey && !this.pipe.hasEnded) await this.timed(this.pipe.read());
    if (this.pipe.hasKey) this.typeNext();
    else this.onNoInput();
  }

  private async checkPipe(): Promise<void> {
    let timeout: ReturnType<typeof setTimeout> | undefined;
    const impatience = new Promise<void>((resolve) => {
      timeout = setTimeout(resolve, this.nextPipeCheck === undefined ? PIPE_GRACE_MS : 0);
    });
    await this.timed(Promise.race([this.pipe.read(), impatience])).finally(() => clearTimeout(timeout));
    this.nextPipeCheck = performance.now() + PIPE_CHECK_MS;
  }

  private async timed(waiting: Promise<void>): Promise<void> {
    const start = performance.now();
    await waiting;
    this.waitedFor += performance.now() - start;
  }
}
