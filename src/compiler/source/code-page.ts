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
  windows1250,
  windows1251,
  windows1252,
  windows1253,
  windows1254,
  windows1257,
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

/** Each with the DOS code page that the PCs of its region had. */
const WINDOWS_CODE_PAGES: Readonly<Record<number, readonly [text: NamedCodec, dos: number]>> = {
  1250: [windows1250, 852],
  1251: [windows1251, 866],
  1252: [windows1252, 437],
  1253: [windows1253, 737],
  1254: [windows1254, 857],
  1257: [windows1257, 775],
};

const UPPER_HALF = Uint8Array.from({ length: 128 }, (_, index) => 128 + index);

export const DOS_CODE_PAGE_NUMBERS: readonly number[] = Object.keys(DOS_CODE_PAGES).map(Number);

/** The numbers of the code pages that a program may be written in. */
export const CODE_PAGES: readonly string[] = Object.keys({ ...DOS_CODE_PAGES, ...WINDOWS_CODE_PAGES });

const numberOf = (name: string): number => Number(name.replace(/^(cp|ibm|windows)-?/i, ""));

/** Finds a code page by its number, with or without "cp" or "windows-" before it. */
export function findCodePage(name: string): NamedCodec | undefined {
  return DOS_CODE_PAGES[numberOf(name)] ?? WINDOWS_CODE_PAGES[numberOf(name)]?.[0];
}

/** The code page that a program runs in, if its text is in the one named. */
export function dosCodePageFor(name: string): number {
  return WINDOWS_CODE_PAGES[numberOf(name)]?.[1] ?? numberOf(name);
}

export function dosCodec(dosCodePage: number): NamedCodec {
  return DOS_CODE_PAGES[dosCodePage];
}

/** The characters of bytes 128 to 255. */
export function glyphsOf(dosCodePage: number): string {
  return dosCodec(dosCodePage).decode(UPPER_HALF);
}

/** Valid UTF-8 is UTF-8; anything else is in the code page. */
export function decodeText(bytes: Uint8Array, codePage: NamedCodec): string {
  return (isUtf8(bytes) ? utf8 : codePage).decode(bytes);
}

// Node's own isUtf8 does not exist in a browser.
export function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
