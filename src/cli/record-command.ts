import { Command } from "commander";
import type { RecordCommandOptions } from "../commands/record/browser/record-command.js";
import { parseSeconds, withBrowser, withExamples, withSettings } from "./options.js";

interface RecordOptions extends RecordCommandOptions {
  readonly explore?: number;
}

async function record(file: string, { explore, ...options }: RecordOptions): Promise<number> {
  if (explore !== undefined) {
    const { runExploreCommand } = await import("../commands/record/explore/explore-command.js");
    return runExploreCommand(file, { ...options, explore });
  }
  const { runRecordCommand } = await import("../commands/record/browser/record-command.js");
  return runRecordCommand(file, options);
}

export function recordCommand(): Command {
  const command = new Command("record")
    .description("store replays of a BASIC program, to verify its port against")
    .argument("<file>", "a BASIC file or a .MAK project")
    .requiredOption("--out <dir>", "the folder for the replays")
    .option("--explore <seconds>", "search for replays for this long, with no browser", parseSeconds)
    .action(async (file: string, options: RecordOptions) => {
      process.exitCode = await record(file, options);
    });
  return withExamples(
    withSettings(withBrowser(command, "explore")),
    "record GAME.BAS --out game/replays/game",
    "record GAME.BAS --out game/replays/game --explore 60",
  );
}
