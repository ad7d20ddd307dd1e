import { Command } from "commander";
import type { VerifyOptions } from "../commands/verify/verify-command.js";
import { withExamples } from "./options.js";

export function verifyCommand(): Command {
  const command = new Command("verify")
    .description("check that edited TypeScript still does what its replays recorded")
    .argument("<module>", "the TypeScript file that exports main")
    .argument("<replays...>", "replays, or folders of them")
    .option("--update", "accept what it does now, and rewrite the replays that differ")
    .action(async (module: string, replays: string[], options: VerifyOptions) => {
      const { runVerifyCommand } = await import("../commands/verify/verify-command.js");
      process.exitCode = await runVerifyCommand(module, replays, options);
    });
  return withExamples(
    command,
    "verify programs/game/game.ts replays/game",
    "verify programs/game/game.ts replays/game --update",
  );
}
