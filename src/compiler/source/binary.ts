import { FormatError } from "./byte-reader.js";
import { isKnownVariant } from "./fast-load/layout.js";
import { listFastLoad, type ListedLine } from "./fast-load/list.js";
import { listGwBasic } from "./gw-basic/list.js";
import { unprotect } from "./gw-basic/unprotect.js";
import { SourceError } from "./source-error.js";
import type { SourceFile, SourceFormat } from "./source-file.js";
import { isTrs80Program } from "./trs-80.js";

type BinaryFormat = Exclude<SourceFormat, "text">;

/** Far above any real program, which had to fit in 640 KB. Compressed remarks could otherwise grow 85-fold. */
const MAX_LISTING = 8 * 1024 * 1024;

const TITLES: Readonly<Record<BinaryFormat, string>> = {
  "qb45-binary": "QuickBASIC fast-load",
  "gw-tokenised": "tokenised GW-BASIC",
  "gw-protected": "protected GW-BASIC",
};

/** A binary program's first byte tells its format. */
export function binaryFormatOf(bytes: Uint8Array): BinaryFormat | undefined {
  return ({ 0xfc: "qb45-binary", 0xfe: "gw-protected", 0xff: "gw-tokenised" } as const)[bytes[0]];
}

/** Recovers the text of a binary program. `decode` gives the characters of the listing's bytes. */
export function readBinary(
  name: string,
  bytes: Uint8Array,
  format: BinaryFormat,
  decode: (listing: Uint8Array) => string,
): SourceFile {
  if (format === "qb45-binary" && !isKnownVariant(bytes)) {
    const problem =
      "is in the binary format of a BASIC other than QuickBASIC 4.5 or 7: save it as text there";
    throw new SourceError("syntax-unsupported-format", name, problem);
  }
  if (format === "gw-tokenised" && isTrs80Program(bytes.subarray(1))) {
    const problem = "looks like tokenised TRS-80 BASIC, not GW-BASIC, QBasic or QuickBASIC 4.5";
    throw new SourceError("syntax-unsupported-format", name, problem);
  }
  const listings = new Map<string | undefined, string>();
  let size = 0;
  try {
    for (const { text, from } of linesOf(bytes, format)) {
      listings.set(from, `${listings.get(from) ?? ""}${text}\n`);
      size += text.length + 1;
      if (size > MAX_LISTING) throw new FormatError("its text would be larger than 8 MiB");
    }
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    const problem = `begins like a ${TITLES[format]} program, but ${error.message}${likelyCause(bytes)}`;
    throw new SourceError("syntax-damaged", name, problem);
  }
  const decoded = (listing = ""): string => decode(Uint8Array.from(listing, (byte) => byte.charCodeAt(0)));
  const storedIncludes = [...listings].flatMap(([path, listing]) =>
    path ? { name: path, text: decoded(listing), format } : [],
  );
  return { name, text: decoded(listings.get(undefined)), format, storedIncludes };
}

function likelyCause(bytes: Uint8Array): string {
  const lostReturns = bytes.includes(0x0a) && !bytes.includes(0x0d);
  return lostReturns
    ? ". It has line feeds and no carriage returns, so a transfer as text may have changed its bytes"
    : "";
}

function* linesOf(bytes: Uint8Array, format: BinaryFormat): Generator<ListedLine> {
  if (format === "qb45-binary") return yield* listFastLoad(bytes);
  const body = bytes.subarray(1);
  for (const text of listGwBasic(format === "gw-protected" ? unprotect(body) : body)) yield { text };
}
