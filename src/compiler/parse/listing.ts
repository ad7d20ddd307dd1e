import type { SourceFile } from "../source/source-file.js";
import { LATER_KEYWORDS, POSSIBLE_NAMES } from "./keywords.js";
import { type Line, parseLine } from "./line.js";
import type { Parser } from "./parser.js";

// Line-numbered listings for GW-BASIC and its elders, which QBasic would refuse.

export function isGwBasicFile({ format }: SourceFile): boolean {
  return format === "gw-tokenised" || format === "gw-protected";
}

/** Whether nearly every line has a number, and nothing is a SUB or FUNCTION. */
export function isLineNumbered({ text }: SourceFile): boolean {
  const lines = text.match(/^[ \t]*[^\s']/gm) ?? [];
  const numbered = lines.filter((start) => /\d$/.test(start)).length;
  return numbered > 0 && numbered >= lines.length * 0.8 && !/^[ \t\d]*END (?:SUB|FUNCTION)\b/im.test(text);
}

function codeOf({ text }: SourceFile): string {
  return text.replace(/"[^"\n]*"?|(?:'|\bREM\b).*/gi, "").toUpperCase();
}

export function hasEndIf(file: SourceFile): boolean {
  return !isGwBasicFile(file) && /\bEND ?IF\b/.test(codeOf(file));
}

/** Later keywords that the text assigns to or dimensions, and so means as names throughout. */
export function keywordsUsedAsNames(file: SourceFile): ReadonlySet<string> {
  if (isGwBasicFile(file)) return LATER_KEYWORDS;
  const uses = codeOf(file).matchAll(/\b(?:(?:DIM|INPUT|READ)\b[ ;,]*([A-Z]+\$?)|([A-Z]+\$?) *=)/g);
  const names = new Set(Array.from(uses, ([, declared, assigned]) => declared ?? assigned));
  return LATER_KEYWORDS.intersection(names).difference(new Set(["SHARED", "CASE"]));
}

/** `IFA=BTHEN90` and `FORI=ATOB` would pass for assignments. */
const FALSE_ASSIGNMENT =
  /(?:^[ \d]*|: *)(?:IF[A-Z][^:"]{0,80}(?:THEN|GOTO)|FOR[A-Z]\w?[%!]?=[^:" ]{1,80}TO)/i;

/** Takes the reading of a line with the fewest faults: as it stands, with later keywords as names, or run together. */
export function parseListingLine(parser: Parser): Line {
  const start = parser.mark();
  const { freed } = parser;
  const read = (names: typeof freed, runsTogether: boolean): Line => {
    parser.freed = names;
    parser.runsTogether = runsTogether;
    parser.rewind(start);
    const line = parseLine(parser);
    parser.freed = freed;
    parser.runsTogether = false;
    return line;
  };

  let best = parseLine(parser);
  const isSuspect = FALSE_ASSIGNMENT.test(parser.text.slice(start.start, parser.start));
  if (best.errors.length === 0 && !isSuspect) return best;
  let end = parser.mark();
  for (const runsTogether of [false, true]) {
    const line = read(runsTogether ? LATER_KEYWORDS : POSSIBLE_NAMES, runsTogether);
    if (line.errors.length < best.errors.length || (runsTogether && isSuspect && line.errors.length === 0)) {
      best = line;
      end = parser.mark();
    }
  }
  parser.rewind(end);
  return best;
}
