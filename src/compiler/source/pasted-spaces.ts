import { type LinePart, lineParts } from "./line-parts.js";

const NO_BREAK_SPACE = "\u00a0";
/** No DOS code page has these. */
const TYPOGRAPHIC_SPACE = /[\u2000-\u200a\u202f\u205f\u3000]/g;
const INVISIBLE = /[\u200b-\u200f\u2060\ufeff]/g;
const DRAW_OR_PLAY = /(?<![a-z.])(?:DRAW|PLAY)(?![a-z\d.])/i;
/** A string that has only the commands of DRAW and PLAY, and at least one. */
const MACRO = /^"(?=.*[a-z])[A-HL-PR-UX\d\s+\-#.,;=<>]*"?$/i;

const hasCode = (parts: readonly LinePart[], pattern: RegExp): boolean =>
  parts.some(({ kind, text }) => kind === "code" && pattern.test(text));

/**
 * Gives back the spaces that a web page or a word processor replaced. A no-break space in a string may also be
 * DOS's byte 255, so it stays unless DRAW or PLAY would trip over it, or the code around it has them too.
 */
export function withPlainSpaces(listing: string): string {
  const text = listing.replace(TYPOGRAPHIC_SPACE, " ").replace(INVISIBLE, "");
  if (!text.includes(NO_BREAK_SPACE)) return text;
  const lines = text.split("\n").map(lineParts);
  if (lines.some((parts) => hasCode(parts, /\u00a0/))) return text.replaceAll(NO_BREAK_SPACE, " ");
  const hasMacros = lines.some((parts) => hasCode(parts, DRAW_OR_PLAY));
  const plain = lines.map((parts) => {
    const isMacroLine = hasCode(parts, DRAW_OR_PLAY);
    const spaced = parts.map(({ kind, text }) =>
      kind === "data" || isMacroLine || (hasMacros && MACRO.test(text))
        ? text.replaceAll(NO_BREAK_SPACE, " ")
        : text,
    );
    return spaced.join("");
  });
  return plain.join("\n");
}
