import fs from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { isError } from "../../compiler/diagnostic.js";
import { isSourceWarning } from "../../workspace/diagnostics.js";
import type { Folder } from "../../workspace/folder.js";
import { loadProgram } from "../../workspace/program.js";
import { readSettings, type Settings, settingsFileOf } from "../../workspace/settings.js";
import { suggestSettings } from "../../workspace/suggest-settings.js";
import { counted } from "../../workspace/wording.js";
import { CommandError, ExitStatus } from "../shared/command-error.js";
import { checkProgramFile, settingsOfOptions, type SettingsOptions } from "../shared/disk/arguments.js";
import { onDisk } from "../shared/disk/disk-folder.js";
import { writeWhole } from "../shared/disk/whole-file.js";
import { showDiagnostics } from "../shared/terminal/show-diagnostics.js";
import { say, write } from "../shared/terminal/terminal.js";

export interface NamesCommandOptions extends SettingsOptions {
  readonly out?: string;
}

/** `names GAME.BAS > GAME.qb2ts.json` makes that file, empty, before we start. */
function withBlankSettings(folder: Folder, main: string): Folder {
  const own = settingsFileOf(main).toLowerCase();
  function read(name: string): Uint8Array {
    const bytes = folder.read(name);
    return bytes.length === 0 && name.toLowerCase() === own ? Buffer.from("{}") : bytes;
  }
  return { ...folder, read };
}

/** A file is replaced only by one that says all that it said. */
function checkOut(out: string, settings: Settings): void {
  if (!fs.statSync(out, { throwIfNoEntry: false })?.size) return;
  const old = readSettings(`--out ${out}`, () => fs.readFileSync(out));
  if (!isDeepStrictEqual(settings, { ...settings, ...old, names: { ...settings.names, ...old.names } }))
    throw new CommandError(`--out would replace the settings in ${out}: add --config ${out} to keep them`);
}

/** The command `names`; gives its exit status. */
export async function runNamesCommand(file: string, options: NamesCommandOptions): Promise<number> {
  checkProgramFile(file);
  const [folder, main] = onDisk(file);
  const program = loadProgram(withBlankSettings(folder, main), main, settingsOfOptions(options));
  const hasFailed = program.status === "failed";
  const shown = program.diagnostics.filter(
    (one) =>
      (hasFailed && isError(one)) ||
      isSourceWarning(one) ||
      ["unused-name", "unused-module"].includes(one.code),
  );
  await showDiagnostics(file, shown, (name) => program.sources.get(name)?.text);
  if (hasFailed) return ExitStatus.ProgramAtFault;

  const settings = suggestSettings(program, main);
  const text = `${JSON.stringify(settings, undefined, 2)}\n`;
  const { out } = options;
  if (out === undefined) write(1, text);
  else {
    checkOut(out, settings);
    writeWhole(out, text);
    const added = Object.keys(settings.names ?? {}).length - Object.keys(program.settings.names ?? {}).length;
    say(1, `Wrote ${out} with ${counted(added, "new name")}`);
  }
  return ExitStatus.Done;
}
