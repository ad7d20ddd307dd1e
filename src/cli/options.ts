import { type Command, Option } from "commander";
import { SPEEDS } from "../../runtime-lib/machine/clock.js";

/** Adds the options that `settingsOfOptions` reads, for a command that translates programs. */
export function withSettings(command: Command): Command {
  return command
    .option("--compiled", "follow the compiler's rules, where integers wrap")
    .option("--loose", "use plain JavaScript arithmetic, without overflow checks or SINGLE rounding")
    .addOption(new Option("--speed <machine>", "the PC whose pace to keep").choices(SPEEDS))
    .option("--codepage <number>", "the DOS code page of files that are not UTF-8 (default: 437)")
    .option(
      "--config <file>",
      "a JSON file of names and settings (default: NAME.qb2ts.json beside NAME.BAS)",
    );
}

export function withExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText("after", `\nExamples:\n${examples.map((line) => `  qb2ts ${line}`).join("\n")}`);
}
