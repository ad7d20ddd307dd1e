// Files are held in memory while they are open, and reach the save store when they are closed.
import { storeBytes } from "../../core/code-page.js";
import { onPowerOn } from "../../core/power.js";
import { disk } from "./drive.js";
import {
  type ImportedText,
  needsRepair,
  noImportedText,
  noteTruncated,
  noteWritten,
} from "./imported-text.js";
import type { Entry } from "./overlay.js";

const openFiles = new Map<Entry, FileContents>();

/** Files as APPEND left them, so that a program that logs one line at a time does not read them again for each. */
const appended = new WeakMap<Entry, FileContents>();

onPowerOn(() => openFiles.clear());

/** A position in some bytes, counted from 0. */
export interface Cursor {
  readonly contents: FileContents;
  position: number;
}

export type FileAccess = "read" | "write" | "readWrite";

export type OpenFile = Cursor & { readonly access: FileAccess };

/** The bytes of an open file, shared by all who have it open. */
export class FileContents {
  /** Valid up to `length`, and zero after it. Only the methods change them. */
  bytes: Uint8Array;
  length: number;
  /** Undefined for bytes that are no file of the drive, such as those of NUL. */
  readonly entry: Entry | undefined;
  readonly imported: ImportedText;
  /** How many of the last bytes BASIC would still hold in the buffer of a PRINT #, unseen by other file numbers. */
  buffered = 0;
  private users = 0;
  /** Whether the save store lacks something. */
  private isChanged = false;
  /** Whether `bytes` may belong to the host's storage, and must be copied before a change. */
  private isShared = true;
  /** The length of the saved file, while the only changes lie after that; otherwise 0. */
  private savedLength: number;

  constructor(bytes: Uint8Array, entry?: Entry) {
    this.bytes = bytes;
    this.length = bytes.length;
    this.entry = entry;
    this.savedLength = entry?.isSaved ? bytes.length : 0;
    this.imported = entry ? disk().importedTextOf(entry, bytes) : noImportedText();
  }

  get visibleLength(): number {
    return this.length - this.buffered;
  }

  /** Opens a file, or joins those who have it open. `close` must follow. */
  static open(entry: Entry, toAppend = false): FileContents {
    const known = openFiles.get(entry) ?? (toAppend ? appended.get(entry) : undefined);
    const contents = known ?? new FileContents(disk().read(entry), entry);
    if (toAppend) appended.set(entry, contents);
    else appended.delete(entry);
    openFiles.set(entry, contents);
    contents.users++;
    return contents;
  }

  /** Up to `count` bytes, which are valid until the next change. */
  read(position: number, count: number): Uint8Array {
    return this.bytes.subarray(position, Math.min(position + count, this.length));
  }

  write(position: number, bytes: Uint8Array): void {
    if (bytes.length === 0) return;
    this.prepare(position, position + bytes.length);
    this.bytes.set(bytes, position);
    if (needsRepair(this.imported)) noteWritten(this.imported, this.bytes, position, position + bytes.length);
  }

  writeText(position: number, text: string): void {
    if (text === "") return;
    this.prepare(position, position + text.length);
    storeBytes(text, this.bytes, position);
    if (needsRepair(this.imported)) noteWritten(this.imported, this.bytes, position, position + text.length);
  }

  truncate(length: number): void {
    this.bytes = Uint8Array.from(this.read(0, length));
    this.isChanged = true;
    this.isShared = false;
    this.savedLength = 0;
    this.setLength(this.bytes.length);
    noteTruncated(this.imported, length);
  }

  /** Puts any changes into the save store. */
  flush(): void {
    const { entry, length, savedLength } = this;
    if (!this.isChanged || !entry) return;
    this.isChanged = false;
    // If saving fails, the next change saves everything.
    this.savedLength = 0;
    if (savedLength === 0 || !disk().append(entry, this.read(savedLength, length))) {
      this.bytes = this.bytes.slice(0, length);
      this.isShared = true;
      disk().write(entry, this.bytes, this.imported);
    }
    this.savedLength = length;
  }

  close(): void {
    if (--this.users === 0 && this.entry) openFiles.delete(this.entry);
    this.flush();
  }

  private prepare(start: number, end: number): void {
    const length = Math.max(end, this.length);
    if (this.isShared || length > this.bytes.length) {
      if (this.entry) disk().claim(this.entry, length);
      const room = new Uint8Array(Math.max(length * 2, 256));
      room.set(this.read(0, this.length));
      this.bytes = room;
      this.isShared = false;
    }
    this.isChanged = true;
    if (start < this.savedLength) this.savedLength = 0;
    if (length > this.length) this.setLength(length);
  }

  private setLength(length: number): void {
    const { entry } = this;
    if (entry && length > entry.claimed) disk().claim(entry, length);
    if (entry) entry.size = length;
    this.length = length;
  }
}

/** For a file that is replaced without being opened. */
export function forgetAppended(entry: Entry): void {
  appended.delete(entry);
}

export function isOpen(entry: Entry): boolean {
  return openFiles.has(entry);
}

/** Saves what has been written to files that are still open, for a host that is about to go away. */
export function flushFiles(): void {
  for (const contents of openFiles.values()) contents.flush();
}
