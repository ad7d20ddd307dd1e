import { ErrorCode, raise } from "../../../core/errors.js";
import { int, intBetween, long } from "../../values/numbers.js";
import { type Channel, channelOf, type FileMode, LAST_STANDARD_HANDLE } from "../../files/channels.js";
import { FileReader } from "../../files/readers.js";
import { isAtEnd } from "../../files/text-reading.js";

/** LOC counts a sequential file in blocks of this size. */
const BLOCK = 128;

function positionedChannel(file: number): Channel {
  const channel = channelOf(file);
  return channel.positionError === undefined ? channel : raise(channel.positionError);
}

/** Lets other file numbers see what PRINT # has written. */
function emptyBuffer({ mode, contents }: Channel): void {
  if (mode === "output" || mode === "append") contents.buffered = 0;
}

export function moveTo(channel: Channel, position: number): void {
  const index = long(position) - 1;
  if (index < 0) raise(ErrorCode.BadRecordNumber);
  channel.position = index * channel.recordLength;
}

/** The SEEK statement: sets the next record of a RANDOM file, or the next byte of any other. The first is 1. */
export function seek(file: number, position: number): void {
  const channel = channelOf(file);
  if (channel.positionError !== undefined) return;
  moveTo(channel, position);
  channel.fellShort = false;
  emptyBuffer(channel);
  if (channel.reader instanceof FileReader) channel.reader.forget();
}

/** The SEEK function: the next record of a RANDOM file, or the next byte of any other. */
export function seekPosition(file: number): number {
  const { position, recordLength, positionError } = channelOf(file);
  return positionError !== undefined ? 0 : position / recordLength + 1;
}

/** LOC: the last record of a RANDOM file, the last byte of a BINARY one, or the 128-byte block of any other. */
export function loc(file: number): number {
  const { mode, position, recordLength } = positionedChannel(file);
  if (mode === "input") return Math.max(1, Math.ceil(position / BLOCK));
  return Math.floor(position / (mode === "output" || mode === "append" ? BLOCK : recordLength));
}

/** LOF: a file's length in bytes. */
export function lof(file: number): number {
  const channel = positionedChannel(file);
  emptyBuffer(channel);
  return channel.contents.visibleLength;
}

/** EOF: -1 if an INPUT file has nothing more, or if the last GET from a RANDOM or BINARY one fell short. */
export function eof(file: number): number {
  const channel = positionedChannel(file);
  if (channel.mode === "output" || channel.mode === "append") raise(ErrorCode.BadFileMode);
  return (channel.mode === "input" && channel.reader ? isAtEnd(channel.reader) : channel.fellShort) ? -1 : 0;
}

const MODE_NUMBERS: Readonly<Record<FileMode, number>> = {
  input: 1,
  output: 2,
  random: 4,
  append: 8,
  binary: 32,
};

/** FILEATTR: a number for the file's mode if `attribute` is 1, and its DOS handle if it is 2. */
export function fileAttribute(file: number, attribute: number): number {
  const { mode } = channelOf(file);
  return intBetween(attribute, 1, 2) === 1 ? MODE_NUMBERS[mode] : LAST_STANDARD_HANDLE + int(file);
}

/** LOCK: only checks its arguments, since no other program shares the drive. */
export function lock(file: number, first: number | { readonly last: number } = 1, last?: number): void {
  if (typeof first === "object") return lock(file, 1, first.last);
  channelOf(file);
  if (long(first) < 1 || long(last ?? first) < 1) raise(ErrorCode.BadRecordNumber);
}

/** UNLOCK: see {@link lock}. */
export function unlock(file: number, first?: number | { readonly last: number }, last?: number): void {
  lock(file, first, last);
}
