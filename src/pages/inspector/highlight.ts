import { RESERVED_WORDS } from "../../compiler/lower/names/spelling.js";
import { KEYWORDS } from "../../compiler/parse/keywords.js";
import { html } from "./dom.js";

/** Neither language has a token that spans lines here, apart from a doc comment, each line of which shows it. */
export interface Language {
  /** The name of the group that matches is the token's class. */
  readonly tokens: RegExp;
  readonly isKeyword: (word: string) => boolean;
}

const TYPESCRIPT_WORDS = new Set([...RESERVED_WORDS, "as", "from", "type", "number", "string", "boolean"]);
const BASIC_TYPES = new Set(["INTEGER", "LONG", "SINGLE", "DOUBLE", "STRING"]);

export const BASIC: Language = {
  tokens:
    /(?<comment>'.*|\bREM(?![\w.]).*)|(?<string>"[^"]*"?)|(?<number>&[HO][\dA-F]+|\.?\d[\d.]*(?:[ED][-+]?\d+)?)|(?<word>[A-Z][\w.]*\$?)/gis,
  isKeyword: (word) => KEYWORDS.has(word.toUpperCase()) || BASIC_TYPES.has(word.toUpperCase()),
};

export const TYPESCRIPT: Language = {
  tokens:
    /(?<comment>\/\/.*|^\s*(?:\/\*|\*).*)|(?<string>(["'`])(?:\\.|(?!\3).)*\3)|(?<number>\d[\w.]*)|(?<word>[\w$]+)/gs,
  isKeyword: (word) => TYPESCRIPT_WORDS.has(word),
};

export function highlight(line: string, { tokens, isKeyword }: Language): (Node | string)[] {
  const parts: (Node | string)[] = [];
  let copied = 0;
  for (const { 0: text, groups = {}, index } of line.matchAll(tokens)) {
    const kind = Object.keys(groups).find((name) => groups[name] !== undefined)!;
    if (kind === "word" && !isKeyword(text)) continue;
    parts.push(line.slice(copied, index), html("span", { class: kind }, [text]));
    copied = index + text.length;
  }
  return [...parts, line.slice(copied)];
}
