import { Command } from "commander";
import type { BundleCommandOptions } from "../commands/bundle/bundle-command.js";
import { withAssets, withExamples, withSettings } from "./options.js";

export function bundleCommand(): Command {
  const command = new Command("bundle")
    .description("make one HTML file that plays a program, from disk or from any web server")
    .argument("<file>", "a BASIC file or a .MAK project")
    .requiredOption("--out <html>", "the file to write")
    .option("--name <name>", "what browsers keep its saves under (default: from its name and folder)")
    .action(async (file: string, options: BundleCommandOptions) => {
      const { runBundleCommand } = await import("../commands/bundle/bundle-command.js");
      process.exitCode = await runBundleCommand(file, options);
    });
  return withExamples(
    withSettings(withAssets(command)),
    "bundle GAME.BAS --out game.html",
    "bundle GAME.BAS --out game.html --speed 386",
    'bundle GAME.BAS --out game.html --assets "*.LVL"',
  );
}
