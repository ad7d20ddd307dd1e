// Operations on whole files, by DOS name and with BASIC's errors.
import { ErrorCode, raise } from "../../language/errors.js";
import { createAt, currentFolder, disk, fileAt, pathOf, type Place, placeOf } from "./drive.js";
import { FileContents, forgetAppended, isOpen } from "./file-contents.js";
import type { Entry } from "./overlay.js";

function withFile<T>(file: Entry, use: (contents: FileContents) => T): T {
  const contents = FileContents.open(file);
  try {
    return use(contents);
  } finally {
    contents.close();
  }
}

/** A file's bytes, which must not be changed. */
export function bytesIn(file: Entry): Uint8Array {
  return withFile(file, (contents) => contents.read(0, contents.length));
}

/** The bytes of the file at a path, which must not be changed. */
export function readWholeFile(path: string): Uint8Array {
  return bytesIn(fileAt(path, "fail"));
}

/** Replaces a file by a copy of these bytes, or creates it. */
export function writeWholeFile(path: string, bytes: Uint8Array): void {
  const file = fileAt(path, "create");
  requireClosed(file);
  forgetAppended(file);
  disk().write(file, Uint8Array.from(bytes));
}

function requireClosed(entry: Entry): void {
  if (isOpen(entry)) raise(ErrorCode.FileAlreadyOpen, entry.name);
  if (entry.isFolder) disk().list(entry).forEach(requireClosed);
}

export function removeFile(file: Entry): void {
  requireClosed(file);
  disk().remove(file);
}

function isInside(folder: Entry | undefined, outer: Entry): boolean {
  return folder !== undefined && (folder === outer || isInside(folder.parent, outer));
}

/** Copies before it removes, so that a failure loses nothing. */
function move(entry: Entry, to: Place): void {
  const bytes = entry.isFolder ? undefined : disk().read(entry);
  const copy = createAt(to, entry.isFolder);
  if (bytes) disk().write(copy, bytes);
  for (const inner of bytes ? [] : disk().list(entry))
    move(inner, { folder: copy, name: inner.name, entry: undefined });
  disk().remove(entry);
}

/** Renames or moves a file or a folder. */
export function moveEntry(entry: Entry, path: string): void {
  requireClosed(entry);
  const to = placeOf(path);
  if (to.entry) raise(ErrorCode.FileAlreadyExists, path);
  if (isInside(to.folder, entry) || isInside(currentFolder(), entry))
    raise(ErrorCode.PathFileAccessError, pathOf(entry));
  move(entry, to);
}

const [LF, CR] = [10, 13];

/** Git often turns CR LF into LF, so a file that came with the program and has no CR gets them back for reading. */
export function withDosLineEnds(bytes: Uint8Array): Uint8Array {
  if (bytes.includes(CR) || !bytes.includes(LF)) return bytes;
  const restored = new Uint8Array(bytes.length * 2);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] === LF) restored[length++] = CR;
    restored[length++] = bytes[at];
  }
  return restored.subarray(0, length);
}
