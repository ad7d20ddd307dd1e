import { glyphsOf } from "./code-page.js";
import { lineParts } from "./line-parts.js";

const END_OF_FILE = "\x1a";

/** What a PC shows for bytes 0 to 31. A converter to UTF-8 may write these in place of the bytes. */
const CONTROL_GLYPHS = " ☺☻♥♦♣♠•◘○\n♂♀\r♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
const CONTROL_GLYPH = /[☺☻♥♦♣♠•◘○♂♀♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼]/g;

/** Most lines hold only tabs, printable ASCII and box drawing, and need no second look. */
const UNUSUAL = /[^\t\n -~─-▓]/;
const CONTROL = /[^\t\n -\uffff]/g;

export interface Listing {
  readonly text: string;
  /** Control characters outside strings, comments and DATA: a program has next to none. */
  readonly strayControls: number;
}

/** Undoes what editors, transfers and web pages do to a listing. Every line keeps its number. */
export function tidyListing(text: string, dosCodePage: number): Listing {
  if (!UNUSUAL.test(text)) return { text, strayControls: 0 };
  const glyphs = glyphsOf(dosCodePage);
  const lines: string[] = [];
  let strayControls = 0;
  for (const line of text.split("\n")) {
    if (!UNUSUAL.test(line)) {
      lines.push(line);
      continue;
    }
    let tidy = "";
    let ended = false;
    for (const part of lineParts(composeAccents(line))) {
      if (part.kind !== "code") {
        tidy += tidyText(part.text, glyphs);
        continue;
      }
      const [code] = part.text.split(END_OF_FILE, 1);
      strayControls += code.replaceAll("\f", "").match(CONTROL)?.length ?? 0;
      tidy += tidyCode(code);
      ended = code.length < part.text.length;
      if (ended) break;
    }
    lines.push(tidy);
    if (ended) break;
  }
  return { text: lines.join("\n"), strayControls };
}

export function unifyLineEnds(text: string): string {
  const plain = text.replaceAll("\r\n", "\n");
  if (!plain.includes("\r")) return plain;
  return text.replace(/\r+\n?/g, (end) => (end.endsWith("\n") ? "\n" : "\n".repeat(end.length)));
}

/** A Mac may save é as two characters. Each letter is composed alone, as a long run of accents takes quadratic time. */
function composeAccents(text: string): string {
  return text.replace(/.\p{M}{1,2}/gu, (letter) => letter.normalize("NFC"));
}

function tidyCode(code: string): string {
  return plainPunctuation(code)
    .replaceAll("\0", "")
    .replace(/[\u00ad\u200b-\u200f\u2060\ufeff]/g, "")
    .replace(/[^\S\t]/g, " ");
}

/** What the code page has stays in text: the no-break space, which is byte 255, and in some ¶ and §. */
function tidyText(text: string, glyphs: string): string {
  return plainPunctuation(text)
    .replace(CONTROL_GLYPH, (glyph) =>
      glyphs.includes(glyph) ? glyph : String.fromCharCode(CONTROL_GLYPHS.indexOf(glyph)),
    )
    .replaceAll("⌂", "\x7f");
}

function plainPunctuation(text: string): string {
  return text
    .replace(/[‘’′]/g, "'")
    .replace(/[\u2010-\u2014\u2212]/g, "-")
    .replaceAll("…", "...");
}
