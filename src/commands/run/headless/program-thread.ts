// The thread on which `run --headless` translates and runs its program.
import { isUtf8 } from "node:buffer";
import path from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import { host } from "../../../../runtime-lib/core/host.js";
import { isPoweredOff, powerOff } from "../../../../runtime-lib/core/power.js";
import { flushFiles } from "../../../../runtime-lib/pc/disk/file-contents.js";
import { captureFrame, renderFrame } from "../../../../runtime-lib/pc/video/frame.js";
import { decodeText, findCodePage } from "../../../compiler/source/code-page.js";
import { codePageOf, settingsOfProgram } from "../../../workspace/settings.js";
import { onDisk } from "../../shared/disk/disk-folder.js";
import { printable, write } from "../../shared/terminal/terminal.js";
import { SaveFolder } from "../drive/disk-storage.js";
import { NamedSaveFolder } from "../drive/named-save-folder.js";
import { runFile } from "./run-file.js";
import { Flag, NUDGE, type RunReport, type ThreadData, type ThreadMessage } from "./thread-protocol.js";
import { Transcript } from "./transcript.js";

const { request, flags }: ThreadData = workerData;
const { file, settings, savePlace, keys, seconds } = request;
const post = (message: ThreadMessage): void => parentPort!.postMessage(message);

const isInterrupted = (): boolean => Atomics.load(flags, Flag.Interrupted) !== 0;
/** Time spent waiting for standard input does not count against `--seconds`. */
let isReading = false;

function stopIfInterrupted(): void {
  if (isInterrupted()) powerOff();
}

/** Only the main thread has the terminal. Waiting for it keeps output from piling up. */
function print(text: string): void {
  if (!request.printsToTerminal) return write(1, text);
  Atomics.store(flags, Flag.Printing, 1);
  post({ kind: "print", text: printable(text) });
  Atomics.wait(flags, Flag.Printing, 1);
}

/** Standard input, opened only when the program wants a key. Whoever answers has seen the question by then. */
async function* answers(transcript: Transcript): AsyncGenerator<string> {
  const codePage = findCodePage(codePageOf(settingsOfProgram(...onDisk(file), settings)))!;
  const decode = (bytes: Uint8Array): string => decodeText(bytes, codePage).normalize();
  transcript.flush();
  post({ kind: "open-input" });
  isReading = true;
  let held = Buffer.alloc(0);
  for await (const chunk of process.stdin) {
    // A chunk may end in the middle of a character.
    const bytes = Buffer.concat([held, chunk]);
    const end = isUtf8(bytes) ? bytes.length : bytes.findLastIndex((byte) => byte < 0x80) + 1;
    held = bytes.subarray(end);
    isReading = false;
    yield decode(bytes.subarray(0, end));
    transcript.flush();
    isReading = true;
  }
  isReading = false;
  stopIfInterrupted();
  yield decode(held);
}

function notesOn(saves: SaveFolder | NamedSaveFolder, folder: string): string[] {
  if (saves instanceof SaveFolder) return saves.hasChanged ? [`Files were saved in ${folder}`] : [];
  return Array.from(saves.spared, ([name, copy]) => {
    const instead = copy ? `The program's version is ${copy}` : "The program no longer sees it";
    return `note: ${path.join(folder, name)} is not known as a program's file, so it was kept. ${instead}`;
  });
}

const saves = savePlace.isOurs ? new SaveFolder(savePlace.folder) : new NamedSaveFolder(savePlace.folder);
const transcript = new Transcript(print);
let isStuck = false;

function finish(report: Omit<RunReport, "notes">): void {
  post({ kind: "report", report: { ...report, notes: notesOn(saves, savePlace.folder) } });
}

// A loop that the converter took for short never calls the watchdog, nor notices that the power is off.
process.on(NUDGE, () => {
  if (isStuck && (isInterrupted() || !transcript.isWriting)) {
    flushFiles();
    transcript.flush();
    const screen = request.wantsScreen ? renderFrame(captureFrame()) : undefined;
    return finish({ diagnostics: [], texts: new Map(), screen });
  }
  if (!isReading) host.watchdog?.();
  isStuck = isPoweredOff() || isInterrupted();
});

async function run(): Promise<void> {
  const { result, faults, warnings, texts } = await runFile(file, {
    settings,
    saves,
    prove: request.prove,
    keys,
    seconds,
    input: request.typesInput ? answers(transcript) : undefined,
    onOutput: (text) => transcript.add(text),
    watchdog: () => {
      transcript.flushIfDue();
      stopIfInterrupted();
    },
  }).finally(() => {
    process.removeAllListeners(NUDGE);
    transcript.flush();
  });
  finish({
    diagnostics: [...faults, ...warnings],
    texts,
    screen: request.wantsScreen ? result?.screen() : undefined,
  });
}

void run();
