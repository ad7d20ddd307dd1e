import { Command, Option } from "commander";
import type { AssetsCommandOptions } from "../commands/assets/assets-command.js";
import { withExamples } from "./options.js";

const SCREENS = ["0", "1", "2", "7", "8", "9", "10", "11", "12", "13"];

export function assetsCommand(): Command {
  const command = new Command("assets")
    .description("turn saved screens, sprites and palettes into PNG, and edited PNGs back")
    .argument("<inputs...>", "BSAVE files, sprite sets, palettes, PNGs that this command wrote, or folders")
    .requiredOption("-o, --out <dir>", "the folder to write to")
    .addOption(new Option("--mode <screen>", "the SCREEN mode of the pictures").choices(SCREENS))
    .option("--palette <file>", "the colours to use (default: NAME.PAL beside the file, or the mode's own)")
    .option("--planes", "the files are the colour planes of one screen, in order")
    .option("--force", "overwrite files that differ")
    .action(async (inputs: string[], options: AssetsCommandOptions) => {
      const { runAssetsCommand } = await import("../commands/assets/assets-command.js");
      process.exitCode = runAssetsCommand(inputs, options);
    });
  return withExamples(
    command,
    "assets GAME --out art",
    "assets HERO.PUT --palette GAME.PAL --out art",
    "assets art/HERO.PUT.png --out GAME --force",
  );
}
