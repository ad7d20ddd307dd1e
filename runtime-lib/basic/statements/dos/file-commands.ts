import { ErrorCode, raise } from "../../../core/errors.js";
import { applyPattern, hasWildcards } from "../../../pc/disk/dos-names.js";
import { disk, pathOf, placeOf } from "../../../pc/disk/drive.js";
import type { Entry } from "../../../pc/disk/overlay.js";
import { repairedText, textIn } from "../../files/text-reading.js";
import { joined, moveEntry, removeFile, writeWholeFile } from "../../../pc/disk/whole-files.js";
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
  return textIn(file).split("\x1a", 1)[0];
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

/** COPY. Sources joined by "+", or several for one plain name, become one file. Gives the number of files made. */
export function copyFiles(
  sources: string,
  target: string | undefined,
  toDevice: (name: string, text: string) => void,
): number {
  const parts = sources.split("+").filter((part) => part !== "");
  const files = parts.flatMap((part) => (deviceIn(part) === "NUL" ? [] : filesIn(part)));
  if (target !== undefined && deviceIn(target)) {
    toDevice(target, repairedText(joined(files)));
    return 1;
  }
  const { folder, name, entry } = placeOf(target ?? (parts.length > 1 ? parts[0] : "."));
  const [into, pattern] = entry?.isFolder ? [entry, "*.*"] : [folder, name];
  const groups = hasWildcards(pattern) && parts.length === 1 ? files.map((file) => [file]) : [files];
  for (const group of groups) {
    const copy = joined(group);
    const path = `${pathOf(into)}\\${applyPattern(pattern, group[0]?.name ?? "")}`;
    writeWholeFile(path, copy.read(0, copy.length), copy.imported);
  }
  return groups.length;
}
