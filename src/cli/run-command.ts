import { Command, InvalidArgumentError } from "commander";
import { CommandError } from "../project/command-error.js";
import type { HeadlessCommandOptions } from "../project/run/headless-command.js";
import { withExamples, withSettings } from "./options.js";

interface RunOptions extends HeadlessCommandOptions {
  readonly headless?: boolean;
}

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (!(seconds > 0)) throw new InvalidArgumentError("It must be a number above 0.");
  return seconds;
}

export function runCommand(): Command {
  const command = new Command("run")
    .description("play a BASIC program in the browser, or run it without a screen")
    .argument("<file>", "a BASIC file or a .MAK project")
    .option("--headless", "run on a virtual clock and write what the program prints")
    .option("--keys <keys>", "keys to press, such as 'y{enter}{wait 2}{hold left 1}'")
    .option("--seconds <n>", "stop after this much virtual time", parseSeconds)
    .option("--screenshot <png>", "store the last screen")
    .option("--save-dir <dir>", "the folder for the files that the program writes")
    .action(async (file: string, options: RunOptions) => {
      if (!options.headless)
        throw new CommandError("Playing in the browser is not available: add --headless");
      const { runHeadlessCommand } = await import("../project/run/headless-command.js");
      process.exitCode = await runHeadlessCommand(file, options);
    });
  return withExamples(
    withSettings(command),
    "run GAME.BAS --speed 386",
    "run QUEST.BAS --headless < walkthrough.txt",
    'run GAME.BAS --headless --keys "{enter}{hold left 2}" --seconds 5 --screenshot game.png',
  );
}
