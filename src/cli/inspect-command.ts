import { Command, Option } from "commander";
import type { InspectCommandOptions } from "../commands/inspect/inspect-command.js";
import { withAssets, withExamples, withSettings } from "./options.js";

export function inspectCommand(): Command {
  const format = new Option("--format <format>", "a page, or the graphs for other tools");
  const command = new Command("inspect")
    .description("show a program beside its TypeScript, with its graphs, variables and a porting checklist")
    .argument("<file>", "a BASIC file or a .MAK project")
    .option("-o, --out <file>", "where to write (default: a temporary page, or standard output)")
    .addOption(format.choices(["html", "json", "dot"]).default("html"))
    .option("--no-open", "write the page without starting a browser")
    .action(async (file: string, options: InspectCommandOptions) => {
      const { runInspectCommand } = await import("../commands/inspect/inspect-command.js");
      process.exitCode = await runInspectCommand(file, options);
    });
  return withExamples(
    withSettings(withAssets(command)),
    "inspect GAME.BAS",
    "inspect GAME.BAS --out game.html",
    "inspect GAME.BAS --format dot | dot -Tsvg > game.svg",
  );
}
