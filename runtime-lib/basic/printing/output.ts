// PRINT, PRINT USING and WRITE, for any device.
import { ErrorCode, illegalCall, raise } from "../../core/errors.js";
import { fixed } from "../values/strings.js";
import { type Formatted, isValue, numberText, type PrintItem, type Spacing, type Value } from "./items.js";
import { type NumberField, parseFormat, type TextField } from "./using-format.js";
import { formatNumber } from "./using-number.js";

/** The screen, a file or the printer. */
export interface OutputDevice {
  /** Columns to a line; Infinity if lines never wrap. */
  width(): number;
  /** How many columns of the line are filled. */
  usedColumns(): number;
  write(text: string): void;
  /** Writes an item of a PRINT list, which moves whole to the next line if it does not fit. */
  writeItem(text: string): void;
  newLine(): void;
  /** Ends the line of a WRITE, where that is more than a new line. */
  endWrite?(): void;
}

const ZONE_WIDTH = 14;
/** A width of 255 means that lines never wrap. */
export const NO_WRAP = 255;

function space(device: OutputDevice, { kind, value }: Spacing): void {
  const width = device.width();
  const used = device.usedColumns();
  if (kind === "spc") {
    device.write(" ".repeat(value % Math.min(width, NO_WRAP)));
  } else if (kind === "tab") {
    const target = (value - 1) % Math.min(width, NO_WRAP);
    if (target < used) device.newLine();
    device.write(" ".repeat(target < used ? target : target - used));
  } else {
    const gap = ZONE_WIDTH - (used % ZONE_WIDTH);
    if (used + gap + ZONE_WIDTH <= width) device.write(" ".repeat(gap));
    else if (used > 0) device.newLine();
  }
}

function formatValue(field: NumberField | TextField, value: Value): string {
  if (field.kind === "number") {
    return typeof value === "string" ? raise(ErrorCode.TypeMismatch) : formatNumber(field, value);
  }
  if (typeof value !== "string") raise(ErrorCode.TypeMismatch);
  return fixed(value, field.width ?? value.length);
}

/** The format starts over for further values, and output stops at the first field that gets none. */
function printFormatted(device: OutputDevice, { format, items }: Formatted): void {
  const { fields, literals } = parseFormat(format);
  let next = 0;
  for (const item of items) {
    if (isValue(item)) {
      if (next === 0) device.write(literals[0]);
      if (fields.length === 0) illegalCall();
      device.write(formatValue(fields[next], item) + literals[next + 1]);
      next = (next + 1) % fields.length;
    } else if (item.kind === "using") {
      printFormatted(device, item);
    } else if (item.kind !== "zone") {
      space(device, item);
    }
  }
}

/** A PRINT list, without the end of the line. */
export function printItems(device: OutputDevice, items: readonly PrintItem[]): void {
  for (const item of items) {
    if (typeof item === "string") device.writeItem(item);
    else if (isValue(item)) device.writeItem(`${numberText(item)} `);
    else if (item.kind === "using") printFormatted(device, item);
    else space(device, item);
  }
}

/** A whole PRINT statement. */
export function printLine(device: OutputDevice, items: readonly PrintItem[]): void {
  printItems(device, items);
  device.newLine();
}

/** A WRITE statement: strings in quotes and numbers without blanks, between commas. */
export function writeLine(device: OutputDevice, items: readonly PrintItem[]): void {
  const texts = items
    .filter(isValue)
    .map((item) => (typeof item === "string" ? `"${item}"` : numberText(item).trimStart()));
  device.write(texts.join(","));
  if (device.endWrite) device.endWrite();
  else device.newLine();
}

/** A device that is a stream of bytes, such as a file: it counts its own columns. */
export class StreamDevice implements OutputDevice {
  columns: number;
  private used = 0;
  private readonly send: (text: string) => void;

  constructor(send: (text: string) => void, columns = NO_WRAP) {
    this.send = send;
    this.columns = columns;
  }

  width(): number {
    return this.columns === NO_WRAP ? Infinity : this.columns;
  }

  usedColumns(): number {
    return this.used;
  }

  write(text: string): void {
    this.send(text);
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code >= 32) this.used++;
      else if (code === 13) this.used = 0;
    }
    // BASIC keeps the column in one byte.
    this.used &= 255;
  }

  writeItem(text: string): void {
    if (this.used > 0 && this.used + text.length > this.width()) this.newLine();
    this.write(text);
  }

  newLine(): void {
    this.write("\r\n");
  }
}
