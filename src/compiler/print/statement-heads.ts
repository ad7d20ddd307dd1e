import { builders } from "prettier/doc";
import type { Declaration, Declarator, Expression, For, FunctionDeclaration } from "../ts-tree/nodes.js";
import { assignmentDoc, breaksAfterOperator } from "./assignment-doc.js";
import { ExpressionDocs, indented } from "./expression-docs.js";
import { FlatPrinter } from "./flat-printer.js";
import { bracketed, type Doc } from "./list-docs.js";
import { LINE_WIDTH, negatesLogical } from "./shapes.js";
import { type Lines, stackExpression, stackNames } from "./stacked-lists.js";

const { group, hardline, ifBreak, indent, line } = builders;

/** Beyond Latin, Greek, Cyrillic, signs and boxes, a character may take up no column or two. */
const UNEVEN = /[^ -~\xa0-\u02ff\u0370-\u0482\u2200-\u22ff\u2500-\u25a0]/;

/**
 * Prints a statement, or the part of one that stands outside its body. The result is plain text when that fits
 * in the room left by the margin, then a stack of lines, and only failing that a document, which is far slower.
 */
export class StatementHeads {
  readonly flat: FlatPrinter;
  private readonly docs: ExpressionDocs;
  margin = "";

  constructor(typed: boolean) {
    this.flat = new FlatPrinter(typed);
    this.docs = new ExpressionDocs(this.flat);
  }

  /** Judges the text that the flat printer has just made. */
  fits(text: string): boolean {
    const mustBreak = this.flat.takeMustBreak();
    return !this.flat.typed || (!mustBreak && this.margin.length + text.length <= LINE_WIDTH);
  }

  expression(expression: Expression): Doc | Lines {
    const text = `${this.flat.bare(expression)};`;
    if (this.fits(text)) return text;
    const lines =
      expression.kind === "assign" && expression.target.kind === "identifier"
        ? this.stackValue(
            text,
            `${this.flat.bare(expression.target)} ${expression.operator} `,
            expression.value,
          )
        : this.stack(text, "", expression);
    return lines ?? [this.docs.print(expression, "statement"), ";"];
  }

  return(value: Expression | undefined): Doc {
    if (value === undefined) return "return;";
    const text = `return ${this.flat.operand(value)};`;
    if (this.fits(text)) return text;
    const doc = this.docs.print(value, "return");
    return [
      "return ",
      value.kind === "binary" ? group([ifBreak("("), indented(doc), ifBreak(")")]) : doc,
      ";",
    ];
  }

  /** For `if`, `while`, `do` and `switch`. */
  test(before: string, test: Expression, after: string): Doc {
    const text = `${before}(${this.flat.operand(test)})${after}`;
    if (this.fits(text)) return text;
    const doc = this.docs.print(test, "test");
    return [
      before,
      "(",
      before !== "switch " && negatesLogical(test) ? doc : group(indented(doc)),
      ")",
      after,
    ];
  }

  case(test: Expression, after: string): Doc {
    const text = `case ${this.flat.operand(test)}${after}`;
    return this.fits(text) ? text : ["case ", this.docs.print(test, "case"), after];
  }

  declaration(before: string, node: Declaration): Doc | Lines {
    const text = `${before}${this.flatDeclaration(node)};`;
    const isStacked =
      node.declarators.length > 1 && node.declarators.some(({ value }) => value !== undefined);
    if (isStacked) this.flat.mustBreak = true;
    if (this.fits(text)) return text;
    const [{ name, type, value }, second] = node.declarators;
    const lines =
      value && !second && typeof name === "string"
        ? this.stackValue(text, `${before}${node.keyword} ${name}${this.flat.annotation(type)} = `, value)
        : undefined;
    return lines ?? [before, this.declarationDoc(node, isStacked ? hardline : line), ";"];
  }

  for(before: string, { init, test, update }: For, after: string): Doc {
    if (!init && !test && !update) return `${before}for (;;)${after}`;
    const flat = (part: For["init"]): string => {
      if (part === undefined) return "";
      return part.kind === "declaration" ? this.flatDeclaration(part) : this.flat.bare(part);
    };
    const text = `${before}for (${flat(init)}; ${flat(test)};${update ? " " : ""}${flat(update)})${after}`;
    if (this.fits(text)) return text;
    const doc = (part: For["init"]): Doc => {
      if (part === undefined) return "";
      return part.kind === "declaration" ? this.declarationDoc(part, line) : this.docs.print(part, "for");
    };
    const parts = [doc(init), ";", line, doc(test), ";", update ? [line, doc(update)] : ""];
    return [before, "for (", group(indented(parts)), ")", after];
  }

  signature(before: string, node: FunctionDeclaration, after: string): Doc | Lines {
    const start = `${before}${node.async ? "async " : ""}function ${node.name}`;
    const parameters = node.parameters.map(({ name, type }) => name + this.flat.annotation(type));
    const returnType = this.flat.annotation(node.returnType);
    const text = `${start}(${parameters.join(", ")})${returnType}${after}`;
    if (this.fits(text)) return text;
    return parameters.length > 0 && !returnType.includes("[")
      ? stackNames(this.margin, `${start}(`, parameters, `)${returnType}${after}`)
      : [start, group([bracketed("(", parameters, ")"), typeDoc(returnType)]), after];
  }

  import(keyword: "import" | "export", names: string[], from: string): string | Lines {
    const text = `${keyword} { ${names.join(", ")} } from ${from};`;
    if (this.fits(text) || names.length === 1) return text;
    return stackNames(this.margin, `${keyword} {`, names, `} from ${from};`);
  }

  /** `text` is the whole statement on one line. */
  private stack(text: string, before: string, node: Expression): Lines | undefined {
    return UNEVEN.test(text) ? undefined : stackExpression(this.flat, this.margin, before, node);
  }

  private stackValue(text: string, before: string, value: Expression): Lines | undefined {
    return breaksAfterOperator(value, false) ? undefined : this.stack(text, before, value);
  }

  private flatDeclaration({ keyword, declarators }: Declaration): string {
    let text = `${keyword} ${this.flat.declarator(declarators[0])}`;
    for (let index = 1; index < declarators.length; index++)
      text += `, ${this.flat.declarator(declarators[index])}`;
    return text;
  }

  private declarationDoc({ keyword, declarators }: Declaration, separator: Doc): Doc {
    const [first, ...rest] = declarators.map((declarator) => this.declaratorDoc(declarator));
    return group([
      keyword,
      " ",
      rest.length > 0 ? indent(first) : first,
      indent(rest.map((doc) => [",", separator, doc])),
    ]);
  }

  private declaratorDoc({ name, type, value }: Declarator): Doc {
    const left = [
      typeof name === "string" ? name : group(bracketed("[", [...name], "]")),
      this.flat.annotation(type),
    ];
    return value === undefined
      ? left
      : assignmentDoc(left, " =", value, this.docs.print(value, "initializer"));
  }
}

/** A tuple type breaks like an array; it is the only type that we write which can be long. */
function typeDoc(annotation: string): Doc {
  const [, promise, elements] = /^: (Promise<)?\[([^[\]]+)\]>?$/.exec(annotation) ?? [];
  if (elements === undefined) return annotation;
  const tuple = group(bracketed("[", elements.split(", "), "]"));
  return promise ? [": ", group([promise, indented([tuple]), ">"])] : [": ", tuple];
}
