import { Command } from "commander";
import type { NamesCommandOptions } from "../commands/names/names-command.js";
import { withExamples, withSettings } from "./options.js";

export function namesCommand(): Command {
  const command = new Command("names")
    .description("print a program's settings with suggested names, for you to correct")
    .argument("<file>", "a BASIC file or a .MAK project")
    .option(
      "-o, --out <file>",
      "where to write, which may be its own settings file (default: standard output)",
    )
    .action(async (file: string, options: NamesCommandOptions) => {
      const { runNamesCommand } = await import("../commands/names/names-command.js");
      process.exitCode = await runNamesCommand(file, options);
    });
  return withExamples(withSettings(command), "names GAME.BAS", "names GAME.BAS --out GAME.qb2ts.json");
}
