import { Command, Option } from "commander";
import type { PlayCommandOptions } from "../commands/run/browser/play-command.js";
import type { HeadlessCommandOptions } from "../commands/run/headless/headless-command.js";
import { CommandError } from "../commands/shared/command-error.js";
import { parseSeconds, withBrowser, withExamples, withSettings } from "./options.js";

interface RunOptions extends HeadlessCommandOptions, PlayCommandOptions {
  readonly headless?: boolean;
}

async function run(file: string, options: RunOptions): Promise<number> {
  if (options.headless) {
    const { runHeadlessCommand } = await import("../commands/run/headless/headless-command.js");
    return runHeadlessCommand(file, options);
  }
  if ((options.keys ?? options.seconds ?? options.screenshot ?? options.saveDir) !== undefined) {
    throw new CommandError("--keys, --seconds, --screenshot and --save-dir need --headless");
  }
  const { runPlayCommand } = await import("../commands/run/browser/play-command.js");
  return runPlayCommand(file, options);
}

export function runCommand(): Command {
  const command = new Command("run")
    .description("play a BASIC program in the browser, or run it without a screen")
    .argument("<file>", "a BASIC file or a .MAK project");
  withBrowser(command, "headless")
    .option("--headless", "run on a virtual clock and write what the program prints")
    .option("--keys <keys>", "keys to press, such as 'y{enter}{wait 2}{hold left 1}'")
    .option("--seconds <n>", "stop after this much virtual time", parseSeconds)
    .option("--screenshot <png>", "store the last screen")
    .option("--save-dir <dir>", "the folder for the files that the program writes")
    .addOption(new Option("--prove-nothing", "keep every check: the reference for tests").hideHelp())
    .action(async (file: string, options: RunOptions) => {
      process.exitCode = await run(file, options);
    });
  return withExamples(
    withSettings(command),
    "run GAME.BAS --speed 386",
    "run QUEST.BAS --headless < walkthrough.txt",
    'run GAME.BAS --headless --keys "{enter}{hold left 2}" --seconds 5 --screenshot game.png',
  );
}
