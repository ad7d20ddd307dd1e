// Files as text: PRINT #, WRITE #, INPUT #, LINE INPUT # and INPUT$.
import { fromBytes } from "../../../core/code-page.js";
import { ErrorCode, raise } from "../../../core/errors.js";
import { val } from "../../values/number-parsing.js";
import { convert, intBetween, type NumberType } from "../../values/numbers.js";
import type { PrintItem } from "../../printing/items.js";
import {
  NO_WRAP,
  type OutputDevice,
  printItems,
  printLine,
  StreamDevice,
  writeLine,
} from "../../printing/output.js";
import { MAX_STRING_LENGTH } from "../../values/strings.js";
import { channelOf } from "../../files/channels.js";
import type { Reader } from "../../files/readers.js";
import { takeBytes, takeItem, takeLine } from "../../files/text-reading.js";
import { screenFile, setScreenFileWidth } from "../screen-devices.js";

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
  else if (output === screenFile) setScreenFileWidth(width);
}

function inputOf(file: number): Reader {
  const { reader, mode } = channelOf(file);
  return reader ?? raise(mode === "binary" ? ErrorCode.BadFileMode : ErrorCode.InputPastEndOfFile);
}

/** INPUT # into a number. The item ends at a comma, a blank or the line's end, and text reads as its VAL. */
export function readNumber(file: number, type: NumberType = "single"): number {
  return convert(val(takeItem(inputOf(file), true)), type);
}

/** INPUT # into a string: a quoted item, or the trimmed text up to a comma or the line's end. */
export function readString(file: number): string {
  return takeItem(inputOf(file), false);
}

/** LINE INPUT #: the text up to the next CR. */
export function readLine(file: number): string {
  return takeLine(inputOf(file));
}

/** INPUT$ from a file: the next `count` bytes, or what is left of a BINARY file. */
export function readBytes(count: number, file: number): string {
  const wanted = intBetween(count, 0, MAX_STRING_LENGTH);
  const channel = channelOf(file);
  if (channel.mode !== "binary") return takeBytes(inputOf(file), wanted);
  const { contents, position } = channel;
  const available = Math.max(0, contents.visibleLength - position);
  channel.fellShort = available < wanted;
  channel.position += Math.min(wanted, available);
  return fromBytes(contents.bytes, position, channel.position);
}
