// The keyboard as a file: KYBD:, and CON when it is read.
import { ErrorCode, QbError } from "../../../core/errors.js";
import type { NumberType } from "../../values/numbers.js";
import { channelOf } from "../../files/channels.js";
import type { Cursor } from "../../../pc/disk/file-contents.js";
import { END, END_OF_TEXT, type Reader } from "../../files/readers.js";
import { writeToConsole } from "../../../pc/dos/ansi.js";
import { Key } from "../../keyboard/key.js";
import { takeKey, untilKeyIsWaiting } from "../../keyboard/reading.js";
import { pace } from "../../../core/pacing.js";
import { readBytes, readLine, readNumber, readString } from "./sequential.js";

/** What a read that cannot wait ends in. */
class NoKeyYet extends QbError {
  constructor() {
    super(ErrorCode.InputPastEndOfFile);
  }
}

/** All that was typed stays in the cursor's contents, so that a read can start over. */
function nextTyped({ contents, position }: Cursor, take: () => string): number {
  if (position >= contents.length) contents.writeText(contents.length, take());
  if (position >= contents.length) throw new NoKeyYet();
  return contents.bytes[position];
}

/** KYBD: gives keys as INPUT$ does, and shows nothing. */
export function keyboardReader(cursor: Cursor): Reader {
  return { cursor, endsLinesWithReturn: true, peek: () => nextTyped(cursor, () => takeKey().charAt(0)) };
}

/** DOS shows a line as it is typed, and hands it over after Enter. */
export function consoleReader(cursor: Cursor): Reader {
  let line = "";
  const takeTypedLine = (): string => {
    for (let key; (key = takeKey()) !== "";) {
      if (key === Key.Enter) {
        const typed = line;
        line = "";
        writeToConsole("\r\n");
        return `${typed}\r\n`;
      }
      if (key === Key.Backspace) {
        if (line !== "") writeToConsole("\b \b");
        line = line.slice(0, -1);
      } else if (key.length === 1 && key !== Key.Escape) {
        writeToConsole(key);
        line += key;
      }
    }
    return "";
  };
  const peek = (): number => {
    const byte = nextTyped(cursor, takeTypedLine);
    return byte === END_OF_TEXT ? END : byte;
  };
  return { cursor, peek };
}

/** Reads from any file, and waits for as long as it is the keyboard and lacks a key. */
async function whenTyped<T>(file: number, read: () => T): Promise<T> {
  await pace();
  const channel = channelOf(file);
  const { position } = channel;
  for (;;) {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof NoKeyYet)) throw error;
    }
    channel.position = position;
    await untilKeyIsWaiting();
  }
}

/** {@link readNumber} in a program that opens the keyboard as a file: it can wait for keys. */
export function readTypedNumber(file: number, type?: NumberType): Promise<number> {
  return whenTyped(file, () => readNumber(file, type));
}

/** {@link readString} that can wait for keys. */
export function readTypedString(file: number): Promise<string> {
  return whenTyped(file, () => readString(file));
}

/** {@link readLine} that can wait for keys. */
export function readTypedLine(file: number): Promise<string> {
  return whenTyped(file, () => readLine(file));
}

/** {@link readBytes} that can wait for keys. */
export function readTypedBytes(count: number, file: number): Promise<string> {
  return whenTyped(file, () => readBytes(count, file));
}
