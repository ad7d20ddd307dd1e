// Operations on whole files, by DOS name.
import { createAt, currentFolder, disk, fileAt, pathOf, type Place, placeOf } from "./drive.js";
import { FileContents, forgetAppended, isOpen } from "./file-contents.js";
import { type ImportedText, noteJoined } from "./imported-text.js";
import type { Entry } from "./overlay.js";
import { diskFault } from "./faults.js";

export function withFile<T>(file: Entry, use: (contents: FileContents) => T): T {
  const contents = FileContents.open(file);
  try {
    return use(contents);
  } finally {
    contents.close();
  }
}

/** A file's bytes, which must not be changed. */
function bytesIn(file: Entry): Uint8Array {
  return withFile(file, (contents) => contents.read(0, contents.length));
}

/** The bytes of the file at a path, which must not be changed. */
export function readWholeFile(path: string): Uint8Array {
  return bytesIn(fileAt(path, "fail"));
}

/** Some files one after the other, in memory. */
export function joined(files: readonly Entry[]): FileContents {
  const all = new FileContents(new Uint8Array(0));
  for (const file of files) {
    if (all.length + file.size > disk().freeBytes) diskFault("diskFull");
    withFile(file, (part) => {
      const position = all.length;
      all.write(position, part.read(0, part.length));
      noteJoined(all.imported, part.imported, position);
    });
  }
  return all;
}

/** Replaces a file by a copy of these bytes, or creates it. */
export function writeWholeFile(path: string, bytes: Uint8Array, imported?: ImportedText): void {
  const file = fileAt(path, "create");
  requireClosed(file);
  forgetAppended(file);
  disk().write(file, Uint8Array.from(bytes), imported);
}

function requireClosed(entry: Entry): void {
  if (isOpen(entry)) diskFault("inUse", entry.name);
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
  if (bytes) disk().write(copy, bytes, disk().importedTextOf(entry, bytes));
  for (const inner of bytes ? [] : disk().list(entry))
    move(inner, { folder: copy, name: inner.name, entry: undefined });
  disk().remove(entry);
}

/** Renames or moves a file or a folder. */
export function moveEntry(entry: Entry, path: string): void {
  requireClosed(entry);
  const to = placeOf(path);
  if (to.entry) diskFault("exists", path);
  if (isInside(to.folder, entry) || isInside(currentFolder(), entry))
    diskFault("accessDenied", pathOf(entry));
  move(entry, to);
}
