// Signs that a file was saved, or is being read, in the wrong encoding.
import { windows1252 } from "iconv-lite/codecs";
import type { Diagnostic, Span } from "../diagnostic.js";
import { DOS_CODE_PAGE_NUMBERS, dosCodec, glyphsOf } from "./code-page.js";
import { type LinePart, lineParts } from "./line-parts.js";

const COMMONEST_PAGES = [437, 850, 866];
const NOT_ASCII = /[^\0-\x7f]/;
const BOX_DRAWING = /[─-▟]/;
/** What lines, blocks and shades become when DOS text is taken for Windows-1252. */
const MISREAD_BOXES = /[ÉÚÈÀÌÃÇÕÖÔÓÆ][ÍÄ]+[»¿¼Ù¹´¶¸·¾½µ]|[ÍÄÛÜßÝÞ°±²]{3,}/;
/** Accented letters inside a word, and the apostrophe of "It’s", as code page 437 shows those of Windows-1252. */
const MISREAD_WORD =
  /[a-z]{2}[αΓπΣστΦΘΩδ∞φε±≥≤⌠⌡÷·√ⁿ]|[A-Za-z][αΓπΣστΦΘΩδ∞φε∩≤⌠⌡÷ⁿ][a-z]{2}|[A-Za-z]Æ(?:[stmd]|ll|re|ve)\b/;
/** Windows-1252 has no letters or punctuation for these, and few words have four letters past ASCII in a row. */
const ONLY_IN_DOS = /[üéâåçêëèïîìÄÅÉ¥₧ƒ│▓]|[^\0-\x7fá]{4}/;
/** The curly quotes, dashes and no-break space of Windows. */
const WINDOWS_PUNCTUATION = Uint8Array.of(0x91, 0x92, 0x93, 0x94, 0x96, 0x97, 0xa0);

type Passage = LinePart & { readonly line: number; readonly column: number };

/** The parts of lines that have more than ASCII in them. */
function passagesOf(text: string): Passage[] {
  if (!NOT_ASCII.test(text)) return [];
  return text.split("\n").flatMap((line, index) => {
    let column = 1;
    return (NOT_ASCII.test(line) ? lineParts(line) : []).flatMap((part) => {
      const passage = { ...part, line: index + 1, column };
      column += part.text.length;
      return NOT_ASCII.test(part.text) ? passage : [];
    });
  });
}

type Sign = Omit<Span, "file"> & { readonly found: string };

function firstMatch(passages: readonly Passage[], pattern: RegExp): Sign | undefined {
  for (const { text, line, column } of passages) {
    const match = pattern.exec(text);
    if (match) return { found: match[0], line, column: column + match.index, length: match[0].length };
  }
  return undefined;
}

/** For text that was read in a DOS code page: whether Windows saved it. */
export function findWindowsText(file: string, text: string, dosCodePage: number): Diagnostic | undefined {
  const codec = dosCodec(dosCodePage);
  const passages = passagesOf(text);
  const code = passages.filter(({ kind }) => kind === "code");
  const inCode = firstMatch(code, NOT_ASCII);
  const sign = inCode
    ? codec.decode(WINDOWS_PUNCTUATION).includes(inCode.found) && inCode
    : dosCodePage === 437 && !ONLY_IN_DOS.test(text) && firstMatch(passages, MISREAD_WORD);
  if (!sign) return undefined;
  const { found, ...place } = sign;
  return {
    severity: "warning",
    code: "encoding-windows",
    message: `${file} looks like Windows-1252 text, but was read in code page ${dosCodePage}`,
    hint: `In Windows-1252, "${found}" is "${windows1252.decode(codec.encode(found))}". If Windows saved the file, use --codepage 1252.`,
    file,
    ...place,
  };
}

function likelyCause(passages: readonly Passage[], dosCodePage: number): string {
  const characters = new Set(passages.flatMap(({ text }) => text.match(/[^\0-\x7f]/gu) ?? []));
  if (characters.has("\ufffd"))
    return "An editor put it in place of a byte that it could not read. Use the original DOS file.";
  const page = [...COMMONEST_PAGES, ...DOS_CODE_PAGE_NUMBERS].find((other) =>
    characters.isSubsetOf(new Set(glyphsOf(other))),
  );
  const remedy = page
    ? `If the program was written for code page ${page}, which has all its characters, save it as UTF-8 and use --codepage ${page}.`
    : `Replace it by a character that code page ${dosCodePage} has.`;
  const all = [...characters].join("");
  const mayBeMisread = windows1252.decode(windows1252.encode(all)) === all;
  return mayBeMisread
    ? `${remedy} If it is a DOS file that was taken for Latin-1 or Windows-1252 and saved as UTF-8, save it in that encoding again.`
    : remedy;
}

/** For text that was not saved by DOS: the first character that the program cannot show as it stands there. */
export function findForeignCharacter(
  file: string,
  text: string,
  dosCodePage: number,
): Diagnostic | undefined {
  const passages = passagesOf(text).filter(({ kind }) => kind === "string" || kind === "data");
  if (passages.length === 0) return undefined;
  const foreign = firstMatch(passages, new RegExp(`[^\\0-\\x7f${glyphsOf(dosCodePage)}]`, "u"));
  const boxes = BOX_DRAWING.test(text) ? undefined : firstMatch(passages, MISREAD_BOXES);
  const sign = foreign ?? boxes;
  if (!sign) return undefined;
  const { found, ...place } = sign;
  const sample = boxes?.found.slice(0, 8);
  return {
    severity: "warning",
    code: "encoding-character",
    message: foreign
      ? `"${found}" is not in code page ${dosCodePage}, so it becomes "?"`
      : `"${sample}" looks like box drawing in the wrong encoding`,
    hint: sample
      ? `This looks like a DOS file that was taken for Latin-1 or Windows-1252 and saved as UTF-8: "${sample}" was "${dosCodec(dosCodePage).decode(windows1252.encode(sample))}". Save it in that encoding again, and give no Windows code page.`
      : likelyCause(passages, dosCodePage),
    file,
    ...place,
  };
}
