import { isUtf8 } from "node:buffer";
import path from "node:path";
import { KeysError, parseKeys } from "../../../runtime-lib/hosts/headless/index.js";
import { decodeText, findCodePage } from "../../source/code-page.js";
import { CommandError, ExitStatus } from "../command-error.js";
import { DiskFolders } from "../disk-folder.js";
import { checkProgramFile } from "../program-file.js";
import { settingsOfOptions, settingsOfProgram } from "../settings.js";
import type { Settings } from "../settings-types.js";
import { showDiagnostics } from "../show-diagnostics.js";
import { isTerminal, printable, write } from "../terminal.js";
import { writeWhole } from "../whole-file.js";
import { SaveFolder } from "./disk-storage.js";
import { runFile } from "./run-file.js";
import { saveFolderFor } from "./save-folder.js";

export interface HeadlessCommandOptions extends Settings {
  readonly config?: string;
  readonly keys?: string;
  readonly seconds?: number;
  readonly screenshot?: string;
  readonly saveDir?: string;
}

const BUFFERED_CHARACTERS = 16_384;
const MILLISECONDS_BETWEEN_WRITES = 50;

/** Standard output, gathered into few writes. */
class Transcript {
  readonly #isTerminal = isTerminal(1);
  #pending = "";
  #writtenAt = 0;

  add(text: string): void {
    this.#pending += text;
    if (this.#pending.length > BUFFERED_CHARACTERS) this.flush();
    else if (text === "\n" && Date.now() - this.#writtenAt > MILLISECONDS_BETWEEN_WRITES) this.flush();
  }

  flush(): void {
    if (this.#pending !== "") write(1, this.#isTerminal ? printable(this.#pending) : this.#pending);
    this.#pending = "";
    this.#writtenAt = Date.now();
  }
}

/** Standard input, opened only when the program wants a key. Whoever answers has seen the question by then. */
class Answers {
  readonly #transcript: Transcript;
  readonly #decode: (bytes: Uint8Array) => string;
  #isOpen = false;

  constructor(transcript: Transcript, decode: (bytes: Uint8Array) => string) {
    this.#decode = decode;
    this.#transcript = transcript;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    this.#transcript.flush();
    this.#isOpen = true;
    let held = Buffer.alloc(0);
    for await (const chunk of process.stdin) {
      // A chunk may end in the middle of a character.
      const bytes = Buffer.concat([held, chunk]);
      const end = isUtf8(bytes) ? bytes.length : bytes.findLastIndex((byte) => byte < 0x80) + 1;
      held = bytes.subarray(end);
      yield this.#decode(bytes.subarray(0, end));
      this.#transcript.flush();
    }
    yield this.#decode(held);
  }

  close(): void {
    if (this.#isOpen) process.stdin.destroy();
  }
}

function checkKeys(keys: string): void {
  try {
    parseKeys(keys);
  } catch (error) {
    throw error instanceof KeysError ? new CommandError(`--keys: ${error.message}`) : error;
  }
}

/** The command `run --headless`; gives its exit status. */
export async function runHeadlessCommand(file: string, options: HeadlessCommandOptions): Promise<number> {
  const { keys, seconds, screenshot, saveDir } = options;
  checkProgramFile(file);
  if (keys !== undefined) checkKeys(keys);
  const saveFolder = saveFolderFor(file, saveDir);
  const [saves, transcript] = [new SaveFolder(saveFolder), new Transcript()];
  const settings = settingsOfOptions(options);
  const { codepage = "437" } = settingsOfProgram(
    file,
    new DiskFolders().folderAt(path.dirname(file)),
    settings,
  );
  const decode = (bytes: Uint8Array): string => decodeText(bytes, findCodePage(codepage)!).normalize();
  const input = keys === undefined && !isTerminal(0) ? new Answers(transcript, decode) : undefined;
  const onOutput = (text: string): void => transcript.add(text);
  const run = runFile(file, { settings, saves, keys, input, seconds, onOutput });
  const { result, faults, texts } = await run.finally(() => {
    transcript.flush();
    input?.close();
  });
  await showDiagnostics(file, faults, (name) => texts.get(name));
  if (saves.hasChanged && saveDir === undefined) write(2, `Files were saved in ${saveFolder}\n`);
  if (result && screenshot !== undefined) {
    const { toPng } = await import("./screenshot.js");
    writeWhole(screenshot, toPng(result.screen()));
  }
  return faults.length > 0 ? ExitStatus.ProgramAtFault : ExitStatus.Done;
}
