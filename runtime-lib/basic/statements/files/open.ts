import { ErrorCode, raise } from "../../../core/errors.js";
import { intBetween } from "../../values/numbers.js";
import { type OutputDevice, StreamDevice } from "../../printing/output.js";
import { MAX_STRING_LENGTH, ucase } from "../../values/strings.js";
import { addChannel, Channel, type FileMode } from "../../files/channels.js";
import { fileAt } from "../../../pc/disk/drive.js";
import { type Cursor, type FileAccess, FileContents, isOpen } from "../../../pc/disk/file-contents.js";
import { END_OF_TEXT, FileReader, recordReader } from "../../files/readers.js";
import { heartbeat } from "../../../core/pacing.js";
import { connectDevice, deviceIn } from "./devices.js";

export interface OpenOptions {
  /** LEN: the size of a RANDOM file's records, 128 if left out, or of a sequential file's buffer. */
  readonly recordLength?: number;
  readonly access?: FileAccess;
  /** Has no effect, since no other program shares the drive. */
  readonly lock?: FileAccess | "shared";
}

const DEFAULT_RECORD_LENGTH = 128;
const DEFAULT_BUFFER_SIZE = 512;

function fileOutput(cursor: Cursor, bufferSize: number): StreamDevice {
  const { contents } = cursor;
  return new StreamDevice((text) => {
    const { length } = contents;
    contents.writeText(cursor.position, text);
    cursor.position += text.length;
    contents.buffered = (contents.buffered + contents.length - length) % bufferSize;
  });
}

/** What fits in the record is stored before it overflows. WRITE # fills it with blanks up to a CR LF at its end. */
function recordOutput(cursor: Cursor): OutputDevice {
  const room = (): number => cursor.contents.length - cursor.position;
  const device = new StreamDevice((text) => {
    cursor.contents.writeText(cursor.position, text.slice(0, room()));
    if (text.length > room()) raise(ErrorCode.FieldOverflow);
    cursor.position += text.length;
  });
  const endWrite = (): void => device.write(`${" ".repeat(room() < 2 ? room() : room() - 2)}\r\n`);
  return Object.assign(device, { endWrite });
}

function connectFile(name: string, mode: FileMode, access: FileAccess, length: number): Channel {
  const entry = fileAt(name, mode === "input" ? "fail" : "create");
  const writesText = mode === "output" || mode === "append";
  if (writesText && isOpen(entry)) raise(ErrorCode.FileAlreadyOpen, name);
  const file = FileContents.open(entry, mode === "append");
  const channel = new Channel(mode, access, file, length);
  channel.release = () => {
    if (writesText) file.buffered = 0;
    file.close();
  };
  if (mode === "output") file.truncate(0);
  if (mode === "append")
    channel.position = file.length - (file.bytes[file.length - 1] === END_OF_TEXT ? 1 : 0);
  if (writesText) channel.output = fileOutput(channel, length);
  if (mode === "input") channel.reader = new FileReader(channel, length);
  if (mode === "random") {
    channel.output = recordOutput(channel.record);
    channel.reader = recordReader(channel.record);
  }
  return channel;
}

/** OPEN: connects a file number to a file on drive C:, or to a device such as "SCRN:" or "LPT1:". */
export function open(file: number, name: string, mode: FileMode, options: OpenOptions = {}): void {
  // The host's disk is slow enough that even a short loop of these must be open to a time limit.
  heartbeat();
  const defaultLength = mode === "random" ? DEFAULT_RECORD_LENGTH : DEFAULT_BUFFER_SIZE;
  const recordLength = intBetween(options.recordLength ?? defaultLength, 1, MAX_STRING_LENGTH);
  const access = options.access ?? "readWrite";
  addChannel(file, () => {
    const device = deviceIn(name);
    if (device === undefined) return connectFile(name, mode, access, recordLength);
    return connectDevice(
      device,
      name,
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
