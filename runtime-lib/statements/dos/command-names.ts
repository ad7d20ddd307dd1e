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
