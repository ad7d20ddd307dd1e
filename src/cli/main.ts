import { namesCommand } from "./names-command.js";
import { Command, CommanderError } from "commander";
import packageJson from "../../package.json" with { type: "json" };
import { ExitStatus, isCommandError, isSystemError } from "../commands/shared/command-error.js";
import { printable, say, write } from "../commands/shared/terminal/terminal.js";
import { assetsCommand } from "./assets-command.js";
import { bundleCommand } from "./bundle-command.js";
import { convertCommand } from "./convert-command.js";
import { inspectCommand } from "./inspect-command.js";
import { withExamples } from "./options.js";
import { recordCommand } from "./record-command.js";
import { runCommand } from "./run-command.js";
import { verifyCommand } from "./verify-command.js";

// A command's action loads its work with `import()`, so that the others start without it.
const COMMANDS = [
  convertCommand,
  runCommand,
  bundleCommand,
  inspectCommand,
  namesCommand,
  assetsCommand,
  recordCommand,
  verifyCommand,
];

function createProgram(): Command {
  const program = new Command("qb2ts")
    .description(packageJson.description)
    .version(packageJson.version)
    .showHelpAfterError("Add --help to see the options and examples.")
    .configureOutput({ writeOut: (text) => write(1, text), writeErr: (text) => write(2, printable(text)) })
    .exitOverride();
  for (const create of COMMANDS) program.addCommand(create().copyInheritedSettings(program));
  return withExamples(program, "run GAME.BAS", "convert GAME.BAS --out game", "help convert");
}

/** Says what went wrong, and gives the exit status. */
function explain(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? ExitStatus.Done : ExitStatus.WrongUsage;
  if (isCommandError(error) || isSystemError(error)) {
    say(2, `error: ${error.message}`);
    return (isCommandError(error) ? error.exitStatus : undefined) ?? ExitStatus.WrongUsage;
  }
  write(2, `qb2ts has a bug: ${error instanceof Error ? error.stack : String(error)}\n`);
  return ExitStatus.OurBug;
}

process.on("uncaughtException", (error) => process.exit(explain(error)));
createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    process.exitCode = explain(error);
  });
