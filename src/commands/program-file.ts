import fs from "node:fs";
import { CommandError } from "./command-error.js";
import { hostPath } from "./host-path.js";

/** Refuses a command's FILE argument unless it is a file. */
export function checkProgramFile(file: string): void {
  if (!fs.existsSync(hostPath(file))) throw new CommandError(`${file} does not exist`);
  if (!fs.statSync(hostPath(file)).isFile())
    throw new CommandError(`${file} is not a file: name the program itself`);
}
