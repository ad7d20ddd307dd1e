import { Command } from "commander";
import type { ConvertCommandOptions } from "../commands/convert/convert-command.js";
import { withAssets, withExamples, withSettings } from "./options.js";

export function convertCommand(): Command {
  const command = new Command("convert")
    .description("turn BASIC programs into a TypeScript project that stands alone")
    .argument("<inputs...>", "BASIC files, folders or zip archives")
    .requiredOption("-o, --out <dir>", "the project's folder")
    .option("--split", "divide a large program into modules")
    .option("--check", "type-check the TypeScript, and report against BASIC lines")
    .option("--force", "overwrite edited files, package.json and the runtime among them, and list them")
    .option("--screenshots", "run each program briefly, for a picture in the gallery")
    .action(async (inputs: string[], options: ConvertCommandOptions) => {
      const { runConvertCommand } = await import("../commands/convert/convert-command.js");
      process.exitCode = await runConvertCommand(inputs, options);
    });
  return withExamples(
    withSettings(withAssets(command)),
    "convert GAME.BAS --out game",
    "convert old-disks archive.zip --out arcade --screenshots",
    "convert SPIEL.BAS --out spiel --codepage 850 --compiled",
  );
}
