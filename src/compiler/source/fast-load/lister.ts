import { ByteReader, FormatError } from "../byte-reader.js";
import { NO_REFERENCE, type Layout, type Section } from "./layout.js";

/** An operation: what one word of code does to the line. `variant` is the word's high six bits. */
export type Operation = (lister: Lister, variant: number) => void;
export type Operations = Readonly<Record<number, Operation>>;

/** The editor holds 255 characters a line, so only damage comes near this. */
const MAX_LINE = 16_384;

/** The listing holds bytes, so characters above 255 are free to mean "pad to this column". */
export function atColumn(column: number): string {
  return String.fromCharCode(0x100 + Math.min(column, 0xff));
}

/**
 * Turns one section's reverse Polish code back into lines. Operands wait on a stack. A statement is its `lead`,
 * such as "DIM ", and then whatever is on the stack, with commas between.
 */
export class Lister {
  readonly layout: Layout;
  readonly code: ByteReader;
  readonly isStatic: boolean;
  lead = "";
  /** An AS clause comes before its variable, but after a member of a TYPE. */
  asClause = "";
  /** CIRCLE's start, end and aspect, which are marked one by one. */
  arc = ["", "", ""];
  /** What END and EXIT refer to. */
  routine = "SUB";
  /** The file that the line's $INCLUDE names. */
  includes: string | undefined;
  /** Whether $DYNAMIC is in force. */
  isDynamic = false;
  private line = "";
  private endsAsTyped = false;
  private stack: string[] = [];

  constructor(layout: Layout, section: Section) {
    this.layout = layout;
    this.code = new ByteReader(section.code);
    this.isStatic = section.isStatic;
  }

  push(text: string): void {
    if (text.length + this.stack.length + this.lead.length + this.line.length > MAX_LINE) {
      throw new FormatError("a line has no end");
    }
    this.stack.push(text);
  }

  get hasOperands(): boolean {
    return this.stack.length > 0;
  }

  pop(): string {
    return this.popMany(1)[0];
  }

  popMany(count: number): string[] {
    if (count > this.stack.length) throw new FormatError("an operation lacks its operands");
    return this.stack.splice(this.stack.length - count);
  }

  /** Reads a reference to a name or a label. No label is written 0, as in ON ERROR GOTO 0. */
  name(): string {
    return this.nameOf(this.code.word());
  }

  nameOf(reference: number): string {
    return reference === NO_REFERENCE ? "0" : this.layout.name(reference);
  }

  suffix(type: number): string {
    return this.layout.types[type]?.suffix ?? "";
  }

  /** Reads a length and that many bytes, which are padded to a whole word. */
  counted(): ByteReader {
    const length = this.code.word();
    return new ByteReader(this.code.take(length + (length % 2)).subarray(0, length));
  }

  /** Ends the statement under way and adds text after it. */
  write(text: string): void {
    this.line += this.lead + this.stack.join(", ") + this.asClause + text;
    this.endsAsTyped &&= text === "";
    this.asClause = "";
    this.lead = "";
    this.stack = [];
    if (this.line.length > MAX_LINE) throw new FormatError("a line has no end");
  }

  /** As `write`, with a space before the text unless there is one. */
  writeWord(text: string): void {
    this.write("");
    this.write(/(^|[ \u0100-\u01ff])$/.test(this.line.slice(-1)) ? text : ` ${text}`);
  }

  /** As `write`, for stored text, whose trailing spaces are the author's. */
  writeTyped(text: string): void {
    this.write(text);
    this.endsAsTyped = true;
  }

  finishLine(): string {
    this.write("");
    let text = "";
    for (const [index, part] of this.line.split(/([\u0100-\u01ff])/).entries()) {
      text = index % 2 === 0 ? text + part : text.padEnd(part.charCodeAt(0) - 0x100);
    }
    const finished = this.endsAsTyped ? text : text.trimEnd();
    this.line = "";
    this.endsAsTyped = false;
    return finished;
  }
}
