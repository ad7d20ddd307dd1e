import type { Span } from "../diagnostic.js";
import type { Dialect } from "../dialects/dialect.js";
import { Lexer, type Mark } from "./lexer.js";
import { MAX_LIST, pastLimit } from "./limits.js";
import { Refusal } from "./refusal.js";
import type { LabelName, Name, SimpleType } from "./syntax.js";

const LINE_NUMBER = /(?:(\d*\.\d+)|0*(\d+)\.?)[!#&%]?/y;

/** What earlier text has set, which lasts into and out of included files. */
export interface Settings {
  readonly dialect: Dialect;
  /** By first letter. */
  readonly defaultTypes: SimpleType[];
  dynamic: boolean;
  inType: boolean;
  readsErl: boolean;
  /** Labels, and the line numbers that some statement names. */
  readonly namedLabels: Set<string>;
  /** GW-BASIC's rules apply. */
  readonly isListing: boolean;
  /** Whether a THEN that ends its line opens a block. In a listing with no END IF it does not. */
  readonly hasBlockIfs: boolean;
  /** By first letter, what DEFtypes below a jump say. */
  readonly lateTypes: SimpleType[];
}

/** The tokens of one file, with what every part of the grammar needs to read them. */
export class Parser extends Lexer {
  /** How deep the statement being read is nested, and how many operators its expression has. */
  depth = 0;
  operators = 0;
  statementStart: Mark = this.mark();

  constructor(
    file: string,
    text: string,
    readonly settings: Settings,
  ) {
    super(file, text, settings.dialect.keywords);
  }

  /** The span of the statement so far. */
  span(): Span {
    return this.spanFrom(this.statementStart);
  }

  at(word: string): boolean {
    return this.word === word;
  }

  atLineEnd(): boolean {
    return this.kind === "lineEnd" || this.kind === "comment";
  }

  atStatementEnd(): boolean {
    return this.atLineEnd() || this.word === ":" || this.word === "ELSE";
  }

  accept(word: string): boolean {
    if (this.word !== word) return false;
    this.advance();
    return true;
  }

  expect(word: string): void {
    if (!this.accept(word)) throw this.expected(word);
  }

  acceptOneOf<Word extends string>(words: readonly Word[]): Word | undefined {
    const word = this.word as Word;
    return words.includes(word) && this.accept(word) ? word : undefined;
  }

  expectOneOf<Word extends string>(words: readonly Word[]): Word {
    const word = this.acceptOneOf(words);
    if (!word) throw this.expected(words.join(" or "));
    return word;
  }

  expected(what: string, hint = this.describeToken()): Refusal {
    return new Refusal("syntax-error", `Expected: ${what}`, hint, this.tokenSpan());
  }

  /** One or more items with commas between. */
  list<Item>(parseItem: (parser: Parser) => Item): Item[] {
    const items = [parseItem(this)];
    while (this.accept(",")) this.append(items, parseItem(this));
    return items;
  }

  /** Adds to one of a statement's lists. */
  append<Item>(items: Item[], item: Item): void {
    if (items.push(item) > MAX_LIST) throw pastLimit("items in one statement", MAX_LIST);
  }

  name(): Name {
    if (this.kind !== "name") throw this.expected("identifier");
    return this.anyWord();
  }

  /** A name where a keyword will do too, as for a record's field. `FN A` is the one name `FNA`. */
  anyWord(): Name {
    if (this.kind !== "name" && this.kind !== "keyword") throw this.expected("identifier");
    let { value: text, key, suffix } = this;
    const span = this.tokenSpan();
    const isPrefix = this.word === "FN";
    this.advance();
    if (isPrefix && this.kind === "name") {
      [text, key, suffix] = [text + this.value, key + this.key, this.suffix];
      this.advance();
    }
    const initial = key.charCodeAt(key.length > 2 && key.startsWith("FN") ? 2 : 0) - 65;
    const type = suffix ?? this.settings.defaultTypes[initial] ?? "single";
    return { text, key, type, suffixed: suffix !== undefined, span };
  }

  label(): LabelName {
    const label = this.lineNumber() ?? this.labelWord();
    this.settings.namedLabels.add(label.key);
    return label;
  }

  /** One with a point is a label like any other, so `5.0` is not `5`. */
  lineNumber(): LabelName | undefined {
    if (this.kind !== "number") return undefined;
    LINE_NUMBER.lastIndex = this.start;
    const match = LINE_NUMBER.exec(this.text);
    if (!match) return undefined;
    // A number token could take the E of `10E1=2` for an exponent.
    this.end = LINE_NUMBER.lastIndex;
    const text = match[1] ?? match[2];
    const span = this.tokenSpan();
    this.advance();
    return { text, key: text, span };
  }

  private labelWord(): LabelName {
    if (this.kind !== "name" || this.suffix) throw this.expected("label or line number");
    const label = { text: this.value, key: this.key, span: this.tokenSpan() };
    this.advance();
    return label;
  }

  optionalLabel(): LabelName | undefined {
    return this.atStatementEnd() ? undefined : this.label();
  }

  private describeToken(): string {
    if (this.atLineEnd()) return "The line ends too soon.";
    if (this.kind === "keyword") return `Found ${this.word}, which is a reserved word.`;
    const code = this.text.codePointAt(this.start) ?? 0;
    if (code > 126)
      return `Found ${String.fromCodePoint(code)}, which can stand only in a string, a comment or DATA.`;
    return `Found ${JSON.stringify(this.text.slice(this.start, Math.min(this.end, this.start + 40)))}.`;
  }
}
