// Files are held in memory while they are open, and reach the save store whole when they are closed.
import { storeBytes } from "../../language/code-page.js";
import { onPowerOn } from "../power.js";
import { disk } from "./drive.js";
import type { Entry } from "./overlay.js";

const openFiles = new Map<Entry, FileContents>();

onPowerOn(() => openFiles.clear());

/** The bytes of an open file, shared by all who have it open. */
export class FileContents {
  /** Valid up to `length`, and zero after it. Only the methods change them. */
  bytes: Uint8Array;
  length: number;
  /** Undefined for bytes that are no file of the drive, such as those of NUL. */
  readonly entry: Entry | undefined;
  private users = 0;
  /** While false, `bytes` may belong to the host's storage and must be copied before a change. */
  isChanged = false;

  constructor(bytes: Uint8Array, entry?: Entry) {
    this.bytes = bytes;
    this.length = bytes.length;
    this.entry = entry;
  }

  /** Opens a file, or joins those who have it open. `close` must follow. */
  static open(entry: Entry): FileContents {
    const contents = openFiles.get(entry) ?? new FileContents(disk().read(entry), entry);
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
    this.prepare(position + bytes.length);
    this.bytes.set(bytes, position);
  }

  writeText(position: number, text: string): void {
    if (text === "") return;
    this.prepare(position + text.length);
    storeBytes(text, this.bytes, position);
  }

  truncate(length: number): void {
    this.bytes = Uint8Array.from(this.read(0, length));
    this.isChanged = true;
    this.setLength(this.bytes.length);
  }

  /** Puts any changes into the save store. */
  flush(): void {
    if (!this.isChanged || !this.entry) return;
    this.bytes = this.bytes.slice(0, this.length);
    this.isChanged = false;
    disk().write(this.entry, this.bytes);
  }

  close(): void {
    if (--this.users === 0 && this.entry) openFiles.delete(this.entry);
    this.flush();
  }

  private prepare(end: number): void {
    const length = Math.max(end, this.length);
    if (!this.isChanged || length > this.bytes.length) {
      if (this.entry) disk().claim(this.entry, length);
      const room = new Uint8Array(Math.max(length * 2, 256));
      room.set(this.read(0, this.length));
      this.bytes = room;
      this.isChanged = true;
    }
    if (length > this.length) this.setLength(length);
  }

  private setLength(length: number): void {
    const { entry } = this;
    if (entry && length > entry.claimed) disk().claim(entry, length);
    if (entry) entry.size = length;
    this.length = length;
  }
}

export function isOpen(entry: Entry): boolean {
  return openFiles.has(entry);
}

/** Saves what has been written to files that are still open, for a host that is about to go away. */
export function flushFiles(): void {
  for (const contents of openFiles.values()) contents.flush();
}
