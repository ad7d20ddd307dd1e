import {
  CONDITION,
  REDIRECTION,
  splitArguments,
  splitCommand,
} from "../../../runtime-lib/basic/statements/dos/command-names.js";
import type { NameUse } from "./file-names-types.js";
import { ANY_HOLE, Hole } from "./patterns.js";

export type ShellName = readonly [role: NameUse["role"], pattern: string];

/** An argument may be a folder, which stands for all that is in it. */
const fileOrFolder = (path: string): ShellName[] => [
  ["file", path],
  ...(/[.*?]/.test(path) || ANY_HOLE.test(path) ? [] : [["file", `${path}\\*.*`] as const]),
];

function namesOfCommand(command: string): ShellName[] {
  const [name, rest] = splitCommand(command);
  const [first = ""] = splitArguments(rest).words;
  switch (name) {
    case "CD":
    case "CHDIR":
      return [["folder", first]];
    case "TYPE":
    case "REN":
    case "RENAME":
      return [["file", first]];
    case "COPY":
      return first.split("+").flatMap(fileOrFolder);
    case "DIR":
      return first === "" ? [["file", "*.*"]] : fileOrFolder(first.replace(/^\.(?=\w)/, "*."));
    case "IF": {
      const [, , path = "", , , , then] = CONDITION.exec(rest) ?? [];
      return then ? [["file", path], ...namesOfCommand(then)] : [];
    }
    default:
      return ANY_HOLE.test(name.charAt(0)) ? [["file", Hole.Unknown]] : [];
  }
}

/** The files that a DOS command line reads or lists, and the folders that it changes to. */
export function namesOfCommandLine(line: string): ShellName[] {
  const names: ShellName[] = [];
  const commands = line.replace(REDIRECTION, (_, operator: string, path: string) => {
    if (operator !== ">") names.push(["file", path]);
    return "";
  });
  return [...names, ...commands.split("|").flatMap(namesOfCommand)];
}
