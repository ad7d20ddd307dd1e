import fs from "node:fs";
import { type PlayCommandOptions, runPlayCommand } from "../../run/browser/play-command.js";
import { CommandError, ExitStatus } from "../../shared/command-error.js";
import { checkProgramFile } from "../../shared/disk/arguments.js";
import { Recorder } from "./recorder.js";

export interface RecordCommandOptions extends PlayCommandOptions {
  readonly out: string;
}

/** The command `record` without `--explore`. It gives an exit status at once, and serves until it is interrupted. */
export async function runRecordCommand(file: string, options: RecordCommandOptions): Promise<number> {
  const { out } = options;
  checkProgramFile(file);
  // Nobody should find out after playing that the replay has nowhere to go.
  if (fs.statSync(out, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new CommandError(`--out ${out} is not a folder`);
  fs.mkdirSync(out, { recursive: true });
  fs.accessSync(out, fs.constants.W_OK);

  const recorder = new Recorder(file, out);
  const finish = async (): Promise<void> =>
    process.exit((await recorder.close()) ? ExitStatus.Done : ExitStatus.WrongUsage);
  // Ctrl-C is the usual way to end a recording, so it is no failure.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => void finish());
  return runPlayCommand(file, options, recorder);
}
