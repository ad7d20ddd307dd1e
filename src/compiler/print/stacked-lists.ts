// Most lines that are too long are lists, which get a member on each line. Laying these out here is many times
// quicker than by way of a document. Whatever prettier may treat otherwise is left to the documents.
import type { Call, Expression, Property, Remarks } from "../ts-tree/nodes.js";
import type { FlatPrinter } from "./flat-printer.js";
import { hugsLast } from "./list-docs.js";
import { lineComment, propertyKey } from "./literals.js";
import { INDENT, isNumberList, LINE_WIDTH } from "./shapes.js";

const isAtom = ({ kind }: Expression): boolean =>
  kind === "string" || kind === "number" || kind === "identifier" || kind === "template";

/** A name, or a name's method, which is never broken before its parenthesis. */
const isPlainCallee = (callee: Expression): boolean =>
  (callee.kind === "member" ? callee.object : callee).kind === "identifier";

/** Finished lines, margins included. */
export class Lines {
  readonly texts: string[] = [];
}

/** Names between brackets, each on its own line. */
export function stackNames(margin: string, open: string, names: readonly string[], close: string): Lines {
  const lines = new Lines();
  lines.texts.push(margin + open);
  for (const name of names) lines.texts.push(`${margin}${INDENT}${name},`);
  lines.texts.push(margin + close);
  return lines;
}

/** Breaks an expression that does not fit, if that only takes stacking the members of its lists. */
export function stackExpression(
  flat: FlatPrinter,
  margin: string,
  before: string,
  node: Expression,
): Lines | undefined {
  const stacker = new Stacker(flat);
  return stacker.open(node, margin, before, ";") ? stacker.lines : undefined;
}

/** Each method says whether it could lay out all that it was given. */
class Stacker {
  readonly lines = new Lines();

  constructor(private readonly flat: FlatPrinter) {}

  open(node: Expression, margin: string, before: string, after: string): boolean {
    switch (node.kind) {
      case "await":
        return node.operand.kind === "call" && this.call(node.operand, margin, `${before}await `, after);
      case "call":
        return this.call(node, margin, before, after);
      case "new":
        return this.call(node, margin, `${before}new `, after);
      case "object":
        return (
          node.properties.length > 0 &&
          this.start(`${margin}${before}{`) &&
          node.properties.every((property) => this.property(property, node, margin + INDENT)) &&
          this.add(`${margin}}${after}`)
        );
      case "array": {
        const { elements, remarks } = node;
        if (elements.length === 0 || !this.start(`${margin}${before}[`)) return false;
        const inner = margin + INDENT;
        const isDone = isNumberList(node)
          ? !remarks && this.fill(elements, inner)
          : elements.every((element, index) => this.member(element, node, inner, "", remarks?.[index]));
        return isDone && this.add(`${margin}]${after}`);
      }
      default:
        return false;
    }
  }

  private call(node: Call, margin: string, before: string, after: string): boolean {
    const { callee, args } = node;
    if (args.length === 0 || !isPlainCallee(callee)) return false;
    const head = `${before}${this.flat.bare(callee)}(`;
    if (hugsLast(args))
      return args.length === 1 && args[0].kind === "object" && this.open(args[0], margin, head, `)${after}`);
    return (
      this.start(margin + head) &&
      args.every(
        (argument) => argument.kind !== "arrow" && this.member(argument, node, margin + INDENT, ""),
      ) &&
      this.add(`${margin})${after}`)
    );
  }

  private property(property: Property, parent: Expression, margin: string): boolean {
    const { key, value } = property;
    return value.kind === "array" && this.member(value, parent, margin, `${propertyKey(key)}: `, property);
  }

  private member(
    node: Expression,
    parent: Expression,
    margin: string,
    before: string,
    remarks?: Remarks,
  ): boolean {
    const { flat } = this;
    const { texts } = this.lines;
    if (remarks?.leading) for (const text of remarks.leading) this.add(margin + lineComment(text));
    if (isAtom(node)) {
      this.add(`${margin}${flat.bare(node)},`);
      if (flat.takeMustBreak()) return false;
    } else {
      const text = `${margin}${before}${flat.operand(node, parent)},`;
      const fits = !flat.takeMustBreak() && text.length <= LINE_WIDTH;
      if (fits) this.add(text);
      else if (!this.open(node, margin, before, ",")) return false;
    }
    if (remarks?.trailing !== undefined) texts[texts.length - 1] += ` ${lineComment(remarks.trailing)}`;
    return true;
  }

  private fill(numbers: readonly Expression[], margin: string): boolean {
    let line = "";
    for (const number of numbers) {
      const text = `${this.flat.bare(number)},`;
      if (line !== "" && line.length + 1 + text.length > LINE_WIDTH) {
        this.add(line);
        line = "";
      }
      line += line === "" ? margin + text : ` ${text}`;
    }
    return this.add(line);
  }

  /** An opening that is itself too long may be broken earlier. */
  private start(text: string): boolean {
    return text.length <= LINE_WIDTH && this.add(text);
  }

  private add(text: string): true {
    this.lines.texts.push(text);
    return true;
  }
}
