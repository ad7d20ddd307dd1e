// SHELL: a small COMMAND.COM that works on drive C: alone. Nothing here starts a program of the host.
import { ErrorCode, QbError, raise } from "../../../core/errors.js";
import { compare, ucase } from "../../values/strings.js";
import {
  changeFolder,
  currentFolder,
  fileAt,
  makeFolder,
  pathOf,
  placeOf,
  removeFolder,
} from "../../../pc/disk/drive.js";
import { sendToPrinter } from "../../../pc/disk/printer.js";
import { joined, writeWholeFile } from "../../../pc/disk/whole-files.js";
import { writeToConsole } from "../../../pc/dos/ansi.js";
import { followBiosCursor } from "../../screen/console.js";
import { deviceIn } from "../files/devices.js";
import { filesLike } from "../files/folders.js";
import { readKeys } from "../keyboard.js";
import { cls } from "../text.js";
import {
  CONDITION,
  type DosCommand,
  isDosCommand,
  REDIRECTION,
  splitArguments,
  splitCommand,
} from "./command-names.js";
import { directory } from "./directory.js";
import { copyFiles, deleteFiles, renameFiles, textOf } from "./file-commands.js";

/** DOS reads no more of a command line than this. */
const MAX_LINE = 127;

interface Call {
  /** All that follows the command's name. */
  readonly text: string;
  readonly words: readonly string[];
  /** In upper case, without their slashes. */
  readonly switches: readonly string[];
  readonly input: string;
  readonly send: (text: string) => void;
}

const linesOf = (lines: readonly string[]): string => lines.map((line) => `${line}\r\n`).join("");

function show(text: string): void {
  writeToConsole(text);
  followBiosCursor();
}

function sendToDevice(name: string, text: string): void {
  const device = deviceIn(name);
  if (device === "CON") show(text);
  else if (device === "PRN" || device === "LPT1") sendToPrinter(text);
}

function wordOf({ words }: Call, index: number): string {
  return words[index] ?? raise(ErrorCode.ArgumentCountMismatch);
}

function exists(path: string): boolean {
  return /\\NUL$/i.test(path)
    ? placeOf(path.slice(0, -4) || "\\").entry?.isFolder === true
    : filesLike(path).length > 0;
}

const changeDirectory = (call: Call): void =>
  /^([a-z]:)?$/i.test(call.words[0] ?? "")
    ? call.send(linesOf([pathOf(currentFolder())]))
    : changeFolder(call.words[0]);
const makeDirectory = (call: Call): void => makeFolder(wordOf(call, 0));
const removeDirectory = (call: Call): void => removeFolder(wordOf(call, 0));
const remove = (call: Call): void => deleteFiles(wordOf(call, 0));
const rename = (call: Call): void => renameFiles(wordOf(call, 0), wordOf(call, 1));

const COMMANDS: Readonly<Record<DosCommand, (call: Call) => Promise<void> | void>> = {
  CD: changeDirectory,
  CHDIR: changeDirectory,
  MD: makeDirectory,
  MKDIR: makeDirectory,
  RD: removeDirectory,
  RMDIR: removeDirectory,
  DEL: remove,
  ERASE: remove,
  REN: rename,
  RENAME: rename,
  CLS: () => cls(0),
  REM: () => undefined,
  VER: ({ send }) => send(linesOf(["", "MS-DOS Version 5.00", ""])),
  TYPE: (call) => call.send(textOf(wordOf(call, 0))),
  MORE: ({ input, send }) => send(input),
  COPY: (call) => {
    const count = copyFiles(wordOf(call, 0), call.words[1], sendToDevice);
    call.send(linesOf([`${String(count).padStart(9)} file(s) copied`]));
  },
  DIR: ({ words, switches, send }) => {
    const { lines, found } = directory(words[0] ?? "", switches);
    send(linesOf(lines));
    if (!found) raise(ErrorCode.FileNotFound);
  },
  ECHO: ({ text, send }) => {
    if (!/^\s+(on|off)\s*$/i.test(text)) send(linesOf([text.trim() === "" ? "ECHO is on" : text.slice(1)]));
  },
  SORT: ({ input, switches, send }) => {
    const lines = input === "" ? [] : input.replace(/\r\n$/, "").split("\r\n");
    lines.sort((a, b) => compare(ucase(a), ucase(b)));
    send(linesOf(switches.includes("R") ? lines.reverse() : lines));
  },
  PAUSE: async ({ send }) => {
    send("Press any key to continue . . .");
    await readKeys(1);
    send("\r\n");
  },
  IF: ({ text, input, send }) => {
    const test = CONDITION.exec(text);
    const [, not, path, level, left, right, command] = test ?? raise(ErrorCode.SyntaxError);
    const holds = path ? exists(path) : level ? Number(level) === 0 : left === right;
    return holds === !not ? execute(command, input, send) : undefined;
  },
};

const MESSAGES: Readonly<Partial<Record<number, string>>> = {
  [ErrorCode.ArgumentCountMismatch]: "Required parameter missing",
  [ErrorCode.PathNotFound]: "Invalid directory",
  [ErrorCode.DeviceUnavailable]: "Invalid drive specification",
  [ErrorCode.FileAlreadyExists]: "Duplicate file name or file not found",
  [ErrorCode.FileAlreadyOpen]: "Sharing violation",
  [ErrorCode.PathFileAccessError]: "Access denied",
  [ErrorCode.DiskFull]: "Insufficient disk space",
};

/** DOS tells the user of a failure, and not the program. */
async function reportingFailure(action: () => Promise<void> | void): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof QbError)) throw error;
    show(linesOf([MESSAGES[error.code] ?? error.message.replace(":", " -")]));
  }
}

function execute(line: string, input: string, send: Call["send"]): Promise<void> {
  return reportingFailure(() => {
    const [name, text] = splitCommand(line);
    const { words, switches } = splitArguments(text);
    if (isDosCommand(name))
      return COMMANDS[name]({ text, words, switches: switches.map(ucase), input, send });
    if (/^[^C]:$/.test(name)) raise(ErrorCode.DeviceUnavailable);
    if (name !== "C:" && line.trim() !== "") show(linesOf(["Bad command or file name"]));
    return undefined;
  });
}

/** Prepares the target of `>` or `>>`, as DOS does before the command runs, and gives what stores the output. */
function redirect(target: string, appends: boolean): Call["send"] {
  if (deviceIn(target)) return (text) => sendToDevice(target, text);
  const file = fileAt(target, "create");
  const contents = joined(appends ? [file] : []);
  const store = (text: string): void => {
    contents.writeText(contents.length, text);
    writeWholeFile(pathOf(file), contents.read(0, contents.length), contents.imported);
  };
  store("");
  return store;
}

async function runPipeline(line: string): Promise<void> {
  let input = "";
  let store: Call["send"] | undefined;
  const commands = line.replace(REDIRECTION, (_, operator: string, path: string) => {
    if (operator === "<") input = deviceIn(path) ? "" : textOf(path);
    else store = redirect(path, operator === ">>");
    return "";
  });
  const stages = commands.split("|");
  for (const [index, stage] of stages.entries()) {
    let output = "";
    await execute(stage, input, !store && index === stages.length - 1 ? show : (text) => (output += text));
    input = output;
  }
  store?.(input);
}

/** SHELL: carries out a DOS command such as DIR, COPY or DEL on drive C:. It never reaches the host's own shell. */
export function shell(commandLine = ""): Promise<void> {
  return reportingFailure(() => runPipeline(commandLine.slice(0, MAX_LINE)));
}
