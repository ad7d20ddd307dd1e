// DOS's console with ANSI.SYS: text goes to the BIOS's cursor, and escape sequences move it, erase and set colours.
import { byteOf } from "../../core/code-page.js";
import { onPowerOn } from "../../core/power.js";
import { display } from "../video/adapter.js";
import { biosCursorColumn, biosCursorRow, setBiosCursor } from "../video/bios.js";
import { type CellArea, clearCells, scrollCells, wholeRows } from "../video/cells.js";
import { onPage, teletype } from "../bios/video-text.js";

const [TAB, LINE_FEED, RETURN, ESCAPE, SPACE] = [9, 10, 13, 27, 32];
const TAB_STOP = 8;
const [PLAIN, REVERSE, BRIGHT, BLINK] = [0x07, 0x70, 0x08, 0x80];
/** The PC's number for each of ANSI's colours. */
const COLORS = [0, 4, 2, 6, 1, 5, 3, 7];
/** What is kept of a sequence's parameters. */
const MAX_SEQUENCE = 256;

/** What has followed an ESC so far. */
let sequence: string | undefined;
/** Undefined while no colour is set, so that cells keep theirs. */
let attribute: number | undefined;
let savedCursor: [row: number, column: number] = [0, 0];
let wraps = true;

onPowerOn(() => {
  sequence = attribute = undefined;
  savedCursor = [0, 0];
  wraps = true;
});

function cursor(): [row: number, column: number] {
  return [biosCursorRow(display.visiblePage), biosCursorColumn(display.visiblePage)];
}

function moveTo(row: number, column: number): void {
  const within = (place: number, count: number): number => Math.min(Math.max(place, 0), count - 1);
  setBiosCursor(display.visiblePage, within(row, display.rows), within(column, display.columns));
}

const blank = (): number => (display.mode.layout === "text" ? (attribute ?? PLAIN) : 0);

function erase(area: CellArea): void {
  onPage(display.visiblePage, () => clearCells(area, blank()));
}

function withRendition(current: number | undefined, code: number): number | undefined {
  const old = current ?? PLAIN;
  if (code === 0) return undefined;
  if (code === 1) return old | BRIGHT;
  if (code === 5) return old | BLINK;
  if (code === 7) return REVERSE;
  if (code >= 30 && code <= 37) return (old & ~0x07) | COLORS[code - 30];
  return code >= 40 && code <= 47 ? (old & ~0x70) | (COLORS[code - 40] << 4) : old;
}

/** Those that redefine keys or change the video mode do nothing. */
function obey(command: string, parameters: number[]): void {
  const [row, column] = cursor();
  const count = parameters[0] || 1;
  const [bottom, right] = [display.rows - 1, display.columns - 1];
  if (command === "m") attribute = parameters.reduce(withRendition, attribute);
  else if (command === "H" || command === "f") moveTo(count - 1, (parameters[1] || 1) - 1);
  else if (command === "A") moveTo(row - count, column);
  else if (command === "B") moveTo(row + count, column);
  else if (command === "C") moveTo(row, column + count);
  else if (command === "D") moveTo(row, column - count);
  else if (command === "s") savedCursor = [row, column];
  else if (command === "u") moveTo(...savedCursor);
  else if (command === "K" && row <= bottom) erase({ top: row, left: column, bottom: row, right });
  else if (command === "M" && row <= bottom)
    onPage(display.visiblePage, () => scrollCells(wholeRows(row, bottom), count, blank()));
  else if ((command === "h" || command === "l") && count === 7) wraps = command === "h";
  else if (command === "J") {
    erase(wholeRows(0, bottom));
    moveTo(0, 0);
  }
}

function continueSequence(begun: string, character: string): void {
  sequence = undefined;
  if (begun === "") {
    if (character === "[") sequence = character;
  } else if (/[\d;=?"]/.test(character) || begun.split('"').length % 2 === 0) {
    if (begun.length < MAX_SEQUENCE) sequence = begun + character;
  } else {
    obey(
      character,
      begun
        .replace(/[^\d;]/g, "")
        .split(";")
        .map(Number),
    );
  }
}

function show(code: number): void {
  const [row, column] = cursor();
  if (code === LINE_FEED) teletype(RETURN);
  teletype(code, attribute, attribute === undefined);
  if (!wraps && code >= SPACE && column === display.columns - 1) moveTo(row, column);
}

export function writeToConsole(text: string): void {
  for (const character of text) {
    const code = byteOf(character.charCodeAt(0));
    if (sequence !== undefined) continueSequence(sequence, character);
    else if (code === ESCAPE) sequence = "";
    else if (code !== TAB) show(code);
    else for (let left = TAB_STOP - (cursor()[1] % TAB_STOP); left > 0; left--) show(SPACE);
  }
}
