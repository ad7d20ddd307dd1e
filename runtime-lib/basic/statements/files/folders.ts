import { ErrorCode, QbError, raise } from "../../../core/errors.js";
import { splitName } from "../../../pc/disk/dos-names.js";
import {
  changeFolder,
  currentFolder,
  disk,
  entriesLike,
  type Listed,
  listingOf,
  makeFolder,
  pathOf,
  placeOf,
  removeFolder,
} from "../../../pc/disk/drive.js";
import type { Entry } from "../../../pc/disk/overlay.js";
import { moveEntry, removeFile } from "../../../pc/disk/whole-files.js";
import { print, printInline, screenDevice } from "../print.js";

/** The files, and no folders, that a path with or without wildcards names. */
export function filesLike(pattern: string): Entry[] {
  try {
    const { folder, name } = placeOf(pattern);
    return entriesLike(folder, name).filter(({ isFolder }) => !isFolder);
  } catch (error) {
    if (error instanceof QbError && error.code === ErrorCode.PathNotFound) return [];
    throw error;
  }
}

/** KILL: deletes the files that fit a name, which may have wildcards. The program's own files are only hidden. */
export function kill(pattern: string): void {
  const found = filesLike(pattern);
  if (found.length === 0) raise(ErrorCode.FileNotFound, pattern);
  for (const file of found) removeFile(file);
}

/** NAME: renames or moves a file or a folder. */
export function rename(from: string, to: string): void {
  moveEntry(placeOf(from).entry ?? raise(ErrorCode.FileNotFound, from), to);
}

/** MKDIR: makes a folder. */
export function mkdir(path: string): void {
  makeFolder(path);
}

/** CHDIR: changes the folder that names are looked up in. */
export function chdir(path: string): void {
  changeFolder(path);
}

/** RMDIR: removes an empty folder. */
export function rmdir(path: string): void {
  removeFolder(path);
}

const COLUMN_WIDTH = 18;

function cellOf({ name, isFolder }: Listed): string {
  const [base, extension] = name.startsWith(".") ? ["", name.slice(1)] : splitName(name);
  const dot = extension !== "" || base === "" ? "." : " ";
  return (base.padEnd(8) + dot + extension.padEnd(3) + (isFolder ? "<DIR>" : "")).padEnd(COLUMN_WIDTH);
}

/** FILES: shows the current folder's path and the names that fit a pattern. */
export function files(pattern = ""): void {
  const { folder, name } = placeOf(pattern);
  const listing = listingOf(folder, name || "*.*");
  print(pathOf(currentFolder()));
  if (listing.length === 0) raise(ErrorCode.FileNotFound, pattern);
  for (const entry of listing) printInline(cellOf(entry));
  if (screenDevice.usedColumns() > 0) print();
  print(` ${disk().freeBytes} Bytes free`);
}
