import fs from "node:fs";
import path from "node:path";
import stubbornFs from "stubborn-fs";
import type { Content } from "../fingerprint.js";

/** Process numbers come round again, and a killed process may have left something under its own. */
const TEMPORARY = `.qb2ts-${process.pid}${Date.now()}.tmp`;

/** On Windows, a virus scanner or an indexer holds a new file for a moment, and a rename fails until it lets go. */
const RENAME_MILLISECONDS = 3000;

/** Makes a file or folder under another name and then renames it, so that nobody ever sees a part of it. */
export function makeWhole(target: string, make: (temporary: string) => void): void {
  const temporary = path.join(path.dirname(target), TEMPORARY);
  try {
    make(temporary);
    stubbornFs.retry.renameSync({ timeout: RENAME_MILLISECONDS })(temporary, target);
  } catch (error) {
    fs.rmSync(temporary, { recursive: true, force: true });
    throw error;
  }
}

/** Writes a file whole or not at all, making its folder if need be. A link in its place is replaced. */
export function writeWhole(file: string, content: Content): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  makeWhole(file, (temporary) => fs.writeFileSync(temporary, content));
}

/** Whether this is a name that `makeWhole` uses, which a killed process may leave behind. */
export function isTemporary(name: string): boolean {
  return /^\.qb2ts-\d+\.tmp$/.test(name);
}
