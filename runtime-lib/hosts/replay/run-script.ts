import { type Outcome, runProgram } from "../../basic/statements/programs.js";
import { lastTime, newAlarm, setAlarm, setSpeed } from "../../core/clock.js";
import { attachHost, type Host, type Program } from "../../core/host.js";
import { powerOff } from "../../core/power.js";
import { MemoryStore, type SaveStore } from "../../core/storage.js";
import { START_DATE, withMachine } from "../headless/machine.js";
import { InputFeed } from "./inputs.js";
import type { ReplayInput, Script, Surroundings } from "./types.js";

export interface ScriptRun {
  readonly outcome: Outcome;
  /** The time that it reached. */
  readonly time: number;
  /** With those that the feed took on the way. */
  readonly inputs: readonly ReplayInput[];
}

/** Watches a run without changing it. */
export interface Observer extends Pick<Host, "print" | "speaker" | "soundCard"> {
  readonly saves: SaveStore;
  /** Called after power-on. */
  start(): void;
}

export function savesOf({ saves = {} }: Script): MemoryStore {
  const store = new MemoryStore();
  for (const [path, bytes] of Object.entries(saves)) {
    if (path.endsWith("/")) store.makeFolder(path.slice(0, -1));
    else store.write(path, bytes);
  }
  return store;
}

/** Runs a program on the steady clock, until it ends or the script's time is up. Nothing is written to a real disk. */
export function runScript(
  program: Program,
  script: Script,
  { originals = new MemoryStore(), feed = new InputFeed(), ...hooks }: Surroundings = {},
  observer?: Observer,
): Promise<ScriptRun> {
  return withMachine(async () => {
    attachHost({
      ...hooks,
      steady: true,
      startDate: script.startDate ?? START_DATE,
      commandLine: script.commandLine,
      storage: { originals, saves: observer?.saves ?? savesOf(script) },
      print: observer?.print ?? hooks.print,
      speaker: observer?.speaker ?? hooks.speaker,
      soundCard: observer?.soundCard ?? hooks.soundCard,
    });
    setSpeed(script.speed ?? "auto");
    setAlarm(newAlarm(powerOff), script.duration);
    feed.start(script.inputs);
    observer?.start();
    const outcome = await runProgram(program);
    return { outcome, time: lastTime(), inputs: feed.inputs };
  });
}
