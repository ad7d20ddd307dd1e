// Lines and items of text, by BASIC's rules.
import { fromBytes, toBytes } from "../../core/code-page.js";
import { ErrorCode, raise } from "../../core/errors.js";
import { MAX_STRING_LENGTH, rtrim } from "../values/strings.js";
import type { Cursor, FileContents } from "../../pc/disk/file-contents.js";
import { BYTE_ORDER_MARK, covers, needsRepair } from "../../pc/disk/imported-text.js";
import { END, type Reader } from "./readers.js";
import { withFile } from "../../pc/disk/whole-files.js";
import type { Entry } from "../../pc/disk/overlay.js";

const [NUL, LF, CR, BLANK, QUOTE, COMMA] = [0, 10, 13, 32, 34, 44];

const collected = new Uint8Array(MAX_STRING_LENGTH + 1);
const utf8 = new TextDecoder();

/** The next byte, with a CR for an LF that is a whole line end. */
function peek(reader: Reader): number {
  const byte = reader.peek();
  return byte === LF && isBareLineFeed(reader.cursor) ? CR : byte;
}

function isBareLineFeed({ contents, position }: Cursor): boolean {
  return contents.bytes[position] === LF && covers(contents.imported.bareLineFeeds, position);
}

function isAtMark({ contents, position }: Cursor): boolean {
  return (
    covers(contents.imported.utf8, position) &&
    BYTE_ORDER_MARK.every((byte, at) => contents.bytes[position + at] === byte)
  );
}

function skipMark({ cursor }: Reader): void {
  if (isAtMark(cursor)) cursor.position += BYTE_ORDER_MARK.length;
}

/** Whether nothing is left. A file that holds only a byte-order mark is empty. */
export function isAtEnd(reader: Reader): boolean {
  const { cursor } = reader;
  return reader.peek() === END || (cursor.contents.length === BYTE_ORDER_MARK.length && isAtMark(cursor));
}

function skip(reader: Reader, byte: number): boolean {
  const found = reader.peek() === byte;
  if (found) reader.cursor.position++;
  return found;
}

function skipLineEnd(reader: Reader): void {
  if (peek(reader) !== CR) return;
  if (skip(reader, LF)) return;
  reader.cursor.position++;
  if (!reader.endsLinesWithReturn) skip(reader, LF);
}

/** UTF-8 in the program's code page, or byte for byte if that lacks one of its characters. */
function fromUtf8(bytes: Uint8Array): string {
  const text = utf8.decode(bytes);
  return fromBytes(toBytes(text)) === text ? text : fromBytes(bytes);
}

/** Reads up to a delimiter, without NULs. A CR right after an LF is no delimiter. */
function readUntil(reader: Reader, first: number, second: number, third: number): string {
  const { cursor } = reader;
  const isUtf8 = covers(cursor.contents.imported.utf8, cursor.position);
  let length = 0;
  for (let byte; (byte = peek(reader)) !== END && byte !== first && byte !== second && byte !== third;) {
    if (byte !== NUL) collected[length++] = byte;
    if (byte === CR && isBareLineFeed(cursor)) collected[length++] = LF;
    cursor.position++;
    if (byte === LF && skip(reader, CR)) collected[length++] = CR;
  }
  if (length > MAX_STRING_LENGTH) raise(ErrorCode.OutOfStringSpace);
  return isUtf8 ? fromUtf8(collected.subarray(0, length)) : fromBytes(collected, 0, length);
}

/** A quote still opens a string after tabs and line feeds, but by then the item has ended at its first comma. */
function trimItem(text: string): string {
  const item = text.charCodeAt(0) > QUOTE ? text : text.replace(/^[ \t]+/, "");
  return item.startsWith('"') ? item.split('"')[1] : rtrim(item);
}

/** Reads an item of INPUT #, and the blanks and the one comma or line end after it. */
export function takeItem(reader: Reader, isNumber: boolean): string {
  skipMark(reader);
  while (skip(reader, BLANK));
  if (reader.peek() === END) raise(ErrorCode.InputPastEndOfFile);
  let text: string;
  if (!isNumber && skip(reader, QUOTE)) {
    text = readUntil(reader, QUOTE, QUOTE, QUOTE);
    skip(reader, QUOTE);
  } else {
    text = readUntil(reader, COMMA, CR, isNumber ? BLANK : CR);
    if (text.includes("\n")) text = text.replace(/\n\r?/g, "");
    if (!isNumber) text = trimItem(text);
  }
  while (skip(reader, BLANK));
  if (!skip(reader, COMMA)) skipLineEnd(reader);
  return text;
}

export function takeLine(reader: Reader): string {
  skipMark(reader);
  if (reader.peek() === END) raise(ErrorCode.InputPastEndOfFile);
  const line = readUntil(reader, CR, CR, CR);
  skipLineEnd(reader);
  return line;
}

/** Bytes as they are, with no repair. */
export function takeBytes(reader: Reader, count: number): string {
  for (let taken = 0; taken < count; taken++, reader.cursor.position++) {
    const byte = reader.peek();
    collected[taken] = byte === END ? raise(ErrorCode.InputPastEndOfFile) : byte;
  }
  return fromBytes(collected, 0, count);
}

/** All of a file, with the repairs that reading its lines would make. */
export function repairedText(contents: FileContents): string {
  const { bytes, length, imported } = contents;
  if (!needsRepair(imported)) return fromBytes(bytes, 0, length);
  const lines: string[] = [];
  for (let start = 0, end; start < length; start = end) {
    end = Math.min(bytes.indexOf(LF, start) + 1 || length, length);
    const line = covers(imported.utf8, start)
      ? fromUtf8(bytes.subarray(start, end))
      : fromBytes(bytes, start, end);
    lines.push(isBareLineFeed({ contents, position: end - 1 }) ? line.replace(/\r?\n$/, "\r\n") : line);
  }
  return lines.join("");
}

/** A file's text, as reading its lines would give it. */
export function textIn(file: Entry): string {
  return withFile(file, repairedText);
}
