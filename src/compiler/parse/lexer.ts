import type { Span } from "../diagnostic.js";
import type { NumberLiteral } from "../model/expressions.js";
import {
  AMPERSAND,
  APOSTROPHE,
  DOLLAR,
  DOT,
  HASH,
  isBlank,
  isDigit,
  isLetter,
  isNamePart,
  LINE_FEED,
  QUOTE,
  suffixType,
  UNDERSCORE,
} from "./characters.js";
import { endOfRunTogetherWord, findNamesLikeRem } from "./keywords.js";
import { scanNumber } from "./numbers.js";
import type { SimpleType } from "./syntax.js";

export type TokenKind = "name" | "keyword" | "symbol" | "number" | "string" | "comment" | "lineEnd";

/** What is worked out once for each distinct spelling in a file. */
interface Spelling {
  readonly text: string;
  readonly key: string;
  readonly isKeyword: boolean;
  /** The keyword that it makes with a `$` after it. */
  readonly withDollar: string | undefined;
}

/** The start of a token, to come back to. */
export interface Mark {
  readonly start: number;
  readonly line: number;
  readonly lineStart: number;
}

/** Reads one token at a time into its own fields, and never fails: a stray character is a symbol. */
export class Lexer implements Mark {
  kind: TokenKind = "lineEnd";
  /** A keyword, a symbol or a name without a suffix, in capitals. Otherwise empty, but "REM" for such a comment. */
  word = "";
  /** The spelling of a name, or the contents of a string or comment. */
  value = "";
  key = "";
  suffix: SimpleType | undefined = undefined;
  number: NumberLiteral = { kind: "number", type: "integer", value: 0 };
  start = 0;
  end = 0;
  previousEnd = 0;
  line = 1;
  lineStart = 0;
  /** Keywords to read as names. */
  freed: ReadonlySet<string> | undefined = undefined;
  /** Whether keywords may touch names. */
  runsTogether = false;
  private namesLikeRem: ReadonlySet<string> | undefined = undefined;
  private readonly spellings = new Map<string, Spelling>();

  constructor(
    readonly file: string,
    readonly text: string,
    private readonly keywords: ReadonlySet<string>,
  ) {}

  mark(): Mark {
    return { start: this.start, line: this.line, lineStart: this.lineStart };
  }

  rewind(mark: Mark): void {
    this.line = mark.line;
    this.lineStart = mark.lineStart;
    this.resumeAt(mark.start);
  }

  /** Reads on from a later place on this line. */
  resumeAt(offset: number): void {
    this.end = offset;
    this.advance();
  }

  /** From a line's end to the first token of the next. */
  nextLine(): void {
    this.line++;
    this.lineStart = this.start + 1;
    this.resumeAt(this.lineStart);
  }

  tokenSpan(): Span {
    const column = this.start - this.lineStart + 1;
    return { file: this.file, line: this.line, column, length: Math.max(1, this.end - this.start) };
  }

  /** From a mark to the last token read, or to the end of the mark's line. */
  spanFrom({ start, line, lineStart }: Mark): Span {
    const end = line === this.line ? this.previousEnd : this.endOfLine(start);
    return { file: this.file, line, column: start - lineStart + 1, length: Math.max(1, end - start) };
  }

  endOfLine(from: number): number {
    const end = this.text.indexOf("\n", from);
    return end < 0 ? this.text.length : end;
  }

  /** Whether this character comes next after the token. */
  isBefore(character: string): boolean {
    return this.text[this.skipBlanks(this.end)] === character;
  }

  advance(): void {
    const { text } = this;
    this.previousEnd = this.end;
    let at = this.skipBlanks(this.end);
    while (text.charCodeAt(at) === UNDERSCORE && this.endsLine(at + 1)) {
      this.line++;
      this.lineStart = this.skipBlanks(at + 1) + 1;
      at = this.skipBlanks(this.lineStart);
    }
    this.start = at;
    const code = at < text.length ? text.charCodeAt(at) : LINE_FEED;
    if (isLetter(code)) this.readWord();
    else if (code === LINE_FEED) this.take("lineEnd", "", at);
    else if (code === QUOTE) this.readString();
    else if (code === APOSTROPHE) this.readComment("", at + 1);
    else if (isDigit(code) || code === AMPERSAND || (code === DOT && !isLetter(text.charCodeAt(at + 1)))) {
      const { literal, end } = scanNumber(text, at);
      this.number = literal;
      this.take("number", "", end);
    } else if (code >= 60 && code <= 62) this.readComparison();
    else if (code === 63) this.take("keyword", "PRINT", at + 1);
    else this.take("symbol", text[at], at + 1);
  }

  /** Makes a comment of this token and the rest of its line. */
  readRestAsComment(): void {
    this.readComment("", this.start);
  }

  private take(kind: TokenKind, word: string, end: number): void {
    this.kind = kind;
    this.word = word;
    this.end = end;
  }

  private skipBlanks(from: number): number {
    const { text } = this;
    let at = from;
    while (at < text.length && isBlank(text.charCodeAt(at))) at++;
    return at;
  }

  private endsLine(from: number): boolean {
    return this.text.charCodeAt(this.skipBlanks(from)) === LINE_FEED;
  }

  private readWord(): void {
    const { text, start } = this;
    let end = start + 1;
    if (this.runsTogether) end = endOfRunTogetherWord(text, start);
    else while (end < text.length && isNamePart(text.charCodeAt(end))) end++;
    if (text.charCodeAt(end - 1) === UNDERSCORE && this.endsLine(end)) end--;
    if (text.charCodeAt(start + 3) === UNDERSCORE && this.startsRemark(text.slice(start, end)))
      end = start + 3;

    const spelling = this.spellingOf(text.slice(start, end));
    const { key, withDollar } = spelling;
    const next = text.charCodeAt(end);
    this.value = spelling.text;
    this.key = key;
    this.suffix = suffixType(next);
    if (next === DOLLAR && withDollar && !this.freed?.has(withDollar)) {
      return this.take("keyword", withDollar, end + 1);
    }
    if (spelling.isKeyword && !this.freed?.has(key)) {
      const isVariable = next === DOLLAR && !isLetter(text.charCodeAt(end + 1));
      if (key === "REM" && !isVariable) return this.readComment("REM", end);
      // In PRINT#1 and AND&HFF the sign belongs to what follows.
      if (!this.suffix || next === HASH || next === AMPERSAND) {
        this.suffix = undefined;
        return this.take("keyword", key, end);
      }
    }
    if (this.suffix) this.take("name", "", end + 1);
    else this.take("name", key, end);
  }

  /** QBasic has no underscore in names, so one ends REM. Text for a later BASIC shows by its use that it means a name. */
  private startsRemark(word: string): boolean {
    if (!/^REM_/i.test(word)) return false;
    this.namesLikeRem ??= findNamesLikeRem(this.text);
    return !this.namesLikeRem.has(word.toUpperCase());
  }

  private spellingOf(text: string): Spelling {
    let spelling = this.spellings.get(text);
    if (!spelling) {
      const key = text.toUpperCase();
      const dollar = `${key}$`;
      spelling = {
        text,
        key,
        isKeyword: this.keywords.has(key),
        withDollar: this.keywords.has(dollar) ? dollar : undefined,
      };
      this.spellings.set(text, spelling);
    }
    return spelling;
  }

  /** A string may be left open at the end of its line. */
  private readString(): void {
    const { text } = this;
    let end = this.start + 1;
    while (end < text.length && text.charCodeAt(end) !== QUOTE && text.charCodeAt(end) !== LINE_FEED) end++;
    this.value = text.slice(this.start + 1, end);
    this.take("string", "", text.charCodeAt(end) === QUOTE ? end + 1 : end);
  }

  private readComment(word: string, from: number): void {
    const end = this.endOfLine(from);
    this.value = this.text.slice(from, end).trimEnd();
    this.take("comment", word, end);
  }

  /** The two signs may come in either order, with blanks between. */
  private readComparison(): void {
    const first = this.text[this.start];
    const at = this.skipBlanks(this.start + 1);
    const second = this.text[at];
    if (second === first || (second !== "<" && second !== "=" && second !== ">")) {
      return this.take("symbol", first, this.start + 1);
    }
    const hasLess = first === "<" || second === "<";
    const hasGreater = first === ">" || second === ">";
    this.take("symbol", hasLess && hasGreater ? "<>" : hasLess ? "<=" : ">=", at + 1);
  }
}
