import type { Declarator, Expression, Statement } from "../ts-tree/nodes.js";
import { forEachOperand } from "../ts-tree/walk.js";

// What TypeScript may take an expression's type to be, as far as that can make it reject a comparison.

/** References, such as `a` and `ball.x`, that may be narrowed to literals here, each with its declared type. */
export type Narrowed = ReadonlyMap<string, string>;

/** The runtime's tables of constants, by the type of their members. */
const CONSTANT_TABLES: ReadonlyMap<string, string> = new Map([
  ["Key", "string"],
  ["ErrorCode", "number"],
]);

/** Stands for the type of a name from a sibling module, which may be a constant. */
export const UNKNOWN_TYPE = "unknown";

const BOOLEAN_OPERATORS = new Set(["===", "!==", "<", "<=", ">", ">="]);

/** The type that an expression's form alone shows. */
export function plainTypeOf(node: Expression | undefined): string | undefined {
  switch (node?.kind) {
    case "number":
      return "number";
    case "string":
    case "template":
      return "string";
    case "identifier":
      return node.name === "true" || node.name === "false" ? "boolean" : undefined;
    case "unary":
      return node.operator === "!" ? "boolean" : "number";
    case "binary":
      if (node.operator === "&&" || node.operator === "||") return "boolean";
      return BOOLEAN_OPERATORS.has(node.operator) ? "boolean" : undefined;
    default:
      return undefined;
  }
}

/** The text of an expression that TypeScript can narrow. */
export function referenceOf(node: Expression): string | undefined {
  if (node.kind === "identifier") return node.name;
  if (node.kind === "assign") return referenceOf(node.target);
  if (node.kind !== "member" && node.kind !== "index") return undefined;
  const object = referenceOf(node.object);
  if (object === undefined) return undefined;
  if (node.kind === "member") return `${object}.${node.property}`;
  const index = node.index.kind === "number" ? node.index.text : referenceOf(node.index);
  return index === undefined ? undefined : `${object}[${index}]`;
}

export interface Known {
  /** A union type, which every assignment narrows. */
  readonly union?: string;
  /** The wide type of a constant whose own type is a literal. */
  readonly literal?: string;
  /** Where that constant can be given its wide type. */
  readonly declarator?: Declarator;
  /** TypeScript can work out its value, and so that of a template which holds it. */
  readonly evaluable?: boolean;
  /** For a constant that holds a condition: what testing it narrows. */
  readonly whenTrue?: Narrowed;
  readonly whenFalse?: Narrowed;
}

/** What is known of the names in a module or function. */
export class Names {
  private readonly own = new Map<string, Known>();
  private readonly outer: Names | undefined;
  /** References that count as narrowed from here on, whatever is assigned to them. */
  readonly leftNarrow = new Map<string, string>();

  constructor(outer?: Names) {
    this.outer = outer;
  }

  get(reference: string): Known | undefined {
    return this.own.get(reference) ?? this.outer?.get(reference);
  }

  set(reference: string, known: Known): void {
    this.own.set(reference, known);
  }

  narrowedType(reference: string, narrowed: Narrowed): string | undefined {
    return narrowed.get(reference) ?? this.leftNarrow.get(reference);
  }

  annotate(name: string, type: string): void {
    const isUnion = type === "boolean" || type === "Resume" || /^["\d-].*\|/.test(type);
    this.set(name, isUnion ? { union: type } : {});
  }

  /** Gives a constant its wide type where it is declared, so that no use needs a cast. */
  widenConstant(node: Expression): boolean {
    if (node.kind !== "identifier") return false;
    const known = this.own.get(node.name);
    if (!known) return this.outer?.widenConstant(node) ?? false;
    if (!known.declarator || known.literal === undefined || known.literal === UNKNOWN_TYPE) return false;
    Object.assign(known.declarator, { type: known.literal });
    this.set(node.name, {});
    return true;
  }

  import(statement: Statement): void {
    if (statement.kind !== "import" || !statement.from.startsWith(".")) return;
    for (const { name } of statement.names) this.set(name, { literal: UNKNOWN_TYPE, evaluable: true });
  }

  /** If the expression's type may be made of literals, the type to widen it to. */
  narrowType(node: Expression, narrowed: Narrowed): string | undefined {
    switch (node.kind) {
      case "number":
      case "string":
        return plainTypeOf(node);
      case "template":
        return this.isEvaluable(node) ? "string" : undefined;
      case "unary":
        return node.operator === "!" || node.operand.kind === "number" ? plainTypeOf(node) : undefined;
      case "binary":
        return node.operator === "&&" || node.operator === "||" ? "boolean" : undefined;
      case "conditional":
        return this.narrowType(node.alternate, narrowed) && this.narrowType(node.consequent, narrowed);
      case "assign":
        return this.narrowType(node.value, narrowed);
      default: {
        const table =
          node.kind === "member" &&
          node.object.kind === "identifier" &&
          CONSTANT_TABLES.get(node.object.name);
        const reference = referenceOf(node);
        if (table || reference === undefined) return table || undefined;
        const known = this.get(reference);
        if (known?.union === "boolean") return "boolean";
        return this.narrowedType(reference, narrowed) ?? known?.literal ?? plainTypeOf(node);
      }
    }
  }

  /** Whether a `let` with this value keeps its narrow type, where one that is given a literal would not. */
  staysNarrow(node: Expression, narrowed: Narrowed): boolean {
    switch (node.kind) {
      case "conditional":
        return this.staysNarrow(node.consequent, narrowed) || this.staysNarrow(node.alternate, narrowed);
      case "binary":
        if (node.operator !== "&&" && node.operator !== "||") return false;
        return this.staysNarrow(node.left, narrowed) || this.staysNarrow(node.right, narrowed);
      case "identifier":
        return !!this.narrowedType(node.name, narrowed) || this.get(node.name)?.union === "boolean";
      case "member":
      case "index":
      case "assign":
        return this.narrowType(node, narrowed) !== undefined;
      default:
        return false;
    }
  }

  isEvaluable(node: Expression): boolean {
    if (node.kind === "identifier") return this.get(node.name)?.evaluable ?? false;
    let evaluable = ["number", "string", "template", "unary", "binary"].includes(node.kind);
    if (evaluable) forEachOperand(node, (operand) => (evaluable &&= this.isEvaluable(operand)));
    return evaluable;
  }
}
