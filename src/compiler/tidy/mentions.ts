import type { Assignment, Declaration, Declarator, Expression, Statement } from "../ts-tree/nodes.js";
import { forEachBody, forEachOperand, forEachPart, walkExpression } from "../ts-tree/walk.js";

// Where a function mentions each of its movable variables. Positions count up through the function's text.

export interface Body {
  readonly statements: Statement[];
  readonly owner: Site | undefined;
  /** The innermost statement around it that may run it more than once. */
  readonly loop: Site | undefined;
  /** How many `break` and `continue` statements lie before it. */
  readonly jumpsBefore: number;
  end: number;
}

/** A statement in its place. */
export interface Site {
  readonly statement: Statement;
  readonly body: Body;
  readonly index: number;
  readonly start: number;
  readonly jumpsBefore: number;
  end: number;
}

export interface Mention {
  /** A `definition` is a whole statement, or a loop's start, that sets the variable without reading it. */
  readonly kind: "read" | "write" | "definition";
  readonly site: Site;
  readonly position: number;
}

export interface Variable {
  readonly name: string;
  readonly declaration: Declaration;
  readonly declarator: Declarator;
  readonly mentions: Mention[];
  /** A function that may run at any time mentions it. */
  captured: boolean;
}

export interface Mentions {
  readonly variables: ReadonlyMap<string, Variable>;
  /**
   * Names whose type at some point TypeScript works out from another expression: those compared with one.
   */
  readonly compared: ReadonlySet<string>;
}

/** These call their argument before they return, perhaps several times. */
const IMMEDIATE_CALLERS = new Set(["attempt", "attemptAsync"]);

export function isLoop({ kind }: Statement): boolean {
  return kind === "for" || kind === "while" || kind === "doWhile";
}

export function movableVariables(statements: readonly Statement[]): Map<string, Variable> {
  const variables = new Map<string, Variable>();
  for (const declaration of statements) {
    if (declaration.kind !== "declaration" || !declaration.movable || declaration.declarators.length > 1)
      continue;
    const [declarator] = declaration.declarators;
    const { name } = declarator;
    if (typeof name === "string")
      variables.set(name, { name, declaration, declarator, mentions: [], captured: false });
  }
  return variables;
}

/** The plain assignment that a statement is, or that a `for` starts with. */
export function leadingAssignment(statement: Statement): Assignment | undefined {
  const first =
    statement.kind === "expression"
      ? statement.expression
      : statement.kind === "for"
        ? statement.init
        : undefined;
  return first?.kind === "assign" && first.operator === "=" ? first : undefined;
}

export function targetsOf({ target }: Assignment): readonly Expression[] {
  return target.kind === "array" ? target.elements : [target];
}

const NO_NAMES: ReadonlySet<string> = new Set();

function namesDeclaredIn(statements: readonly Statement[]): Set<string> {
  const names = new Set<string>();
  const visit = (body: readonly Statement[]): void => {
    for (const statement of body) {
      if (statement.kind === "declaration")
        for (const name of statement.declarators.flatMap((declarator) => declarator.name)) names.add(name);
      forEachBody(statement, visit);
    }
  };
  visit(statements);
  return names;
}

export function findMentions(statements: Statement[]): Mentions {
  const finder = new MentionFinder(movableVariables(statements));
  if (finder.variables.size > 0) finder.body(statements, undefined, undefined);
  return finder;
}

class MentionFinder implements Mentions {
  readonly variables: ReadonlyMap<string, Variable>;
  readonly compared = new Set<string>();
  private position = 0;
  private jumps = 0;
  private deferredDepth = 0;
  /** What the inner function that is being walked declares for itself. */
  private hidden = NO_NAMES;

  constructor(variables: ReadonlyMap<string, Variable>) {
    this.variables = variables;
  }

  body(statements: Statement[], owner: Site | undefined, loop: Site | undefined): void {
    const body: Body = { statements, owner, loop, jumpsBefore: this.jumps, end: 0 };
    let site: Site;
    const visitExpression = (node: Expression): void => this.expression(node, site);
    const visitBody = (inner: Statement[]): void =>
      this.body(inner, site, isLoop(site.statement) ? site : loop);
    for (let index = 0; index < statements.length; index++) {
      const statement = statements[index];
      site = { statement, body, index, start: ++this.position, jumpsBefore: this.jumps, end: 0 };
      const { kind } = statement;
      if (kind === "break" || kind === "continue") this.jumps++;
      if (kind === "switch") {
        for (const { tests } of statement.cases)
          for (const test of tests) this.noteComparison(statement.selector, test);
      }
      const isDeferred = kind === "function";
      if (isDeferred) {
        this.deferredDepth++;
        this.hidden = namesDeclaredIn(statement.body);
      }
      forEachPart(statement, visitExpression, visitBody);
      if (isDeferred) {
        this.deferredDepth--;
        this.hidden = NO_NAMES;
      }
      site.end = ++this.position;
    }
    body.end = ++this.position;
  }

  private expression(node: Expression, site: Site, runsAtOnce = false): void {
    switch (node.kind) {
      case "identifier":
        return this.mention(node, "read", site);
      case "number":
      case "string":
        return;
      case "update":
        return this.mention(node.target, "write", site);
      case "assign": {
        this.expression(node.value, site);
        const kind = leadingAssignment(site.statement) === node ? "definition" : "write";
        for (const target of targetsOf(node)) this.mention(target, kind, site);
        return;
      }
      case "arrow":
        if (!runsAtOnce) this.deferredDepth++;
        if (Array.isArray(node.body)) this.body(node.body, site, site);
        else this.expression(node.body, site);
        if (!runsAtOnce) this.deferredDepth--;
        return;
      case "call": {
        const callsAtOnce = node.callee.kind === "identifier" && IMMEDIATE_CALLERS.has(node.callee.name);
        this.expression(node.callee, site);
        for (const argument of node.args) this.expression(argument, site, callsAtOnce);
        return;
      }
      case "member":
        return this.expression(node.object, site);
      case "binary": {
        const { operator, left, right } = node;
        if (operator === "===" || operator === "!==") {
          this.noteComparison(left, right);
          this.noteComparison(right, left);
        }
        this.expression(left, site);
        return this.expression(right, site);
      }
      default:
        return this.operands(node, site);
    }
  }

  // Apart from `expression`, which would otherwise make room for this closure at every node.
  private operands(node: Expression, site: Site): void {
    forEachOperand(node, (operand) => this.expression(operand, site));
  }

  private mention(node: Expression, kind: Mention["kind"], site: Site): void {
    if (node.kind !== "identifier") return this.expression(node, site);
    const variable = this.variables.get(node.name);
    if (variable === undefined || this.hidden.has(node.name)) return;
    if (this.deferredDepth > 0) variable.captured = true;
    const alsoReads = kind === "definition" && (variable.mentions.at(-1)?.position ?? 0) > site.start;
    variable.mentions.push({ kind: alsoReads ? "write" : kind, site, position: ++this.position });
  }

  private noteComparison(subject: Expression, other: Expression): void {
    if (other.kind === "number" || other.kind === "string") return;
    if (subject.kind !== "identifier" && subject.kind !== "member" && subject.kind !== "assign") return;
    walkExpression(subject, (node) => {
      if (node.kind === "identifier") this.compared.add(node.name);
    });
  }
}
