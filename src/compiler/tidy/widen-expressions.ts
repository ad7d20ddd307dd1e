import type { Assignment, Expression, Statement } from "../ts-tree/nodes.js";
import { forEachOperand } from "../ts-tree/walk.js";
import {
  type Branches,
  type Narrowing,
  forget,
  join,
  narrow,
  narrowAll,
  START,
  UNREACHABLE,
} from "./narrowing.js";
import { targetsOf } from "./mentions.js";
import { Names, plainTypeOf, referenceOf, UNKNOWN_TYPE } from "./types.js";

type Binary = Extract<Expression, { kind: "binary" }>;

/** A condition as it must be written, and what holds on each way out of it. */
interface Condition extends Branches {
  readonly test: Expression;
}

export function cast(operand: Expression, type: string): Expression {
  return { kind: "as", operand, type: type === UNKNOWN_TYPE ? "number | string" : type };
}

function replace<Node extends Expression, Key extends keyof Node>(
  node: Node,
  key: Key,
  value: Node[Key],
): void {
  node[key] = value;
}

/** TypeScript rejects a test whose form shows its result (TS2872, TS2873). */
function withoutFixedResult(test: Expression): Expression {
  if (test.kind === "number") return { kind: "identifier", name: String(Number(test.text) !== 0) };
  if (test.kind === "string") return { kind: "identifier", name: String(test.value !== "") };
  const type = plainTypeOf(
    test.kind === "conditional" ? test.alternate : test.kind === "template" ? test : undefined,
  );
  if (type === undefined || type === "boolean") return test;
  const right: Expression = type === "string" ? { kind: "string", value: "" } : { kind: "number", text: "0" };
  return { kind: "binary", operator: "!==", left: test, right };
}

function isNeverNullish(node: Expression): boolean {
  if (node.kind === "binary") return !["&&", "||", "??"].includes(node.operator);
  return (
    node.kind === "unary" || node.kind === "number" || node.kind === "string" || node.kind === "template"
  );
}

/** Follows narrowing through expressions, and casts an operand back to its wide type where it would be an error. */
export class ExpressionWidener {
  narrowing: Narrowing = START;
  names = new Names();
  private readonly visitBody: (body: Statement[]) => void;

  constructor(visitBody: (body: Statement[]) => void) {
    this.visitBody = visitBody;
  }

  narrowType(node: Expression): string | undefined {
    return this.names.narrowType(node, this.narrowing.narrowed);
  }

  readonly visit = (node: Expression): void => {
    switch (node.kind) {
      case "identifier":
      case "number":
      case "string":
        return;
      case "call":
      case "member":
      case "array":
        return forEachOperand(node, this.visit);
      case "assign":
        return this.assign(node);
      case "update":
        this.visit(node.target);
        this.narrowing = forget(this.narrowing, referenceOf(node.target));
        return;
      case "conditional": {
        const { test, whenTrue, whenFalse } = this.condition(node.test);
        replace(node, "test", test);
        this.narrowing = join(
          this.visitFrom(whenTrue, node.consequent),
          this.visitFrom(whenFalse, node.alternate),
        );
        return;
      }
      case "arrow": {
        const { narrowing } = this;
        if (Array.isArray(node.body)) this.visitBody(node.body);
        else this.visit(node.body);
        this.narrowing = narrowing;
        return;
      }
      default: {
        if (node.kind === "binary" && node.operator === "??" && isNeverNullish(node.left)) {
          // TypeScript rejects a fallback that cannot be needed (TS2869).
          return this.visit(Object.assign(node, node.left));
        }
        const branches = this.logical(node);
        if (branches) this.narrowing = join(branches.whenTrue, branches.whenFalse);
        else forEachOperand(node, this.visit);
      }
    }
  };

  condition(original: Expression): Condition {
    const test = withoutFixedResult(original);
    const branches = this.logical(test);
    if (branches) return { test, whenTrue: branches.whenTrue, whenFalse: branches.whenFalse };
    this.visit(test);
    const { narrowing } = this;
    const reference = referenceOf(test);
    if (reference === undefined) return { test, whenTrue: narrowing, whenFalse: narrowing };
    if (reference === "true") return { test, whenTrue: narrowing, whenFalse: UNREACHABLE };
    if (reference === "false") return { test, whenTrue: UNREACHABLE, whenFalse: narrowing };
    // One branch would see a narrowed reference as `never`, which has no length and takes no `+=`.
    const known = this.names.get(reference);
    const type =
      this.names.narrowedType(reference, narrowing.narrowed) ??
      (known?.literal === "string" ? "string" : undefined);
    return {
      test: type === undefined || type === "boolean" ? test : cast(test, type),
      whenTrue: narrowAll(narrowing, known?.whenTrue),
      whenFalse: narrowAll(narrowing, known?.whenFalse),
    };
  }

  /** Visits an expression if it is a negation, a conjunction, a disjunction or a test of equality. */
  logical(node: Expression): Branches | undefined {
    if (node.kind === "unary" && node.operator === "!") {
      const { test, whenTrue, whenFalse } = this.condition(node.operand);
      replace(node, "operand", test);
      return { whenTrue: whenFalse, whenFalse: whenTrue };
    }
    if (node.kind !== "binary") return undefined;
    if (node.operator === "===" || node.operator === "!==") return this.equality(node);
    if (node.operator !== "&&" && node.operator !== "||") return undefined;
    const left = this.condition(node.left);
    this.narrowing = node.operator === "&&" ? left.whenTrue : left.whenFalse;
    const right = this.condition(node.right);
    replace(node, "left", left.test);
    replace(node, "right", right.test);
    return node.operator === "&&"
      ? { whenTrue: right.whenTrue, whenFalse: join(left.whenFalse, right.whenFalse) }
      : { whenTrue: join(left.whenTrue, right.whenTrue), whenFalse: right.whenFalse };
  }

  private equality(node: Binary): Branches {
    this.visit(node.left);
    let leftType = this.narrowType(node.left);
    this.visit(node.right);
    let rightType = this.narrowType(node.right);
    if (leftType !== undefined && rightType !== undefined) {
      if (this.names.widenConstant(node.left)) leftType = this.narrowType(node.left);
      else if (referenceOf(node.left) === undefined && this.names.widenConstant(node.right))
        rightType = this.narrowType(node.right);
    }
    const { narrowing } = this;
    let equal = narrowing;
    if (leftType !== undefined && rightType !== undefined) {
      replace(node, "left", cast(node.left, leftType === UNKNOWN_TYPE ? rightType : leftType));
    } else {
      equal = narrow(narrowing, referenceOf(leftType ? node.right : node.left), leftType ?? rightType);
    }
    // A union also loses the literal on the other branch.
    const unequal = this.isUnion(node.left) || this.isUnion(node.right) ? equal : narrowing;
    return node.operator === "==="
      ? { whenTrue: equal, whenFalse: unequal }
      : { whenTrue: unequal, whenFalse: equal };
  }

  isUnion(node: Expression): boolean {
    return node.kind === "identifier" && this.names.get(node.name)?.union !== undefined;
  }

  private visitFrom(narrowing: Narrowing, node: Expression): Narrowing {
    this.narrowing = narrowing;
    this.visit(node);
    return this.narrowing;
  }

  private assign(node: Assignment): void {
    this.visit(node.target);
    this.visit(node.value);
    for (const target of targetsOf(node)) {
      const reference = referenceOf(target);
      if (reference === undefined) continue;
      if (plainTypeOf(node.value) === "boolean") this.names.annotate(reference, "boolean");
      this.store(reference, node.value);
    }
  }

  store(reference: string, value: Expression): void {
    const union = this.names.get(reference)?.union;
    const narrows = union !== undefined && union !== "boolean" && this.narrowType(value) !== undefined;
    this.narrowing = narrow(forget(this.narrowing, reference), reference, narrows ? union : undefined);
  }
}
