// The converter reads this file too, so it imports nothing.

/** The DOS commands that SHELL carries out. Any other is a "Bad command or file name". */
const DOS_COMMANDS = [
  "CD",
  "CHDIR",
  "CLS",
  "COPY",
  "DEL",
  "DIR",
  "ECHO",
  "ERASE",
  "IF",
  "MD",
  "MKDIR",
  "MORE",
  "PAUSE",
  "RD",
  "REM",
  "REN",
  "RENAME",
  "RMDIR",
  "SORT",
  "TYPE",
  "VER",
] as const;

export type DosCommand = (typeof DOS_COMMANDS)[number];

/** Splits a command into its upper-case name and the rest. A drive such as "C:" is a name; "CD.." is CD. */
export function splitCommand(line: string): [name: string, rest: string] {
  const [, name = "", rest = ""] =
    /^[\s@]*(?:command(?:\.com)?\s*\/c\s*)?([a-z]:(?=\s*$)|[^\s\\/.,;=<>|+]*)(.*)$/is.exec(line) ?? [];
  return [name.toUpperCase(), rest];
}

/** A redirection: its operator and its file. */
export const REDIRECTION = /(>>|>|<)\s*([^\s<>|/]+)/g;

/** What follows IF: NOT, a path, an error level, the two sides of ==, and the command. */
export const CONDITION = /^\s*(not\s+)?(?:exist\s+(\S+)|errorlevel\s+(\d+)|([^\s=]+)\s*==\s*(\S+))\s+(.*)$/i;

/** Splits what follows a command's name into words and switches, the latter without their slashes. */
export function splitArguments(text: string): { words: string[]; switches: string[] } {
  const parts = text.replace(/\s*\+\s*/g, "+").match(/"[^"]*"|\/?[^\s,;=/]+/g) ?? [];
  return {
    words: parts.filter((part) => part[0] !== "/").map((part) => part.replaceAll('"', "")),
    switches: parts.filter((part) => part[0] === "/").map((part) => part.slice(1)),
  };
}

export function isDosCommand(name: string): name is DosCommand {
  return (DOS_COMMANDS as readonly string[]).includes(name);
}

/** Whether SHELL knows every command of this line. */
export function isKnownCommandLine(line: string): boolean {
  return line.split("|").every((part) => {
    const [name] = splitCommand(part);
    return isDosCommand(name) || name === "C:";
  });
}
