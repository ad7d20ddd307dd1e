import { randomUUID } from "node:crypto";
import path from "node:path";
import { compileFunction } from "node:vm";
import { type FileSource, MemoryStore } from "../../../../runtime-lib/core/storage.js";
import {
  parseReplay,
  type Replay,
  ReplayError,
  type Script,
} from "../../../../runtime-lib/hosts/replay/index.js";
import type { Game } from "../../../workspace/game.js";
import { GAME_GLOBAL } from "../../bundle/link.js";
import { CommandError, isSystemError } from "../../shared/command-error.js";
import { say } from "../../shared/terminal/terminal.js";
import type { Recording } from "../../run/browser/site.js";
import { type Completer, freeReplayFile, RecordedRun } from "./recorded-run.js";

/** A run that gets no further for this long is stored: it is paused, or its page has gone without a word. */
const SILENCE_MS = 3000;

interface RecorderScript {
  complete(script: Script, originals: FileSource): Promise<Replay>;
}

/** Checkpoints come from the very script that the page has, which brings its own copy of the runtime. */
function completerOf({ assets, folder }: Game, code: string): Completer {
  const originals = new MemoryStore(assets.map((asset) => [asset, folder.read(asset)]));
  const evaluate = compileFunction(`${code}\nreturn ${GAME_GLOBAL};`) as () => RecorderScript;
  return (script) => evaluate().complete(script, originals);
}

/** Takes the runs that pages send, and stores each as a replay. */
export class Recorder implements Recording {
  readonly path = `/replays/${randomUUID()}`;
  readonly mostBytes = 64 * 2 ** 20;
  readonly #program: string;
  readonly #out: string;
  /** One for each version of the program, since a page may still be playing an earlier one. */
  readonly #completers: Completer[] = [];
  readonly #runs = new Map<string, RecordedRun>();
  readonly #timeouts = new Map<RecordedRun, NodeJS.Timeout>();

  constructor(file: string, out: string) {
    [this.#program, this.#out] = [path.basename(file), out];
  }

  pageOptions(game: Game, code: string): object {
    const version = this.#completers.push(completerOf(game, code)) - 1;
    return { program: this.#program, inbox: `${this.path}?version=${version}` };
  }

  async take(text: string, query: URLSearchParams): Promise<string> {
    const complete = this.#completers[Number(query.get("version"))];
    if (!complete) throw new CommandError("the page has no version of the program that was served");
    const script = this.#parse(text);
    const run = this.#runs.getOrInsertComputed(
      query.get("run") ?? "",
      () => new RecordedRun(() => this.#newFile(), complete),
    );
    if (run.update(script)) {
      clearTimeout(this.#timeouts.get(run));
      this.#timeouts.set(
        run,
        setTimeout(() => void this.#storeOrSay(run), SILENCE_MS),
      );
    }
    if (query.get("last") === "true") await this.#store(run);
    return run.file;
  }

  /** Stores the runs that are still going on, and says whether that worked. */
  async close(): Promise<boolean> {
    const results = await Promise.all(this.#runs.values().map((run) => this.#storeOrSay(run)));
    return results.every(Boolean);
  }

  #parse(text: string): Script {
    try {
      return parseReplay(text, this.#program);
    } catch (error) {
      throw error instanceof ReplayError ? new CommandError(`what the page sent ${error.message}`) : error;
    }
  }

  #newFile(): string {
    return freeReplayFile(this.#out, this.#program, new Set(this.#runs.values().map(({ file }) => file)));
  }

  async #store(run: RecordedRun): Promise<void> {
    const replay = await run.store();
    if (replay)
      say(1, `Stored ${run.file}: ${(replay.duration / 1000).toFixed(1)} s, ${replay.inputs.length} inputs`);
  }

  async #storeOrSay(run: RecordedRun): Promise<boolean> {
    try {
      await this.#store(run);
      return true;
    } catch (error) {
      if (!isSystemError(error)) throw error;
      say(2, `error: ${run.file} was not stored: ${error.message}`);
      return false;
    }
  }
}
