// What INPUT #, LINE INPUT # and INPUT$ take their bytes from.
import { ErrorCode, raise } from "../../core/errors.js";
import type { Cursor } from "../../pc/disk/file-contents.js";

export const END = -1;
export const END_OF_TEXT = 26;

export interface Reader {
  /** Whose position is that of the next byte. */
  readonly cursor: Cursor;
  /** Whether a CR is a whole line end, so that no LF is looked for after it. */
  readonly endsLinesWithReturn?: boolean;
  /** The next byte, which stays unread, or `END`. */
  peek(): number;
}

/** A file that is open FOR INPUT. It is read a buffer at a time, so a change to those bytes is not seen. */
export class FileReader implements Reader {
  readonly cursor: Cursor;
  private readonly buffer: Uint8Array;
  private start = 0;
  private end = 0;
  private hasEnded = false;

  constructor(cursor: Cursor, bufferSize: number) {
    this.cursor = cursor;
    this.buffer = new Uint8Array(bufferSize);
  }

  peek(): number {
    const { position } = this.cursor;
    if ((position < this.start || position >= this.end) && !this.fill()) return END;
    const byte = this.buffer[position - this.start];
    return byte === END_OF_TEXT ? END : byte;
  }

  /** As SEEK does. Until then a file that has ended stays so, even if it grows. */
  forget(): void {
    this.start = this.end = 0;
    this.hasEnded = false;
  }

  private fill(): boolean {
    const { contents, position } = this.cursor;
    const count = Math.min(this.buffer.length, contents.visibleLength - position);
    if ((this.hasEnded ||= count <= 0)) return false;
    this.buffer.set(contents.read(position, count));
    [this.start, this.end] = [position, position + count];
    return true;
  }
}

/** The record of a RANDOM file, which has no end that text may run up to. */
export function recordReader(cursor: Cursor): Reader {
  const { contents } = cursor;
  return {
    cursor,
    peek: () =>
      cursor.position < contents.length ? contents.bytes[cursor.position] : raise(ErrorCode.FieldOverflow),
  };
}
