import { builders } from "prettier/doc";
import type { ArrayLiteral, Arrow, Call, Expression, Property } from "../ts-tree/nodes.js";
import { assignmentDoc } from "./assignment-doc.js";
import { arrowHead, type FlatPrinter } from "./flat-printer.js";
import { argumentList, bracketed, type Doc, numberList, withRemarks } from "./list-docs.js";
import { propertyKey } from "./literals.js";
import { isLongChain, memberChain } from "./member-chain.js";
import { chains, isLogical, needsParentheses, type Side } from "./parentheses.js";
import { chainHead, isNumberList, isTable } from "./shapes.js";

const { align, group, hardline, ifBreak, indent, line, softline } = builders;

/** What lies deeper stays on one line, since its margins would grow with the square of its length. */
const DEEPEST_LAYOUT = 100;

type Of<Kind extends Expression["kind"]> = Extract<Expression, { kind: Kind }>;

/** What an outermost expression is to its statement. `test` stands in the statement's own parentheses. */
export type Role = "statement" | "test" | "return" | "initializer" | "for" | "case";

/** An expression with all that surrounds it, on which its layout depends. */
interface Place {
  readonly node: Expression;
  readonly side: Side;
  readonly outer: Place | Role;
}

function parentOf({ outer }: Place): Expression | undefined {
  return typeof outer === "string" ? undefined : outer.node;
}

function kindOf(place: Place | Role): Role | Expression["kind"] {
  return typeof place === "string" ? place : place.node.kind;
}

export function indented(doc: Doc): Doc {
  return [indent([softline, doc]), softline];
}

function operatorClass(node: Expression | undefined): "logical" | "binary" | undefined {
  if (node?.kind !== "binary") return undefined;
  return isLogical(node.operator) ? "logical" : "binary";
}

/** Describes how expressions that do not fit on a line may break, by prettier's rules. */
export class ExpressionDocs {
  private readonly flat: FlatPrinter;
  private depth = 0;

  constructor(flat: FlatPrinter) {
    this.flat = flat;
  }

  print(node: Expression, outer: Place | Role, side: Side = "inner"): Doc {
    const place = { node, side, outer };
    const doc = ++this.depth > DEEPEST_LAYOUT ? this.flat.bare(node) : this.bare(place);
    this.depth--;
    return outer !== "statement" && outer !== "for" && needsParentheses(node, parentOf(place), side)
      ? ["(", doc, ")"]
      : doc;
  }

  private bare(place: Place): Doc {
    const { node } = place;
    switch (node.kind) {
      case "identifier":
      case "number":
      case "string":
      case "template":
      case "tagged":
        return this.flat.bare(node);
      case "unary":
        return [node.operator, this.print(node.operand, place)];
      case "update":
        return [this.print(node.target, place), node.operator];
      case "binary":
        return this.binary(node, place);
      case "conditional":
        return this.conditional(node, place);
      case "assign":
        return assignmentDoc(
          this.print(node.target, place),
          ` ${node.operator}`,
          node.value,
          this.print(node.value, place),
        );
      case "call":
      case "new":
        return this.call(node, place);
      case "member":
        return [this.print(node.object, place, "head"), this.dot(node, place)];
      case "index":
        return [this.print(node.object, place, "head"), this.subscript(node, place)];
      case "array":
        return this.array(node, place);
      case "object": {
        const members = node.properties.map((property) =>
          withRemarks(this.property(property, place), property),
        );
        return group(bracketed("{", members, "}", line));
      }
      case "arrow":
        return this.arrow(node, place)("");
      case "await":
      case "as": {
        const operand = this.print(node.operand, place);
        const doc = node.kind === "await" ? ["await ", operand] : [operand, " as ", node.type];
        return place.side === "head" && kindOf(place.outer) !== "conditional" ? group(indented(doc)) : doc;
      }
    }
  }

  private binary(node: Of<"binary">, place: Place): Doc {
    const parts: Doc[] = [];
    this.addChain(node, place, parts, place.outer === "test");
    const around = kindOf(place.outer);
    switch (around) {
      case "test":
        return parts;
      case "unary":
      case "member":
        return group(indented(parts));
      case "return":
      case "for":
      case "initializer":
      case "assign":
      case "object":
      case "arrow":
        return group(parts);
      default: {
        const beyond = typeof place.outer === "string" ? undefined : kindOf(place.outer.outer);
        if (around === "conditional" && beyond !== "return" && beyond !== "call" && beyond !== "new")
          return group(parts);
        return group([parts[0], indent(parts.slice(1))]);
      }
    }
  }

  private addChain(node: Of<"binary">, place: Place, parts: Doc[], isTest: boolean): void {
    const { left, operator, right } = node;
    const ownClass = operatorClass(node);
    if (ownClass === "logical" && right.kind === "binary" && right.operator === operator) {
      // Written without parentheses, `a && (b && c)` reads back as `(a && b) && c`.
      const rotated = { ...right, left: { ...node, right: right.left } };
      this.addChain(rotated, { ...place, node: rotated }, parts, isTest);
      return;
    }
    if (left.kind === "binary" && chains(operator, left.operator)) {
      this.addChain(left, { node: left, side: "left", outer: place }, parts, isTest);
    } else {
      parts.push(group(this.print(left, place, "left")));
    }
    const tail = [operator, line, this.print(right, place, "right")];
    const standsAlone = ![parentOf(place), left, right].some((other) => operatorClass(other) === ownClass);
    parts.push(" ", standsAlone && !(isTest && ownClass === "logical") ? group(tail) : tail);
  }

  private conditional(node: Of<"conditional">, place: Place): Doc {
    const parent = parentOf(place);
    const test = this.print(node.test, place, "head");
    const consequent = align(2, this.print(node.consequent, place, "left"));
    const branches = [
      line,
      "? ",
      node.consequent.kind === "conditional" ? [ifBreak("", "("), consequent, ifBreak("", ")")] : consequent,
      line,
      ": ",
      align(2, this.print(node.alternate, place, "right")),
    ];
    if (parent?.kind === "conditional" && place.side !== "head") {
      return [place.side === "right" ? align(2, test) : test, branches];
    }
    const doc = [test, indent(branches)];
    if (parent?.kind === "conditional" || headsValue(place)) return group(indented(group(doc)));
    return group([doc, parent?.kind === "member" ? softline : ""]);
  }

  private call(node: Call, place: Place): Doc {
    if (node.kind === "new" || (node.callee.kind !== "member" && node.callee.kind !== "index")) {
      return [
        node.kind === "new" ? "new " : "",
        this.print(node.callee, place, "head"),
        this.args(node, place),
      ];
    }
    const places = new Map<Expression, Place>([[node, place]]);
    for (let link: Expression | undefined = node.callee, outer = place; link; link = chainHead(link)) {
      outer = { node: link, side: "head", outer };
      places.set(link, outer);
    }
    return memberChain(node, place.outer === "statement", (link) => {
      const at = places.get(link) ?? place;
      if (link.kind === "call") return this.args(link, at);
      if (link.kind === "member") return `.${link.property}`;
      return link.kind === "index" ? this.subscript(link, at) : this.print(link, at.outer, "head");
    });
  }

  private args(node: Call, place: Place): Doc {
    const last = node.args.at(-1);
    if (last?.kind !== "arrow") {
      const args = node.args.map((argument) => this.print(argument, place));
      return argumentList(node, args, args.at(-1) ?? "");
    }
    const args = node.args.slice(0, -1).map((argument) => this.print(argument, place));
    const arrow = this.arrow(last, { node: last, side: "inner", outer: place });
    return argumentList(node, [...args, arrow("")], arrow([ifBreak(","), softline]));
  }

  /** Gives the arrow function for any closing of a body that has moved to its own line. */
  private arrow(node: Arrow, place: Place): (closing: Doc) => Doc {
    const { body } = node;
    const head = arrowHead(node);
    if (Array.isArray(body)) {
      const block =
        body.length === 0 ? "{}" : ["{", indent([hardline, this.flat.bodyMark(body)]), hardline, "}"];
      return () => group([head, " ", block]);
    }
    const doc = this.print(body, place);
    if (body.kind === "array" || body.kind === "object") return () => group([head, " ", doc]);
    if (body.kind !== "conditional") return (closing) => group([head, group([indent([line, doc]), closing])]);
    return (closing) =>
      group([head, " ", group([ifBreak("", "("), indent([softline, doc]), ifBreak("", ")"), closing])]);
  }

  private dot(node: Of<"member">, place: Place): Doc {
    let owner = place.outer;
    while (typeof owner !== "string" && (owner.node.kind === "member" || owner.node.kind === "index"))
      owner = owner.outer;
    const around = kindOf(place.outer);
    const { object } = node;
    const staysOnLine =
      kindOf(owner) === "new" ||
      (typeof owner !== "string" &&
        owner.node.kind === "assign" &&
        owner.node.target.kind !== "identifier") ||
      (object.kind === "identifier" && around !== "member" && around !== "index") ||
      ((around === "assign" || around === "initializer") &&
        ((object.kind === "call" && object.args.length > 0) || isLongChain(object)));
    return staysOnLine ? `.${node.property}` : group(indent([softline, `.${node.property}`]));
  }

  private subscript(node: Of<"index">, place: Place): Doc {
    const index = this.print(node.index, place);
    return node.index.kind === "number" ? ["[", index, "]"] : group(["[", indented(index), "]"]);
  }

  private array(node: ArrayLiteral, place: Place): Doc {
    const members = node.elements.map((element, index) =>
      withRemarks(this.print(element, place), node.remarks?.[index]),
    );
    if (isNumberList(node)) return numberList(members, node.remarks);
    const groups = members.map((member) => group(member));
    return group(bracketed("[", groups, "]"), { shouldBreak: isTable(node) });
  }

  private property({ key, value }: Property, place: Place): Doc {
    if (value.kind === "identifier" && value.name === key) return key;
    return assignmentDoc(propertyKey(key), ":", value, this.print(value, place));
  }
}

/** Whether it begins a chain of accesses, or a cast, that is assigned, returned or under a prefix operator. */
function headsValue(start: Place): boolean {
  let place = start;
  while (typeof place.outer !== "string" && place.side === "head" && chainHead(place.outer.node))
    place = place.outer;
  if (typeof place.outer !== "string" && place.outer.node.kind === "as") place = place.outer;
  return (
    place !== start && ["assign", "initializer", "return", "unary", "await"].includes(kindOf(place.outer))
  );
}
