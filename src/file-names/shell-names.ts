import { splitCommand } from "../../runtime-lib/statements/dos/command-names.js";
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
  const words = (rest.replace(/\s*\+\s*/g, "+").match(/"[^"]*"|\/?[^\s,;=/]+/g) ?? [])
    .filter((word) => word[0] !== "/")
    .map((word) => word.replaceAll('"', ""));
  const [first = ""] = words;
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
      const test = /^\s*(?:NOT\s+)?(?:EXIST\s+(\S+)|ERRORLEVEL\s+\S+|[^\s=]+\s*==\s*\S+)\s+(.*)$/s.exec(rest);
      return test ? [["file", test[1] ?? ""], ...namesOfCommand(test[2])] : [];
    }
    default:
      return ANY_HOLE.test(name.charAt(0)) ? [["file", Hole.Unknown]] : [];
  }
}

/** The files that a DOS command line reads or lists, and the folders that it changes to. */
export function namesOfCommandLine(line: string): ShellName[] {
  const names: ShellName[] = [];
  const commands = line.replace(/(>>|>|<)\s*([^\s<>|/]+)/g, (_, operator: string, path: string) => {
    if (operator !== ">") names.push(["file", path]);
    return "";
  });
  return [...names, ...commands.split("|").flatMap(namesOfCommand)];
}
