import { builders, printer } from "prettier/doc";
import type { Span } from "../diagnostic.js";
import type { Mapping } from "../transpile-types.js";
import type {
  Comment,
  If,
  InterfaceDeclaration,
  Statement,
  StatementBase,
  Switch,
  SwitchCase,
} from "../ts-tree/nodes.js";
import { isCode } from "../ts-tree/walk.js";
import { BODY_MARK, FlatPrinter } from "./flat-printer.js";
import type { Doc } from "./list-docs.js";
import { docComment, lineComment, propertyKey, stringLiteral } from "./literals.js";
import { INDENT, INDENT_WIDTH, LINE_WIDTH } from "./shapes.js";
import { Lines } from "./stacked-lists.js";
import { StatementHeads } from "./statement-heads.js";

const LAYOUT = { printWidth: LINE_WIDTH, tabWidth: INDENT_WIDTH, useTabs: false };

/** Prettier allows no comment after an opening brace, so a header's comment opens its body. */
function withComment(text: string | undefined, body: Statement[]): Statement[] {
  return text === undefined ? body : [{ kind: "comment", text }, ...body];
}

const isBlank = ({ kind }: Statement): boolean => kind === "blank";

function opening(body: readonly Statement[]): string {
  return body.every(isBlank) ? " {}" : " {";
}

const endsInBrace = ({ kind }: Statement): boolean =>
  kind === "if" || kind === "for" || kind === "while" || kind === "doWhile" || kind === "switch";

function textOf({ text, code }: Comment): string {
  if (!code) return text;
  const quoted = `${text} ${new FlatPrinter(false).bare(code)}`;
  return quoted.length > LINE_WIDTH ? `${quoted.slice(0, LINE_WIDTH)}...` : quoted;
}

function labelOf({ label }: { readonly label?: string }): string {
  return label === undefined ? "" : `${label}: `;
}

/** Writes statements line by line, and notes where each came from. */
export class StatementWriter {
  readonly lines: string[] = [];
  readonly mappings: Mapping[] = [];
  readonly heads: StatementHeads;
  private readonly mapped: boolean;
  private readonly exportKeyword: string;
  /** A blank line is written only once a line follows it in the same block. */
  private owesBlank = false;
  private blockStart = 0;

  constructor(options: { typed: boolean; mapped: boolean; exportKeyword: string }) {
    this.heads = new StatementHeads(options.typed);
    this.mapped = options.mapped;
    this.exportKeyword = options.exportKeyword;
  }

  blank(): void {
    this.owesBlank = this.lines.length > this.blockStart;
  }

  write(doc: Doc | Lines, span?: Span, trailing?: string): void {
    if (this.owesBlank) this.lines.push("");
    this.owesBlank = false;
    const { margin, flat } = this.heads;
    // A template within a document may have set it, which says nothing of the next statement.
    flat.mustBreak = false;
    this.map(span, this.lines.length + 1, margin.length);
    const comment = trailing === undefined ? "" : ` ${lineComment(trailing)}`;
    if (typeof doc === "string" && flat.bodies.length === 0) {
      this.lines.push(margin + doc + comment);
      return;
    }
    if (doc instanceof Lines) {
      for (const line of doc.texts) this.lines.push(line);
      this.lines[this.lines.length - 1] += comment;
      return;
    }
    const text =
      typeof doc === "string"
        ? margin + doc.replaceAll("\n", `\n${margin}`)
        : printer.printDocToString([margin, builders.align(margin.length, doc)], LAYOUT).formatted;
    const bodies = flat.bodies.splice(0);
    for (const line of (text + comment).split("\n")) {
      const mark = line.indexOf(BODY_MARK);
      if (mark < 0) this.lines.push(line);
      else this.body(bodies[Number(line.slice(mark + 1))], line.slice(0, mark));
    }
  }

  statement(node: Statement): void {
    const { heads } = this;
    switch (node.kind) {
      case "blank":
        return this.blank();
      case "comment":
        return this.write(lineComment(textOf(node)), node.span, node.trailing);
      case "expression":
      case "return":
      case "break":
      case "continue":
        return this.write(this.simple(node) ?? "", node.span, node.trailing);
      case "declaration":
        for (const text of node.leading ?? []) this.write(lineComment(text));
        return this.write(heads.declaration(this.export(node), node), node.span, node.trailing);
      case "import": {
        const names = node.names.map(({ name, typeOnly }) => (typeOnly ? `type ${name}` : name));
        const keyword = node.isReexport ? "export" : "import";
        return this.write(heads.import(keyword, names, stringLiteral(node.from)), node.span, node.trailing);
      }
      case "interface":
        return this.interface(node);
      case "function":
        for (const text of docComment(node.doc)) this.write(text);
        return this.braced(node, (brace) => heads.signature(this.export(node), node, brace));
      case "for":
        return this.braced(node, (brace) => heads.for(labelOf(node), node, brace));
      case "while":
        return this.braced(node, (brace) => heads.test(`${labelOf(node)}while `, node.test, brace));
      case "doWhile": {
        const body = withComment(node.trailing, node.body);
        const start = `${labelOf(node)}do${opening(body)}`;
        if (start.endsWith("}")) return this.write(heads.test(`${start} while `, node.test, ";"), node.span);
        this.write(start, node.span);
        this.body(body);
        return this.write(heads.test("} while ", node.test, ";"), node.testSpan ?? node.span);
      }
      case "block":
        this.write(`${labelOf(node)}{`, node.span);
        this.body(withComment(node.trailing, node.body));
        return this.write("}");
      case "if":
        if (!this.oneLineIf(node)) this.ifChain(node);
        return;
      case "switch":
        return this.switch(node);
    }
  }

  private map(span: Span | undefined, line: number, offset: number): void {
    if (!this.mapped || span === undefined) return;
    this.mappings.push({
      line,
      column: offset + 1,
      sourceFile: span.file,
      sourceLine: span.line,
      sourceColumn: span.column,
    });
  }

  private export(node: { readonly exported?: boolean }): string {
    return node.exported ? this.exportKeyword : "";
  }

  /** Starts a block, and gives the margin to go back to. */
  private enter(margin: string): string {
    const outerMargin = this.heads.margin;
    this.heads.margin = margin;
    this.blockStart = this.lines.length;
    return outerMargin;
  }

  private leave(outerMargin: string): void {
    this.heads.margin = outerMargin;
    this.blockStart = 0;
    this.owesBlank = false;
  }

  private body(statements: readonly Statement[], margin = this.heads.margin + INDENT): void {
    // Prettier keeps no blank line between comments that have a block to themselves.
    const hasCode = statements.some(isCode);
    const outerMargin = this.enter(margin);
    let previous: Statement | undefined;
    for (const statement of statements) {
      if (statement.kind === "comment" && statement.closes && previous && endsInBrace(previous)) {
        this.lines[this.lines.length - 1] += ` ${lineComment(statement.text)}`;
      } else if (hasCode || !isBlank(statement)) {
        this.statement(statement);
      }
      previous = statement;
    }
    this.leave(outerMargin);
  }

  private braced(node: StatementBase & { body: Statement[] }, head: (brace: string) => Doc | Lines): void {
    const body = withComment(node.trailing, node.body);
    const brace = opening(body);
    this.write(head(brace), node.span);
    if (brace.endsWith("}")) return;
    this.body(body);
    this.write("}");
  }

  private simple(node: Statement): Doc | Lines | undefined {
    switch (node.kind) {
      case "expression":
        return this.heads.expression(node.expression);
      case "return":
        return this.heads.return(node.value);
      case "break":
      case "continue":
        return node.label === undefined ? `${node.kind};` : `${node.kind} ${node.label};`;
      default:
        return undefined;
    }
  }

  private oneLineIf(node: If): boolean {
    if (node.alternate.length > 0 || node.consequent.length !== 1) return false;
    const [only] = node.consequent;
    if (node.trailing !== undefined && only.trailing !== undefined) return false;
    const action = this.simple(only);
    const { flat } = this.heads;
    const head = typeof action === "string" ? `if (${flat.operand(node.test)}) ` : undefined;
    if (
      typeof action !== "string" ||
      head === undefined ||
      !this.heads.fits(head + action) ||
      flat.bodies.length > 0
    ) {
      flat.bodies.length = 0;
      return false;
    }
    this.write(head + action, node.span, node.trailing ?? only.trailing);
    this.map(only.span, this.lines.length, this.heads.margin.length + head.length);
    return true;
  }

  private ifChain(first: If): void {
    let rest: Statement[] = [first];
    for (let before = "if "; rest.length === 1 && rest[0].kind === "if"; before = "} else if ") {
      const arm: If = rest[0];
      this.write(this.heads.test(before, arm.test, " {"), arm.span);
      this.body(withComment(arm.trailing, arm.consequent));
      rest = arm.alternate.filter(({ kind }) => kind !== "blank");
      if (rest.length > 1) rest = arm.alternate;
    }
    if (rest.length > 0) {
      this.write("} else {");
      this.body(rest);
    }
    this.write("}");
  }

  private switch({ selector, cases, span, trailing }: Switch): void {
    if (cases.length === 0 && trailing !== undefined) this.write(lineComment(trailing));
    this.write(this.heads.test("switch ", selector, " {"), span);
    const outerMargin = this.enter(this.heads.margin + INDENT);
    if (cases.length > 0 && trailing !== undefined) this.write(lineComment(trailing));
    for (const clause of cases) this.case(clause);
    this.leave(outerMargin);
    this.write("}");
  }

  private case({ tests, body, span, trailing }: SwitchCase): void {
    const declares = body.some(({ kind }) => kind === "declaration" || kind === "function");
    const colon = declares ? ": {" : ":";
    for (const test of tests.slice(0, -1)) this.write(this.heads.case(test, ":"), span);
    const last = tests.at(-1);
    const head = last ? this.heads.case(last, colon) : `default${colon}`;
    if (declares) {
      this.write(head, span);
      this.body(withComment(trailing, body));
      this.write("}");
      return;
    }
    // Prettier reads comments after a case's last statement as belonging to the next case.
    const end = body.findLastIndex(isCode) + 1;
    this.write(head, span, trailing);
    this.body(body.slice(0, end));
    for (const statement of body.slice(end)) this.statement(statement);
  }

  private interface(node: InterfaceDeclaration): void {
    for (const text of docComment(node.doc)) this.write(text);
    const head = `${this.export(node)}interface ${node.name} {`;
    if (node.members.length === 0) return this.write(`${head}}`, node.span, node.trailing);
    this.write(head, node.span);
    if (node.trailing !== undefined) this.write(INDENT + lineComment(node.trailing));
    for (const { name, type, leading = [], trailing } of node.members) {
      for (const text of leading) this.write(INDENT + lineComment(text));
      this.write(`${INDENT}${propertyKey(name)}: ${type};`, undefined, trailing);
    }
    this.write("}");
  }
}
