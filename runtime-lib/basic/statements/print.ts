import { illegalCall } from "../../core/errors.js";
import { intBetween } from "../values/numbers.js";
import type { PrintItem } from "../printing/items.js";
import { NO_WRAP, type OutputDevice, printItems, printLine, writeLine } from "../printing/output.js";
import { ucase } from "../values/strings.js";
import { newLine, textColumns, usedColumns, writeItem, writeText } from "../screen/console.js";
import { setScreenFileWidth } from "./screen-devices.js";
import { printer } from "../printing/printer.js";

export const screenDevice: OutputDevice = {
  width: textColumns,
  usedColumns,
  write: writeText,
  writeItem,
  newLine,
};

/** PRINT: prints the items and ends the line. A number gets a blank or its sign before it, and a blank after. */
export function print(...items: PrintItem[]): void {
  printLine(screenDevice, items);
}

/** PRINT with a semicolon at its end: leaves the cursor after the last item. */
export function printInline(...items: PrintItem[]): void {
  printItems(screenDevice, items);
}

/** WRITE: prints the items between commas, with strings in quotes. */
export function write(...items: PrintItem[]): void {
  writeLine(screenDevice, items);
}

/** LPRINT: like {@link print}, to the file PRINTER.TXT among the saved files. */
export function lprint(...items: PrintItem[]): void {
  printLine(printer(), items);
}

/** LPRINT with a semicolon at its end. */
export function lprintInline(...items: PrintItem[]): void {
  printItems(printer(), items);
}

/** LPOS: the printer's column, from 1. */
export function lpos(printerNumber: number): number {
  return intBetween(printerNumber, 0, 3) <= 1 ? printer().usedColumns() + 1 : 1;
}

/** WIDTH of a device, such as "LPT1:". Only the screen's and the printer's have an effect; 255 turns wrapping off. */
export function deviceWidth(device: string, columns: number): void {
  const width = intBetween(columns, 1, NO_WRAP);
  const name = ucase(device.trim());
  if (name === "LPT1:") printer().columns = width;
  else if (name === "SCRN:") setScreenFileWidth(width);
  else if (!/^(LPT\d|COM\d|CONS):$/.test(name)) illegalCall();
}
