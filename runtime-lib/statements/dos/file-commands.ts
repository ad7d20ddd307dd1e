import { fromBytes } from "../../language/code-page.js";
import { ErrorCode, raise } from "../../language/errors.js";
import { applyPattern, hasWildcards } from "../../machine/disk/dos-names.js";
import { disk, pathOf, placeOf } from "../../machine/disk/drive.js";
import { FileContents } from "../../machine/disk/file-contents.js";
import type { Entry } from "../../machine/disk/overlay.js";
import {
  bytesIn,
  moveEntry,
  removeFile,
  withDosLineEnds,
  writeWholeFile,
} from "../../machine/disk/whole-files.js";
import { deviceIn } from "../files/devices.js";
import { filesLike } from "../files/folders.js";

/** The files that a command's argument names: all those of a folder, if it is one. */
function filesIn(path: string): Entry[] {
  const { entry } = placeOf(path);
  const found = filesLike(entry?.isFolder ? `${pathOf(entry)}\\*.*` : path);
  return found.length > 0 ? found : raise(ErrorCode.FileNotFound);
}

/** The text of a file, up to a Ctrl+Z. */
export function textOf(path: string): string {
  const [file] = filesIn(path);
  return fromBytes(file.isSaved ? bytesIn(file) : withDosLineEnds(bytesIn(file))).split("\x1a", 1)[0];
}

export function deleteFiles(path: string): void {
  filesIn(path).forEach(removeFile);
}

export function renameFiles(path: string, newName: string): void {
  for (const file of filesIn(path)) {
    moveEntry(
      file,
      `${pathOf(file.parent ?? disk().root)}\\${applyPattern(newName.toUpperCase(), file.name)}`,
    );
  }
}

function joined(files: readonly Entry[]): Uint8Array {
  const all = new FileContents(new Uint8Array(0));
  for (const file of files) {
    if (all.length + file.size > disk().freeBytes) raise(ErrorCode.DiskFull);
    all.write(all.length, bytesIn(file));
  }
  return all.read(0, all.length);
}

/** COPY. Sources joined by "+", or several for one plain name, become one file. Gives the number of files made. */
export function copyFiles(
  sources: string,
  target: string | undefined,
  toDevice: (name: string, text: string) => void,
): number {
  const parts = sources.split("+").filter((part) => part !== "");
  const files = parts.flatMap((part) => (deviceIn(part) === "NUL" ? [] : filesIn(part)));
  if (target !== undefined && deviceIn(target)) {
    toDevice(target, fromBytes(joined(files)));
    return 1;
  }
  const { folder, name, entry } = placeOf(target ?? (parts.length > 1 ? parts[0] : "."));
  const [into, pattern] = entry?.isFolder ? [entry, "*.*"] : [folder, name];
  const groups = hasWildcards(pattern) && parts.length === 1 ? files.map((file) => [file]) : [files];
  for (const group of groups) {
    writeWholeFile(`${pathOf(into)}\\${applyPattern(pattern, group[0]?.name ?? "")}`, joined(group));
  }
  return groups.length;
}
