import { KeysError, parseKeys } from "../../../../runtime-lib/hosts/headless/keys.js";
import { CommandError, exitStatusFor } from "../../shared/command-error.js";
import { checkProgramFile, settingsOfOptions, type SettingsOptions } from "../../shared/disk/arguments.js";
import { checkNamedOutput } from "../../shared/disk/named-output.js";
import { writeWhole } from "../../shared/disk/whole-file.js";
import { showDiagnostics } from "../../shared/terminal/show-diagnostics.js";
import { isTerminal, say } from "../../shared/terminal/terminal.js";
import { savePlaceFor } from "../drive/save-place.js";
import { superviseRun } from "./supervisor.js";

export interface HeadlessCommandOptions extends SettingsOptions {
  readonly keys?: string;
  readonly seconds?: number;
  readonly screenshot?: string;
  readonly saveDir?: string;
  readonly proveNothing?: boolean;
}

function checkKeys(keys: string): void {
  try {
    parseKeys(keys);
  } catch (error) {
    throw error instanceof KeysError ? new CommandError(`--keys: ${error.message}`) : error;
  }
}

/** The command `run --headless`; gives its exit status. */
export async function runHeadlessCommand(file: string, options: HeadlessCommandOptions): Promise<number> {
  const { keys, seconds, screenshot, saveDir } = options;
  checkProgramFile(file);
  if (keys !== undefined) checkKeys(keys);
  if (screenshot !== undefined) checkNamedOutput("--screenshot", screenshot, "png");
  const { report, signalStatus } = await superviseRun({
    file,
    keys,
    seconds,
    savePlace: savePlaceFor(file, saveDir),
    settings: settingsOfOptions(options),
    prove: options.proveNothing ? "nothing" : "everything",
    typesInput: keys === undefined && !isTerminal(0),
    printsToTerminal: isTerminal(1),
    wantsScreen: screenshot !== undefined,
  });
  const { diagnostics, texts, notes, screen } = report;
  await showDiagnostics(file, diagnostics, (name) => texts.get(name));
  for (const note of notes) say(2, note);
  if (screen && screenshot !== undefined) {
    // The program may have written a file of that name meanwhile.
    checkNamedOutput("--screenshot", screenshot, "png");
    const { toPng } = await import("./screenshot.js");
    writeWhole(screenshot, toPng(screen));
  }
  return signalStatus ?? exitStatusFor(diagnostics);
}
