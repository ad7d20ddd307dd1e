import fs from "node:fs";
import path from "node:path";
import {
  formatReplay,
  type Replay,
  REPLAY_EXTENSION,
  type Script,
} from "../../../../runtime-lib/hosts/replay/index.js";
import { slug } from "../../../compiler/modules/portable-names.js";
import { writeWhole } from "../../shared/disk/whole-file.js";

/** Gives a script its checkpoints. */
export type Completer = (script: Script) => Promise<Replay>;

/** The first name for a replay that is neither in the folder nor `taken`. */
export function freeReplayFile(folder: string, program: string, taken: ReadonlySet<string>): string {
  for (let number = 1; ; number++) {
    const file = path.join(folder, `${slug(path.parse(program).name)}-played-${number}${REPLAY_EXTENSION}`);
    if (!taken.has(file) && !fs.lstatSync(file, { throwIfNoEntry: false })) return file;
  }
}

/** One run on a page, which grows until it ends. */
export class RecordedRun {
  #script: Script | undefined;
  #stored: Script | undefined;
  #storing: Promise<unknown> = Promise.resolve();
  #file: string;
  readonly #newFile: () => string;
  readonly #complete: Completer;

  constructor(newFile: () => string, complete: Completer) {
    [this.#file, this.#newFile, this.#complete] = [newFile(), newFile, complete];
  }

  get file(): string {
    return this.#file;
  }

  /** Says whether the run has got further. Requests may overtake each other. */
  update(script: Script): boolean {
    const isFurther = script.duration > (this.#script?.duration ?? -1);
    if (isFurther) this.#script = script;
    return isFurther;
  }

  /** Writes the replay as far as it has come. Gives it, unless it was there already. */
  store(): Promise<Replay | undefined> {
    // In turn, or a shorter replay might be written over a longer one.
    const stored = this.#storing.then(() => this.#write());
    this.#storing = Promise.allSettled([stored]);
    return stored;
  }

  async #write(): Promise<Replay | undefined> {
    const script = this.#script;
    if (!script || script === this.#stored) return undefined;
    const replay = await this.#complete(script);
    // Another command may have taken the name since the run began.
    if (!this.#stored && fs.existsSync(this.#file)) this.#file = this.#newFile();
    writeWhole(this.#file, formatReplay(replay));
    this.#stored = script;
    return replay;
  }
}
