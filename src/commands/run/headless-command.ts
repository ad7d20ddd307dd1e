import { KeysError, parseKeys } from "../../../runtime-lib/hosts/headless/keys.js";
import { CommandError, ExitStatus } from "../command-error.js";
import { checkNamedOutput } from "../named-output.js";
import { checkProgramFile } from "../program-file.js";
import { settingsOfOptions } from "../settings.js";
import type { Settings } from "../../workspace/settings-types.js";
import { showDiagnostics } from "../show-diagnostics.js";
import { isTerminal, printable, write } from "../terminal.js";
import { writeWhole } from "../whole-file.js";
import { savePlaceFor } from "./save-folder.js";
import { superviseRun } from "./supervisor.js";

export interface HeadlessCommandOptions extends Settings {
  readonly config?: string;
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
  for (const note of notes) write(2, `${printable(note)}\n`);
  if (screen && screenshot !== undefined) {
    // The program may have written a file of that name meanwhile.
    checkNamedOutput("--screenshot", screenshot, "png");
    const { toPng } = await import("./screenshot.js");
    writeWhole(screenshot, toPng(screen));
  }
  const hasFailed = diagnostics.some(({ severity }) => severity === "error");
  return signalStatus ?? (hasFailed ? ExitStatus.ProgramAtFault : ExitStatus.Done);
}
