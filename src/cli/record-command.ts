import { Command } from "commander";
import type { RecordCommandOptions } from "../commands/record/browser/record-command.js";
import { withBrowser, withExamples, withSettings } from "./options.js";

async function record(file: string, options: RecordCommandOptions): Promise<number> {
  const { runRecordCommand } = await import("../commands/record/browser/record-command.js");
  return runRecordCommand(file, options);
}

export function recordCommand(): Command {
  const command = new Command("record")
    .description("store replays of a BASIC program, to verify its port against")
    .argument("<file>", "a BASIC file or a .MAK project")
    .requiredOption("--out <dir>", "the folder for the replays")
    .action(async (file: string, options: RecordCommandOptions) => {
      process.exitCode = await record(file, options);
    });
  return withExamples(
    withSettings(withBrowser(command, "explore")),
    "record GAME.BAS --out game/replays/game",
  );
}
