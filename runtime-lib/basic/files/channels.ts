// The files that a program has open, by their numbers.
import { ErrorCode, raise } from "../../core/errors.js";
import { int } from "../values/numbers.js";
import type { OutputDevice } from "../printing/output.js";
import type { Ref } from "../values/references.js";
import { onPowerOn } from "../../core/power.js";
import { type Cursor, type FileAccess, FileContents } from "../../pc/disk/file-contents.js";
import { closePrinter } from "../../pc/disk/printer.js";
import type { Reader } from "./readers.js";
import { setDiskErrors } from "../../pc/disk/faults.js";
import { diskError } from "./disk-errors.js";

export type FileMode = "input" | "output" | "append" | "random" | "binary";

const LAST_NUMBER = 255;

export class Channel implements Cursor {
  readonly mode: FileMode;
  readonly access: FileAccess;
  readonly contents: FileContents;
  position = 0;
  /** The unit of positions: 1 unless the mode is RANDOM. */
  readonly recordLength: number;
  /** The current record of a RANDOM file, which FIELD, PRINT # and INPUT # work on. */
  readonly record: Cursor;
  /** Undefined until a FIELD statement names the file; then the variables that are part of the record. */
  fields: Set<Ref<string>> | undefined;
  /** Whether the last read asked for more bytes than there were. */
  fellShort = false;
  /** Where PRINT # goes, if the mode allows it. */
  output: OutputDevice | undefined;
  /** Where INPUT # reads, if the mode allows it. */
  reader: Reader | undefined;
  /** One of BASIC's own devices, which has no length or position, answers EOF, LOC and LOF with this error. */
  positionError: number | undefined;
  release: (() => void) | undefined;

  constructor(mode: FileMode, access: FileAccess, contents: FileContents, recordLength: number) {
    this.mode = mode;
    this.access = access;
    this.contents = contents;
    this.recordLength = mode === "random" ? recordLength : 1;
    this.record = { contents: new FileContents(new Uint8Array(this.recordLength)), position: 0 };
  }
}

const channels = new Map<number, Channel>();

// Every run ends by closing the channels, so this module is always loaded.
setDiskErrors(diskError);
onPowerOn(() => channels.clear());

export function channelOf(file: number): Channel {
  return channels.get(int(file)) ?? raise(ErrorCode.BadFileNameOrNumber);
}

/** DOS's handle for a file is its number plus this. */
export const LAST_STANDARD_HANDLE = 4;

export function channelWithHandle(handle: number): Channel | undefined {
  return channels.get(handle - LAST_STANDARD_HANDLE);
}

/** Gives a file number to the channel that `connect` makes, which is called only if the number is free. */
export function addChannel(file: number, connect: () => Channel): void {
  const number = int(file);
  if (number < 1 || number > LAST_NUMBER) raise(ErrorCode.BadFileNameOrNumber);
  if (channels.has(number)) raise(ErrorCode.FileAlreadyOpen);
  channels.set(number, connect());
}

/** FREEFILE: the lowest file number that is not in use. */
export function freeFile(): number {
  let number = 1;
  while (channels.has(number)) number++;
  return number <= LAST_NUMBER ? number : raise(ErrorCode.TooManyFiles);
}

function closeOne(number: number): void {
  const channel = channels.get(number);
  channels.delete(number);
  for (const variable of channel?.fields ?? []) variable.value = "";
  channel?.release?.();
}

/** CLOSE and RESET: closes these files, or all of them. One that cannot be saved does not keep the others open. */
export function close(...files: number[]): void {
  const steps = (files.length > 0 ? files : [...channels.keys()]).map((file) => () => closeOne(int(file)));
  const failures: unknown[] = [];
  for (const step of files.length > 0 ? steps : [...steps, closePrinter]) {
    try {
      step();
    } catch (failure) {
      failures.push(failure);
    }
  }
  if (failures.length > 0) throw failures[0];
}
