// Named imports let a bundler leave out the other encodings, which are most of iconv-lite.
import {
  cp437,
  cp737,
  cp775,
  cp850,
  cp852,
  cp855,
  cp857,
  cp858,
  cp860,
  cp861,
  cp862,
  cp863,
  cp865,
  cp869,
  ibm866,
  utf8,
  type NamedCodec,
} from "iconv-lite/codecs";

const DOS_CODE_PAGES: Readonly<Record<number, NamedCodec>> = {
  437: cp437,
  737: cp737,
  775: cp775,
  850: cp850,
  852: cp852,
  855: cp855,
  857: cp857,
  858: cp858,
  860: cp860,
  861: cp861,
  862: cp862,
  863: cp863,
  865: cp865,
  866: ibm866,
  869: cp869,
};

/** The numbers of the code pages that a program may be written in. */
export const CODE_PAGES: readonly string[] = Object.keys(DOS_CODE_PAGES);

/** Finds a DOS code page by its number, with or without "cp" before it. */
export function findCodePage(name: string): NamedCodec | undefined {
  return DOS_CODE_PAGES[Number(name.replace(/^(cp|ibm)/i, ""))];
}

/** Valid UTF-8 is UTF-8; anything else is in the code page. */
export function decodeText(bytes: Uint8Array, codePage: NamedCodec): string {
  return (isUtf8(bytes) ? utf8 : codePage).decode(bytes);
}

// Node's own isUtf8 does not exist in a browser.
function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
