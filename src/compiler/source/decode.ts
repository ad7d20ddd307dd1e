import type { NamedCodec } from "iconv-lite/codecs";
import { binaryFormatOf, readBinary } from "./binary.js";
import { CODE_PAGES, decodeText, dosCodec, dosCodePageFor, findCodePage, isUtf8 } from "./code-page.js";
import { findForeignCharacter, findWindowsText } from "./encoding-faults.js";
import { withoutForumTags } from "./forum-tags.js";
import { tidyListing, unifyLineEnds } from "./listing.js";
import { withPlainSpaces } from "./pasted-spaces.js";
import { SourceError } from "./source-error.js";
import type { SourceFile } from "./source-file.js";

/** Thirty times the largest QuickBASIC program that we know of. */
export const MAX_SOURCE_BYTES = 8 * 1024 * 1024;

const CTRL_Z = 0x1a;
const LF = 0x0a;
const CR = 0x0d;

/** How other kinds of file begin. */
const SIGNATURES: readonly (readonly [start: string, kind: string])[] = [
  ["\xfd", "a BSAVE memory image"],
  ["PK\x03\x04", "a zip archive"],
  ["\x89PNG", "a PNG picture"],
  ["\xff\xd8\xff", "a JPEG picture"],
];

/**
 * Turns the bytes of a BASIC file, in any format that QBasic, QuickBASIC or GW-BASIC saves, into text.
 * @param codePage The code page, such as "437", "cp850" or "1252", of a file that is not UTF-8.
 * @throws SourceError when the file is empty, too large, damaged or not BASIC.
 */
export function decodeSource(name: string, bytes: Uint8Array, codePage: string): SourceFile {
  const file = decodePossiblyEmpty(name, bytes, codePage);
  if (file.text.trim() === "") throw new SourceError("syntax-empty", name, "is empty");
  return file;
}

/** As `decodeSource`, for an include or a module, which may well be empty. */
export function decodePossiblyEmpty(name: string, bytes: Uint8Array, codePage: string): SourceFile {
  const codec = findCodePage(codePage);
  if (!codec) {
    const problem = `cannot be read in code page ${codePage}; the known ones are ${CODE_PAGES.join(", ")}`;
    throw new SourceError("syntax-code-page", name, problem);
  }
  if (bytes.length > MAX_SOURCE_BYTES) {
    const problem = `is larger than ${MAX_SOURCE_BYTES / 1024 / 1024} MiB, the limit for a BASIC file`;
    throw new SourceError("syntax-too-large", name, problem);
  }
  refuseOtherKinds(name, bytes);
  const format = binaryFormatOf(bytes);
  const dosCodePage = dosCodePageFor(codePage);
  if (format) return readBinary(name, bytes, format, (listing) => decodeText(listing, dosCodec(dosCodePage)));
  return readText(name, withoutTail(bytes), codec, dosCodePage);
}

function refuseOtherKinds(name: string, bytes: Uint8Array): void {
  const head = String.fromCharCode(...bytes.subarray(0, 8));
  if (/^(\xff\xfe|\xfe\xff)?(\0[\s!-~]|[\s!-~]\0){3}/.test(head)) {
    throw new SourceError("syntax-unsupported-format", name, "is UTF-16 text: save it as UTF-8");
  }
  const kind =
    head.startsWith("MZ") && bytes.subarray(0, 28).includes(0)
      ? "a DOS or Windows executable"
      : SIGNATURES.find(([start]) => head.startsWith(start))?.[1];
  if (kind) throw new SourceError("syntax-not-basic", name, `is ${kind}, not a BASIC program`);
}

function readText(name: string, bytes: Uint8Array, codec: NamedCodec, dosCodePage: number): SourceFile {
  const raw = decodeText(bytes, codec);
  const isFromDos = codec === dosCodec(dosCodePage) && !isUtf8(bytes);
  const listing = withoutForumTags(unifyLineEnds(raw));
  const { text, strayControls } = tidyListing(isFromDos ? listing : withPlainSpaces(listing), dosCodePage);
  // Nearly every binary header has a NUL in it, while in a listing NULs only pad lines.
  const hasHeader = /[^\0\r\n\cZ]\0+[^\0\r\n]/.test(raw.slice(0, 128));
  if (hasHeader || strayControls > 2 + text.length / 50) {
    throw new SourceError("syntax-not-basic", name, "holds binary data, not a BASIC program");
  }
  const warning = isFromDos
    ? findWindowsText(name, text, dosCodePage)
    : findForeignCharacter(name, text, dosCodePage);
  const ending = text === "" || text.endsWith("\n") ? "" : "\n";
  return { name, text: text + ending, format: "text", ...(warning && { warning }) };
}

/** Drops padding, and whatever follows a ^Z at the start of a line. Such junk says nothing about the encoding. */
function withoutTail(bytes: Uint8Array): Uint8Array {
  let end = bytes.indexOf(CTRL_Z);
  while (end > 0 && bytes[end - 1] !== LF && bytes[end - 1] !== CR) end = bytes.indexOf(CTRL_Z, end + 1);
  if (end < 0) end = bytes.length;
  while (bytes[end - 1] === 0 || bytes[end - 1] === CTRL_Z) end--;
  return bytes.subarray(0, end);
}
