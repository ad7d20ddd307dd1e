import { ErrorCode, raise } from "../../language/errors.js";
import { intBetween } from "../../language/numbers.js";
import { StreamDevice } from "../../language/printing/output.js";
import { MAX_STRING_LENGTH, ucase } from "../../language/strings.js";
import {
  addChannel,
  Channel,
  type Cursor,
  type FileAccess,
  type FileMode,
} from "../../machine/disk/channels.js";
import { fileAt } from "../../machine/disk/drive.js";
import { FileContents, isOpen } from "../../machine/disk/file-contents.js";
import { withDosLineEnds } from "../../machine/disk/whole-files.js";
import { heartbeat } from "../../machine/pacing.js";
import { connectDevice, deviceIn } from "./devices.js";

export interface OpenOptions {
  /** LEN: the size of a RANDOM file's records; 128 if left out. */
  readonly recordLength?: number;
  readonly access?: FileAccess;
  /** Has no effect, since no other program shares the drive. */
  readonly lock?: FileAccess | "shared";
}

export const END_OF_TEXT = 26;

function streamTo(cursor: Cursor, limit: number): StreamDevice {
  return new StreamDevice((text) => {
    if (cursor.position + text.length > limit) raise(ErrorCode.FieldOverflow);
    cursor.contents.writeText(cursor.position, text);
    cursor.position += text.length;
  });
}

function connectFile(name: string, mode: FileMode, access: FileAccess, recordLength: number): Channel {
  const entry = fileAt(name, mode === "input" ? "fail" : "create");
  const writesText = mode === "output" || mode === "append";
  if (writesText && isOpen(entry)) raise(ErrorCode.FileAlreadyOpen, name);
  const file = FileContents.open(entry, mode === "append");
  const readsOriginal = mode === "input" && !entry.isSaved && !file.isChanged;
  const contents = readsOriginal ? new FileContents(withDosLineEnds(file.bytes)) : file;
  const channel = new Channel(mode, access, contents, recordLength);
  channel.release = () => file.close();
  if (mode === "output") file.truncate(0);
  if (mode === "append")
    channel.position = file.length - (file.bytes[file.length - 1] === END_OF_TEXT ? 1 : 0);
  if (writesText) channel.output = streamTo(channel, Infinity);
  if (mode === "random") channel.output = streamTo(channel.record, recordLength);
  return channel;
}

/** OPEN: connects a file number to a file on drive C:, or to a device such as "SCRN:" or "LPT1:". */
export function open(file: number, name: string, mode: FileMode, options: OpenOptions = {}): void {
  // The host's disk is slow enough that even a short loop of these must be open to a time limit.
  heartbeat();
  const recordLength = intBetween(options.recordLength ?? 128, 1, MAX_STRING_LENGTH);
  const access = options.access ?? "readWrite";
  addChannel(file, () => {
    const device = deviceIn(name);
    if (device === undefined) return connectFile(name, mode, access, recordLength);
    return connectDevice(
      device,
      new Channel(mode, access, new FileContents(new Uint8Array(0)), recordLength),
    );
  });
}

const MODES: Readonly<Partial<Record<string, FileMode>>> = {
  I: "input",
  O: "output",
  A: "append",
  R: "random",
  B: "binary",
};

/** The old form of OPEN, whose mode is the first letter of a string: I, O, A, R or B. */
export function openByLetter(mode: string, file: number, name: string, recordLength?: number): void {
  open(file, name, MODES[ucase(mode.charAt(0))] ?? raise(ErrorCode.BadFileMode), { recordLength });
}
