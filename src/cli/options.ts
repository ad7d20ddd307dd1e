import { type Command, InvalidArgumentError, Option } from "commander";
import { SPEEDS } from "../../runtime-lib/core/clock.js";

export function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (!(seconds > 0)) throw new InvalidArgumentError("It must be a number above 0.");
  return seconds;
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError("It must be from 0 to 65535.");
  return Number(text);
}

/** Adds the options of a command that serves a page, which it does not with the option `unless`. */
export function withBrowser(command: Command, unless: string): Command {
  const port = new Option("--port <n>", "the port on 127.0.0.1 (default: a fixed one for each folder)");
  return command
    .addOption(port.argParser(parsePort).conflicts(unless))
    .option("--no-open", "print the address without starting a browser");
}

/** Adds the options that `settingsOfOptions` reads, for a command that translates programs. */
export function withSettings(command: Command): Command {
  return command
    .option("--compiled", "follow the compiler's rules, where integers wrap")
    .option("--unchecked", "leave out the checks for overflows, bad subscripts and divisions by zero")
    .option("--loose", "as --unchecked, and leave out the rounding of SINGLE fractions too")
    .addOption(new Option("--speed <machine>", "the PC whose pace to keep").choices(SPEEDS))
    .option(
      "--codepage <number>",
      "the DOS or Windows code page of files that are not UTF-8, such as 850 or 1252 (default: 437)",
    )
    .option(
      "--config <file>",
      "a JSON file of names and settings (default: NAME.qb2ts.json beside NAME.BAS)",
    );
}

/** Adds the options that choose data files, for a command whose output may be published. */
export function withAssets(command: Command): Command {
  return command
    .option(
      "--assets <glob>",
      "also take these files of the program's folder (may be repeated)",
      (glob: string, earlier?: string[] | false) => [...(earlier || []), glob],
    )
    .option("--no-assets", "leave out the files that the program reads");
}

export function withExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText("after", `\nExamples:\n${examples.map((line) => `  qb2ts ${line}`).join("\n")}`);
}
