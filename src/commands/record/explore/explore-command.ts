import fs from "node:fs";
import path from "node:path";
import { formatReplay, REPLAY_EXTENSION } from "../../../../runtime-lib/hosts/replay/index.js";
import { originalsIn } from "../../run/drive/disk-storage.js";
import { ExitStatus } from "../../shared/command-error.js";
import { checkProgramFile, settingsOfOptions, type SettingsOptions } from "../../shared/disk/arguments.js";
import { onDisk } from "../../shared/disk/disk-folder.js";
import { writeWhole } from "../../shared/disk/whole-file.js";
import { showDiagnostics } from "../../shared/terminal/show-diagnostics.js";
import { say } from "../../shared/terminal/terminal.js";
import { percentReached, unreachedLines } from "./report.js";
import { Search } from "./search.js";
import { Subject } from "./subject.js";

export interface ExploreCommandOptions extends SettingsOptions {
  readonly out: string;
  /** Seconds. */
  readonly explore: number;
}

/** Stores a replay under the first free name, unless an earlier search has stored the same. */
function store(folder: string, text: string): string {
  for (let number = 1; ; number++) {
    const file = path.join(folder, `explored-${String(number).padStart(2, "0")}${REPLAY_EXTENSION}`);
    const stats = fs.lstatSync(file, { throwIfNoEntry: false });
    if (!stats) writeWhole(file, text);
    if (!stats || (stats.isFile() && fs.readFileSync(file, "utf8") === text)) return file;
  }
}

/** The command `record --explore`; gives its exit status. */
export async function runExploreCommand(file: string, options: ExploreCommandOptions): Promise<number> {
  const deadline = performance.now() + options.explore * 1000;
  checkProgramFile(file);
  const subject = new Subject(...onDisk(file), settingsOfOptions(options));
  if (subject.refusals.length > 0) {
    await showDiagnostics(file, subject.refusals, (name) => subject.workspace.texts.get(name));
    return ExitStatus.ProgramAtFault;
  }
  fs.mkdirSync(options.out, { recursive: true });
  const search = new Search(subject, originalsIn(path.dirname(file)));
  const cover = await search.explore({ deadline });
  for (const { replay } of cover.runs) {
    const end = replay.checkpoints.at(-1)?.end;
    const remark = end?.startsWith("error") ? `, which ends with an ${end}` : "";
    say(1, `Wrote ${store(options.out, formatReplay(replay))}${remark}`);
  }
  say(1, `Kept ${cover.runs.size} of ${search.runs} runs`);
  for (const [name, lines] of unreachedLines(subject.statements, (statement) => cover.has(statement)))
    say(1, `Not reached in ${name}: lines ${lines.join(", ")}`);
  say(1, `${percentReached(subject.statements, cover.size)}% of statements reached`);
  return ExitStatus.Done;
}
