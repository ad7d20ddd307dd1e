import type { Arrow, Declarator, Expression, Property, Statement } from "../ts-tree/nodes.js";
import { propertyKey, stringLiteral, templateText } from "./literals.js";
import { needsParentheses, type Side } from "./parentheses.js";
import { composesFunctions, hasRemarks, isComplexChain, isTable } from "./shapes.js";

/** Begins a line that stands for the statements of an arrow function. No literal or comment holds it unescaped. */
export const BODY_MARK = "\0";

/** Writes expressions on one line, which is all that most statements need. */
export class FlatPrinter {
  /** Set on meeting something that prettier spreads over lines even where it would fit on one. */
  mustBreak = false;
  /** The statements that each body mark stands for. */
  readonly bodies: Statement[][] = [];
  /** What to write in place of a name. */
  readonly aliases = new Map<string, string>();
  readonly typed: boolean;

  constructor(typed: boolean) {
    this.typed = typed;
  }

  /** Whether anything since the last time of asking has to be spread over lines. */
  takeMustBreak(): boolean {
    const { mustBreak } = this;
    this.mustBreak = false;
    return mustBreak;
  }

  /** With the parentheses that its place calls for. */
  operand(node: Expression, parent?: Expression, side: Side = "inner"): string {
    if (!this.typed && node.kind === "as") return this.operand(node.operand, parent, side);
    const text = this.bare(node);
    return needsParentheses(node, parent, side) ? `(${text})` : text;
  }

  bare(node: Expression): string {
    switch (node.kind) {
      case "identifier":
        return this.aliases.size === 0 ? node.name : (this.aliases.get(node.name) ?? node.name);
      case "number":
        return node.text;
      case "string":
        return stringLiteral(node.value);
      case "template":
        return this.template(node.parts);
      case "tagged":
        return this.bare(node.tag) + this.template(node.parts);
      case "unary":
        return node.operator + this.operand(node.operand, node);
      case "update":
        return this.operand(node.target, node) + node.operator;
      case "binary":
        return `${this.operand(node.left, node, "left")} ${node.operator} ${this.operand(node.right, node, "right")}`;
      case "conditional": {
        const test = this.operand(node.test, node, "head");
        return `${test} ? ${this.branch(node.consequent, node)} : ${this.operand(node.alternate, node)}`;
      }
      case "assign":
        return `${this.bare(node.target)} ${node.operator} ${this.operand(node.value, node)}`;
      case "call":
      case "new": {
        if (composesFunctions(node) || (node.callee.kind === "member" && isComplexChain(node)))
          this.mustBreak = true;
        const call = `${this.operand(node.callee, node, "head")}(${this.list(node.args, node)})`;
        return node.kind === "new" ? `new ${call}` : call;
      }
      case "member":
        return `${this.operand(node.object, node, "head")}.${node.property}`;
      case "index":
        return `${this.operand(node.object, node, "head")}[${this.operand(node.index, node)}]`;
      case "array":
        if (isTable(node) || node.remarks?.some(hasRemarks)) this.mustBreak = true;
        return `[${this.list(node.elements, node)}]`;
      case "object":
        if (node.properties.length === 0) return "{}";
        return `{ ${node.properties.map((property) => this.property(property, node)).join(", ")} }`;
      case "arrow":
        return `${arrowHead(node)} ${Array.isArray(node.body) ? this.block(node.body) : this.branch(node.body, node)}`;
      case "await":
        return `await ${this.operand(node.operand, node)}`;
      case "as":
        return this.typed ? `${this.operand(node.operand, node)} as ${node.type}` : this.bare(node.operand);
    }
  }

  declarator({ name, type, value }: Declarator): string {
    const target = (typeof name === "string" ? name : `[${name.join(", ")}]`) + this.annotation(type);
    return value === undefined ? target : `${target} = ${this.operand(value)}`;
  }

  annotation(type: string | undefined): string {
    return type === undefined || !this.typed ? "" : `: ${type}`;
  }

  bodyMark(body: Statement[]): string {
    return BODY_MARK + String(this.bodies.push(body) - 1);
  }

  private block(body: Statement[]): string {
    if (body.length === 0) return "{}";
    this.mustBreak = true;
    return `{\n  ${this.bodyMark(body)}\n}`;
  }

  /** A conditional has parentheses here only while it is on one line. */
  private branch(node: Expression, parent: Expression): string {
    return node.kind === "conditional" ? `(${this.bare(node)})` : this.operand(node, parent);
  }

  private list(items: readonly Expression[], parent: Expression): string {
    let text = "";
    // A hole in a destructuring has no text, so the text cannot tell whether an item is the first.
    for (let index = 0; index < items.length; index++)
      text += index === 0 ? this.operand(items[index], parent) : `, ${this.operand(items[index], parent)}`;
    return text;
  }

  private property(property: Property, parent: Expression): string {
    if (hasRemarks(property)) this.mustBreak = true;
    const key = propertyKey(property.key);
    const value = this.operand(property.value, parent);
    return property.value.kind === "identifier" && key === value ? key : `${key}: ${value}`;
  }

  private template(parts: readonly (string | Expression)[]): string {
    let text = "`";
    // Neighbouring texts are escaped as one, since "$" and "{" may lie on either side of a seam.
    let pending = "";
    for (const part of parts) {
      if (typeof part === "string") {
        pending += part;
      } else {
        text += `${templateText(pending)}\${${this.operand(part)}}`;
        pending = "";
      }
    }
    return `${text}${templateText(pending)}\``;
  }
}

export function arrowHead(node: Arrow): string {
  return node.async ? "async () =>" : "() =>";
}
