// Takes the checkpoints of a run.
import type { Outcome } from "../../basic/statements/programs.js";
import { newAlarm, setAlarm } from "../../core/clock.js";
import { glyphOf } from "../../core/code-page.js";
import { type Frame, sameFrame } from "../../core/frame.js";
import type { SoundCard, Speaker } from "../../core/host.js";
import type { FileSource, MemoryStore } from "../../core/storage.js";
import { captureFrame, renderFrame, screenText } from "../../pc/video/frame.js";
import { Digest, Excerpt } from "./digest.js";
import { type Observer, savesOf } from "./run-script.js";
import type { Checkpoint, Script } from "./types.js";

const PERIOD_MS = 250;
/** A checkpoint comes this long before its time, so that it sees what an input of that time found. */
const EARLY_MS = 0.0005;
const LONGEST_SHOWN_FILE = 400;

/** The times of the checkpoints: regular ones, and one at each press. */
function scheduleOf({ inputs, duration }: Script): number[] {
  const regular = Array.from({ length: Math.floor(duration / PERIOD_MS) }, (_, n) => (n + 1) * PERIOD_MS);
  const presses = inputs.filter((input) => "down" in input || "type" in input).map(({ at }) => at);
  return [...new Set([...regular, ...presses])].filter((at) => at < duration).sort((a, b) => a - b);
}

function* filesIn(source: FileSource, folder = ""): Generator<[path: string, bytes: Uint8Array]> {
  for (const { name, isFolder } of source.list(folder)) {
    const path = folder === "" ? name : `${folder}/${name}`;
    if (isFolder) yield* filesIn(source, path);
    else yield [path, source.read(path) ?? new Uint8Array()];
  }
}

function describeFile(bytes: Uint8Array): string {
  const isShown =
    bytes.length <= LONGEST_SHOWN_FILE && bytes.every((byte) => byte >= 32 || byte === 10 || byte === 13);
  const contents = isShown ? Array.from(bytes, glyphOf).join("") : new Digest().add(bytes).toString();
  return `${bytes.length} bytes: ${contents}`;
}

function describeEnd(outcome: Outcome): string {
  if (outcome.status === "failed") return `error: ${outcome.error.message}`;
  return outcome.status === "ended" ? "ended" : "running";
}

function unlessEmpty(entries: [string, string][]): Record<string, string> | undefined {
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Gets each checkpoint, also one at which nothing has changed, with the screen at that time. */
type Listener = (checkpoint: Checkpoint, frame: Frame) => void;

export class Watcher implements Observer {
  readonly saves: MemoryStore;
  onStart: (() => void) | undefined;
  /** Called with the length so far, whenever the printed text or the sounds since the last checkpoint grow. */
  onGrowth: ((part: "printed" | "sound", length: number) => void) | undefined;
  /** The time of the checkpoint to come. */
  next = 0;
  private readonly script: Script;
  private readonly listener: Listener;
  private readonly logs = { printed: new Excerpt(), sound: new Excerpt() };
  private files: Map<string, Uint8Array>;
  private frame: Frame | undefined;
  private screen: string | undefined;
  private rows: string[] = [];
  private samples: Digest | undefined;

  constructor(script: Script, listener: Listener) {
    this.script = script;
    this.listener = listener;
    this.saves = savesOf(script);
    this.files = new Map(filesIn(this.saves));
  }

  readonly print = (text: string): void => this.log("printed", text);

  readonly speaker: Speaker = {
    tone: (frequency, _, duration) => {
      const length = duration === Infinity ? "" : ` ${Number(duration.toFixed(1))}ms`;
      this.log("sound", `${Number(frequency.toFixed(1))}Hz${length}; `);
    },
    silence: () => this.log("sound", "off; "),
  };

  readonly soundCard: SoundCard = {
    play: (samples) => void (this.samples ??= new Digest()).add(samples.map((sample) => sample * 2 ** 15)),
  };

  start(): void {
    const times = scheduleOf(this.script).values();
    const schedule = (): void => {
      const { value } = times.next();
      this.next = value ?? this.script.duration;
      setAlarm(alarm, (value ?? Infinity) - EARLY_MS);
    };
    const alarm = newAlarm(() => {
      this.take();
      schedule();
    });
    schedule();
    this.onStart?.();
  }

  /** Takes the last checkpoint, under the time at which the next was due. */
  finish(outcome: Outcome): void {
    this.take(describeEnd(outcome));
  }

  private log(part: "printed" | "sound", text: string): void {
    const { length } = this.logs[part].add(text);
    this.onGrowth?.(part, length);
  }

  private takeLog(part: "printed" | "sound"): string | undefined {
    const text = this.logs[part].toString();
    this.logs[part] = new Excerpt();
    return text || undefined;
  }

  private take(end?: string): void {
    if (this.samples) this.logs.sound.add(`AdLib ${this.samples.toString()}; `);
    this.samples = undefined;
    const frame = captureFrame();
    const [printed, sound] = [this.takeLog("printed"), this.takeLog("sound")];
    const [screen, files] = [this.screenChanges(frame), this.fileChanges()];
    this.listener({ at: this.next, printed, ...screen, sound, files, end }, frame);
  }

  private screenChanges(frame: Frame): Pick<Checkpoint, "screen" | "rows"> {
    if (this.frame && sameFrame(frame, this.frame)) return {};
    const { width, height, rgba } = renderFrame(frame);
    const screen = `${width}x${height} ${new Digest().add(new Int32Array(rgba.buffer)).toString()}`;
    const rows = screenText(frame)?.split("\n") ?? [];
    const changed = rows.flatMap((row, index): [string, string][] =>
      row === (this.rows[index] ?? "") ? [] : [[String(index + 1), row]],
    );
    const changes = { screen: screen === this.screen ? undefined : screen, rows: unlessEmpty(changed) };
    [this.frame, this.screen] = [frame, screen];
    Object.assign(this.rows, rows);
    return changes;
  }

  private fileChanges(): Checkpoint["files"] {
    const [before, files] = [this.files, new Map(filesIn(this.saves))];
    this.files = files;
    return unlessEmpty(
      [...new Set([...before.keys(), ...files.keys()])].sort().flatMap((path): [string, string][] => {
        const bytes = files.get(path);
        return bytes === before.get(path) ? [] : [[path, bytes ? describeFile(bytes) : "removed"]];
      }),
    );
  }
}
