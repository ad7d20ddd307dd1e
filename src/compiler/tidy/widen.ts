import { NEVER_RETURN } from "../ts-tree/never-return.js";
import type {
  Declaration,
  Declarator,
  For,
  FunctionDeclaration,
  Statement,
  Switch,
  While,
} from "../ts-tree/nodes.js";
import { type Branches, type Narrowing, forget, join, narrow, START, UNREACHABLE } from "./narrowing.js";
import { Names, plainTypeOf, referenceOf, UNKNOWN_TYPE } from "./types.js";
import { cast, ExpressionWidener } from "./widen-expressions.js";

// TypeScript keeps what a test has shown about a variable across calls that may change it, and then rejects
// comparisons that it thinks cannot hold. This follows its reasoning, erring towards narrow, and adds casts.

const MOST_NARROWED = 100;

/** A statement that `break` can leave, with what holds at the jumps seen so far. */
interface JumpTarget {
  readonly kind: "loop" | "switch" | "block";
  readonly label: string | undefined;
  break: Narrowing;
  continue: Narrowing;
}

export function widenNarrowedTypes(statements: Statement[]): void {
  new StatementWidener().scope(statements);
}

class StatementWidener {
  private readonly expressions = new ExpressionWidener((body) => this.body(body));
  private readonly neverReturn = new Set(NEVER_RETURN);
  private readonly targets: JumpTarget[] = [];

  /** Functions come last, as they may mention what is declared after them. */
  scope(statements: Statement[]): void {
    const functions = statements.filter((statement) => statement.kind === "function");
    for (const { name, returnType } of functions) {
      if (returnType === "never") this.neverReturn.add(name);
      else this.neverReturn.delete(name);
    }
    this.body(statements);
    for (const declaration of functions) this.function(declaration);
  }

  private function({ parameters, body }: FunctionDeclaration): void {
    const { expressions } = this;
    const { names } = expressions;
    expressions.names = new Names(names);
    expressions.narrowing = START;
    for (const { name, type } of parameters) expressions.names.annotate(name, type);
    this.scope(body);
    expressions.names = names;
  }

  private body(statements: Statement[], narrowing = this.expressions.narrowing): Narrowing {
    this.expressions.narrowing = narrowing;
    for (const statement of statements)
      this.expressions.narrowing = this.lightened(this.statement(statement));
    return this.expressions.narrowing;
  }

  /** Every test copies a narrowing, so one that has grown large is given up, which errs towards narrow. */
  private lightened(narrowing: Narrowing): Narrowing {
    if (narrowing.narrowed.size <= MOST_NARROWED) return narrowing;
    for (const [reference, type] of narrowing.narrowed)
      this.expressions.names.leftNarrow.set(reference, type);
    return narrowing.reachable ? START : UNREACHABLE;
  }

  /** Gives what holds after the statement. */
  private statement(node: Statement): Narrowing {
    const { expressions } = this;
    switch (node.kind) {
      case "expression": {
        expressions.visit(node.expression);
        const callee = node.expression.kind === "call" ? node.expression.callee : undefined;
        return callee?.kind === "identifier" && this.neverReturn.has(callee.name)
          ? UNREACHABLE
          : expressions.narrowing;
      }
      case "return":
        if (node.value) expressions.visit(node.value);
        return UNREACHABLE;
      case "break":
      case "continue": {
        const target = this.targets.findLast(({ kind, label }) =>
          node.label === undefined
            ? kind === "loop" || (kind === "switch" && node.kind === "break")
            : label === node.label,
        );
        if (target) target[node.kind] = join(target[node.kind], expressions.narrowing);
        return UNREACHABLE;
      }
      case "declaration":
        for (const declarator of node.declarators) this.declare(node, declarator);
        return expressions.narrowing;
      case "if": {
        const { test, whenTrue, whenFalse } = expressions.condition(node.test);
        node.test = test;
        return join(this.body(node.consequent, whenTrue), this.body(node.alternate, whenFalse));
      }
      case "for":
      case "while":
      case "doWhile":
        return this.breakable("loop", node.label, (target) => this.loop(node, target));
      case "switch":
        return this.breakable("switch", undefined, () => this.switch(node));
      case "block":
        return this.breakable("block", node.label, () => this.body(node.body));
      default:
        expressions.names.import(node);
        return expressions.narrowing;
    }
  }

  private breakable(
    kind: JumpTarget["kind"],
    label: string | undefined,
    visit: (target: JumpTarget) => Narrowing,
  ): Narrowing {
    const target = { kind, label, break: UNREACHABLE, continue: UNREACHABLE };
    this.targets.push(target);
    const end = visit(target);
    this.targets.pop();
    return join(end, target.break);
  }

  /** Later passes can only widen what holds on entry, so one visit is enough. */
  private loop(node: For | While, target: JumpTarget): Narrowing {
    const { expressions } = this;
    const test = (): Branches => {
      if (node.test === undefined) return { whenTrue: expressions.narrowing, whenFalse: UNREACHABLE };
      const condition = expressions.condition(node.test);
      node.test = condition.test;
      return condition;
    };
    if (node.kind === "doWhile") {
      expressions.narrowing = join(this.body(node.body), target.continue);
      return test().whenFalse;
    }
    if (node.kind === "for" && node.init?.kind === "declaration") this.statement(node.init);
    else if (node.kind === "for" && node.init && node.init.kind !== "declaration")
      expressions.visit(node.init);
    const { whenTrue, whenFalse } = test();
    expressions.narrowing = join(this.body(node.body, whenTrue), target.continue);
    if (node.kind === "for" && node.update) expressions.visit(node.update);
    return whenFalse;
  }

  private switch(node: Switch): Narrowing {
    const { expressions } = this;
    expressions.visit(node.selector);
    expressions.names.widenConstant(node.selector);
    const type = expressions.narrowType(node.selector);
    if (type !== undefined) node.selector = cast(node.selector, type);
    const reference = referenceOf(node.selector);
    const entry = expressions.narrowing;
    let previous = UNREACHABLE;
    for (const { tests, body } of node.cases) {
      let matched = tests.length === 0 ? entry : UNREACHABLE;
      for (const test of tests) {
        expressions.narrowing = entry;
        expressions.visit(test);
        matched = join(matched, narrow(entry, reference, expressions.narrowType(test)));
      }
      previous = this.body(body, join(previous, matched));
    }
    return node.cases.some(({ tests }) => tests.length === 0) ? previous : join(previous, entry);
  }

  private declare({ keyword }: Declaration, declarator: Declarator): void {
    const { expressions } = this;
    const { names } = expressions;
    const { name, value } = declarator;
    const branches = value && expressions.logical(value);
    if (branches) expressions.narrowing = join(branches.whenTrue, branches.whenFalse);
    else if (value) expressions.visit(value);
    if (typeof name !== "string") {
      for (const element of name) {
        names.set(element, {});
        expressions.narrowing = forget(expressions.narrowing, element);
      }
      return;
    }

    const narrowType = value && expressions.narrowType(value);
    const literal = narrowType === "boolean" ? undefined : narrowType;
    const isBoolean = narrowType === "boolean" || plainTypeOf(value) === "boolean";
    const mustAnnotate = keyword === "let" || !isBoolean || value?.kind === "identifier";
    if (
      value &&
      mustAnnotate &&
      narrowType !== UNKNOWN_TYPE &&
      names.staysNarrow(value, expressions.narrowing.narrowed)
    ) {
      Object.assign(declarator, { type: declarator.type ?? narrowType });
    }
    if (declarator.type !== undefined) names.annotate(name, declarator.type);
    else if (keyword === "let") names.set(name, { union: isBoolean ? "boolean" : undefined });
    else if (isBoolean) {
      names.set(name, {
        union: "boolean",
        whenTrue: branches?.whenTrue.narrowed,
        whenFalse: branches?.whenFalse.narrowed,
      });
    } else names.set(name, { literal, declarator, evaluable: value && names.isEvaluable(value) });
    if (value) expressions.store(name, value);
  }
}
