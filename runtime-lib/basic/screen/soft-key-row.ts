import { byteOf } from "../../core/code-page.js";
import { onPowerOn } from "../../core/power.js";
import { display } from "../../pc/video/adapter.js";
import { clearCells, wholeRows, writeCell } from "../../pc/video/cells.js";
import { blankAttribute, moveCursorTo, textAttribute, textState } from "./text-state.js";

const KEY_CELLS = 8;
const RETURN = 13;
const LEFT_ARROW = 27;

let shownTexts: readonly string[] | undefined;

export function softKeysAreShown(): boolean {
  return shownTexts !== undefined;
}

/** A key's text stands out from its number: in reverse on a black background, and otherwise plain. */
function labelAttribute(): number {
  if (display.mode.layout !== "text") return textAttribute();
  return textState.background === 0 ? 0x70 : 0x07;
}

function drawKey(key: number, text: string): void {
  const number = String(key + 1);
  const label = number + (text && text.padEnd(KEY_CELLS));
  for (let cell = 0; cell < Math.min(label.length, KEY_CELLS - 1); cell++) {
    const code = byteOf(label.charCodeAt(cell));
    const attribute = cell < number.length ? textAttribute() : labelAttribute();
    writeCell(display.rows - 1, key * KEY_CELLS + cell, code === RETURN ? LEFT_ARROW : code, attribute);
  }
}

/** Clears the last row, and shows the soft keys there if they are on. */
export function redrawLastRow(): void {
  clearCells(wholeRows(display.rows - 1, display.rows - 1), blankAttribute());
  shownTexts?.slice(0, display.columns / KEY_CELLS).forEach((text, key) => drawKey(key, text));
}

/** KEY ON with the texts of F1 to F10, or KEY OFF with nothing. */
export function showSoftKeys(texts: readonly string[] | undefined): void {
  if (!texts && !shownTexts) return;
  shownTexts = texts;
  textState.bottom = Math.min(textState.bottom, display.rows - 2);
  if (textState.row > display.rows - 2) moveCursorTo(textState.bottom, textState.column);
  redrawLastRow();
}

onPowerOn(() => {
  shownTexts = undefined;
});
