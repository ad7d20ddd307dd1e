// The player of `qb2ts record`. Nothing else imports it, so no other page holds its code.
import type { Program } from "../../core/host.js";
import type { FileSource } from "../../core/storage.js";
import type { MountOptions, Player } from "../browser/options.js";
import { MountedPlayer } from "../browser/player.js";
import { button, element } from "../browser/view/dom.js";
import { programLoader } from "../find-file.js";
import { makeReplay, type Replay, type Script } from "../replay/index.js";
import { RecordingMachine, type RunListener } from "./recording-machine.js";
import { sendRun } from "./sender.js";

export interface RecorderOptions extends MountOptions {
  /** The name of the BASIC file. */
  readonly program: string;
  /** The URL, with a query, that takes the runs. */
  readonly inbox: string;
}

const BAR_STYLE =
  "display: flex; justify-content: space-between; gap: 1em; padding: 4px 10px; color: white; font: 13px/1.6 system-ui; color-scheme: dark";

/** Adds a player that records each run, below a bar that says so. */
export function mount(parent: Element, program: Program, options: RecorderOptions): Player {
  const status = element("span", { role: "log" });
  const bar = element(
    "div",
    { style: BAR_STYLE },
    status,
    button("Stop", () => void player.stop()),
  );
  const stage = element("div", { style: "min-height: 0" });
  const say = (news: string, isTrouble: boolean): void => {
    if (status.textContent !== news) status.textContent = news;
    bar.style.background = isTrouble ? "#a00" : "#036";
  };
  const listener: RunListener = (scriptSoFar, ended) => sendRun(options.inbox, say, scriptSoFar, ended);
  say("Recording", false);
  parent.append(element("div", { style: "display: grid; grid: auto 1fr / 100%; height: 100%" }, bar, stage));
  const player = new MountedPlayer(
    stage,
    program,
    { focus: true, ...options },
    (host) => new RecordingMachine(host, options.program, listener),
  );
  return player;
}

/** Plays a recorded run again without a page, for its checkpoints. */
export function complete(
  program: Program,
  options: MountOptions,
  script: Script,
  originals: FileSource,
): Promise<Replay> {
  return makeReplay(program, script, { originals, loadProgram: programLoader(options.programs) });
}
