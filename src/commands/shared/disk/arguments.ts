import fs from "node:fs";
import { mergeSettings, readSettings, type Settings, settingsAmong } from "../../../workspace/settings.js";
import { CommandError } from "../command-error.js";
import { hostPath } from "./host-path.js";

/** Refuses a command's FILE argument unless it is a file. */
export function checkProgramFile(file: string): void {
  if (!fs.existsSync(hostPath(file))) throw new CommandError(`${file} does not exist`);
  if (!fs.statSync(hostPath(file)).isFile())
    throw new CommandError(`${file} is not a file: name the program itself`);
}

/** The options of a command that translates programs. */
export interface SettingsOptions extends Settings {
  readonly config?: string;
}

/** The settings that a command's options give: those of its `--config` file, with its flags on top. */
export function settingsOfOptions(options: SettingsOptions): Settings {
  const [{ config }, flags] = [options, settingsAmong(options, "The command line")];
  return config === undefined
    ? flags
    : mergeSettings(
        readSettings(config, () => fs.readFileSync(hostPath(config))),
        flags,
      );
}
