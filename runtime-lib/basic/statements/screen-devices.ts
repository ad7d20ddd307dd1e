// The screen as a file: SCRN: and CONS:.
import { NO_WRAP, type OutputDevice } from "../printing/output.js";
import { writeToConsole } from "../../pc/dos/ansi.js";
import { newLine, textColumns, usedColumns, writeText } from "../screen/console.js";
import { textState } from "../screen/text-state.js";
import { width as screenWidth } from "./text-screen.js";

function lineWidth(): number {
  const { deviceWidth = textColumns() } = textState;
  return deviceWidth === NO_WRAP ? Infinity : deviceWidth;
}

function writeWrapping(text: string): void {
  if (lineWidth() >= textColumns()) return writeText(text);
  for (const character of text) {
    if (character >= " " && usedColumns() >= lineWidth()) newLine();
    writeText(character);
  }
}

/** SCRN: prints as PRINT does, but has a line width of its own. */
export const screenFile: OutputDevice = {
  width: lineWidth,
  usedColumns,
  write: writeWrapping,
  writeItem(text) {
    if (usedColumns() > 0 && usedColumns() + text.length > lineWidth()) newLine();
    writeWrapping(text);
  },
  newLine,
};

/** A width that the screen can have changes the screen itself. */
export function setScreenFileWidth(columns: number): void {
  const isScreenWidth = columns === 40 || columns === 80;
  if (isScreenWidth) screenWidth(columns);
  textState.deviceWidth = isScreenWidth ? undefined : columns;
}

/** CONS: goes through DOS, and counts no columns. */
export const consoleFile: OutputDevice = {
  width: () => Infinity,
  usedColumns: () => 0,
  write: writeToConsole,
  writeItem: writeToConsole,
  newLine: () => writeToConsole("\r\n"),
};
