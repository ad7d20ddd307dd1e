// Files as text: PRINT #, WRITE #, INPUT #, LINE INPUT # and INPUT$.
import { fromBytes, glyphOf } from "../../language/code-page.js";
import { ErrorCode, raise } from "../../language/errors.js";
import { val } from "../../language/number-parsing.js";
import { convert, intBetween, type NumberType } from "../../language/numbers.js";
import type { PrintItem } from "../../language/printing/items.js";
import {
  NO_WRAP,
  type OutputDevice,
  printItems,
  printLine,
  StreamDevice,
  writeLine,
} from "../../language/printing/output.js";
import { MAX_STRING_LENGTH, rtrim } from "../../language/strings.js";
import { channelOf, type Cursor } from "../../machine/disk/channels.js";
import { END_OF_TEXT } from "./open.js";

function outputOf(file: number): OutputDevice {
  return channelOf(file).output ?? raise(ErrorCode.BadFileMode);
}

/** PRINT #: prints the items to a file and ends the line. */
export function printTo(file: number, ...items: PrintItem[]): void {
  printLine(outputOf(file), items);
}

/** PRINT # with a semicolon at its end. */
export function printInlineTo(file: number, ...items: PrintItem[]): void {
  printItems(outputOf(file), items);
}

/** WRITE #: writes the items as INPUT # reads them back: between commas, with strings in quotes. */
export function writeTo(file: number, ...items: PrintItem[]): void {
  writeLine(outputOf(file), items);
}

/** WIDTH #: makes a file wrap its lines; 255 turns that off. */
export function fileWidth(file: number, columns: number): void {
  const { output } = channelOf(file);
  const width = intBetween(columns, 1, NO_WRAP);
  if (output instanceof StreamDevice) output.columns = width;
}

const [END, NUL, LF, CR, BLANK, QUOTE, COMMA] = [-1, 0, 10, 13, 32, 34, 44];

function peek(cursor: Cursor): number {
  const { contents, position } = cursor;
  if (position >= contents.length) cursor.refill?.();
  const byte = position < contents.length ? contents.bytes[position] : END_OF_TEXT;
  return byte === END_OF_TEXT ? END : byte;
}

export function isAtEnd(cursor: Cursor): boolean {
  return peek(cursor) === END;
}

function inputOf(file: number): Cursor {
  const channel = channelOf(file);
  if (channel.mode === "input") return channel;
  if (channel.mode === "random") return channel.record;
  raise(channel.mode === "binary" ? ErrorCode.BadFileMode : ErrorCode.InputPastEndOfFile);
}

function skip(cursor: Cursor, byte: number): boolean {
  const found = peek(cursor) === byte;
  if (found) cursor.position++;
  return found;
}

/** Reads up to a delimiter, without NULs. A CR right after an LF is no delimiter. */
function readUntil(cursor: Cursor, first: number, second: number, third: number): string {
  const start = cursor.position;
  let hasNul = false;
  for (
    let byte = peek(cursor);
    byte !== END && byte !== first && byte !== second && byte !== third;
    byte = peek(cursor)
  ) {
    cursor.position++;
    if (byte === LF) skip(cursor, CR);
    hasNul ||= byte === NUL;
  }
  if (cursor.position - start > MAX_STRING_LENGTH) raise(ErrorCode.OutOfStringSpace);
  const text = fromBytes(cursor.contents.bytes, start, cursor.position);
  return hasNul ? text.replaceAll(glyphOf(NUL), "") : text;
}

function skipLineEnd(cursor: Cursor): void {
  if (skip(cursor, CR)) skip(cursor, LF);
}

/** A quote still opens a string after tabs and line feeds, but by then the item has ended at its first comma. */
function trimItem(text: string): string {
  const item = text.charCodeAt(0) > QUOTE ? text : text.replace(/^[ \t]+/, "");
  return item.startsWith('"') ? item.split('"')[1] : rtrim(item);
}

/** Reads an item of INPUT #, and the blanks and the one comma or line end after it. */
function readItem(file: number, isNumber: boolean): string {
  const cursor = inputOf(file);
  while (skip(cursor, BLANK));
  if (isAtEnd(cursor)) raise(ErrorCode.InputPastEndOfFile);
  let text: string;
  if (!isNumber && skip(cursor, QUOTE)) {
    text = readUntil(cursor, QUOTE, QUOTE, QUOTE);
    skip(cursor, QUOTE);
  } else {
    text = readUntil(cursor, COMMA, CR, isNumber ? BLANK : CR);
    if (text.includes("\n")) text = text.replace(/\n\r?/g, "");
    if (!isNumber) text = trimItem(text);
  }
  while (skip(cursor, BLANK));
  if (!skip(cursor, COMMA)) skipLineEnd(cursor);
  return text;
}

/** INPUT # into a number. The item ends at a comma, a blank or the line's end, and text reads as its VAL. */
export function readNumber(file: number, type: NumberType = "single"): number {
  return convert(val(readItem(file, true)), type);
}

/** INPUT # into a string: a quoted item, or the trimmed text up to a comma or the line's end. */
export function readString(file: number): string {
  return readItem(file, false);
}

/** LINE INPUT #: the text up to the next CR. */
export function readLine(file: number): string {
  const cursor = inputOf(file);
  if (isAtEnd(cursor)) raise(ErrorCode.InputPastEndOfFile);
  const line = readUntil(cursor, CR, CR, CR);
  skipLineEnd(cursor);
  return line;
}

/** INPUT$ from a file: the next `count` bytes, or what is left of a BINARY file. */
export function readBytes(count: number, file: number): string {
  const wanted = intBetween(count, 0, MAX_STRING_LENGTH);
  const channel = channelOf(file);
  const cursor = channel.mode === "binary" ? channel : inputOf(file);
  const start = cursor.position;
  if (channel.mode === "input") {
    for (; cursor.position < start + wanted; cursor.position++) {
      if (isAtEnd(cursor)) raise(ErrorCode.InputPastEndOfFile);
    }
  } else {
    const available = Math.max(0, cursor.contents.length - start);
    if (channel.mode === "binary") channel.fellShort = available < wanted;
    else if (available < wanted) raise(ErrorCode.FieldOverflow);
    cursor.position += Math.min(wanted, available);
  }
  return fromBytes(cursor.contents.bytes, start, cursor.position);
}
