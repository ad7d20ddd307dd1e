// BSAVE's files: FDh, then the segment, the offset and the length as words, then the bytes.
import { ErrorCode, raise } from "../../core/errors.js";
import { viewOf } from "../values/layout.js";
import { charge } from "../../core/clock.js";
import { readWholeFile, writeWholeFile } from "../../pc/disk/whole-files.js";
import { readBytes, segment, writeBytes } from "../../pc/memory.js";
import { word } from "./memory.js";

const MARK = 0xfd;
const Header = { Segment: 1, Offset: 3, Length: 5, Size: 7 } as const;
const MICROSECONDS_PER_BYTE = 0.3;

function withExtension(name: string): string {
  return /\.[^\\/]*$/.test(name) ? name : `${name.trimEnd()}.BAS`;
}

/** BLOAD: loads a BSAVE file at an offset in the segment that `defSeg` chose, or else where it was saved from. */
export function bload(name: string, offset?: number): void {
  const chosenAddress = offset === undefined ? undefined : segment.base + word(offset);
  const file = readWholeFile(withExtension(name));
  if (file.length < Header.Size) raise(ErrorCode.BadFileMode, `${name} is not a BSAVE file`);
  const field = (at: number): number => viewOf(file).getUint16(at, true);
  const data = file.subarray(Header.Size, Header.Size + field(Header.Length));
  writeBytes(chosenAddress ?? field(Header.Segment) * 16 + field(Header.Offset), data);
  charge(data.length * MICROSECONDS_PER_BYTE);
  if (data.length < field(Header.Length))
    raise(ErrorCode.BadFileMode, `${name} is shorter than its header says`);
}

/** BSAVE: writes so many bytes from an offset in the segment that `defSeg` chose to a file. */
export function bsave(name: string, offset: number, length: number): void {
  const file = new Uint8Array(Header.Size + word(length));
  const header = viewOf(file);
  header.setUint8(0, MARK);
  header.setUint16(Header.Segment, segment.base / 16, true);
  header.setUint16(Header.Offset, word(offset), true);
  header.setUint16(Header.Length, word(length), true);
  file.set(readBytes(segment.base + word(offset), word(length)), Header.Size);
  writeWholeFile(withExtension(name), file);
}
