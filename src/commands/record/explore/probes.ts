// Adds calls to a program's generated code that tell what it runs and what it compares. None changes a value.
import type { Span } from "../../../compiler/diagnostic.js";
import { call, id, number, statement, string } from "../../../compiler/ts-tree/builders.js";
import type { Declaration, Expression, Statement } from "../../../compiler/ts-tree/nodes.js";
import { forEachOperand, forEachPart, isCode } from "../../../compiler/ts-tree/walk.js";

export interface Probes {
  /** Comes before a statement, with the number that `numberOf` gave it. */
  readonly $reach: (statement: number) => void;
  /** Comes in each pass of a loop that has no statements. */
  readonly $pass: () => void;
  /** Comes before a variable is given a constant, which is how a game notes what has happened. */
  readonly $flag: (name: string, value: number | boolean) => void;
  /** These two hand on the sides of a comparison. */
  readonly $left: <T>(value: T) => T;
  readonly $right: <T>(value: T) => T;
}

const PROBES: readonly (keyof Probes)[] = ["$reach", "$pass", "$flag", "$left", "$right"];
const COMPARISONS = new Set(["===", "!==", "<", "<=", ">", ">="]);
const BOOLEANS = new Set(["true", "false"]);
const SEARCHES = new Set(["includes", "startsWith", "endsWith", "indexOf"]);

const probe = (name: keyof Probes, ...args: Expression[]): Expression => call(id(name), args);
const left = (side: Expression): Expression => probe("$left", side);
const right = (side: Expression): Expression => probe("$right", side);

function watchComparison(node: Expression): void {
  if (node.kind === "binary" && COMPARISONS.has(node.operator))
    Object.assign(node, { left: left(node.left), right: right(node.right) });
  if (node.kind !== "call") return;
  const { callee, args } = node;
  if (callee.kind === "member" && SEARCHES.has(callee.property))
    Object.assign(node, { callee: { ...callee, object: left(callee.object) }, args: args.map(right) });
  else if (callee.kind === "identifier" && callee.name.startsWith("instr") && args.length >= 2)
    Object.assign(node, { args: [...args.slice(0, -2), left(args.at(-2)!), right(args.at(-1)!)] });
}

/** The declaration of a variable with its default has the place of its first mention, which need not be where it runs. */
function onlyDeclares({ movable, declarators: [{ value }] }: Declaration): boolean {
  if (!value) return true;
  const isDefault = value.kind === "number" ? value.text === "0" : value.kind === "string" && !value.value;
  return isDefault && movable === true;
}

function spanOf(node: Statement): Span | undefined {
  if (!isCode(node) || node.kind === "function" || node.kind === "block") return undefined;
  return node.kind === "declaration" && onlyDeclares(node) ? undefined : node.span;
}

function flagProbe(target: Expression, value: Expression | undefined): Statement[] {
  const name = target.kind === "identifier" ? target.name : target.kind === "member" && target.property;
  const isConstant = value?.kind === "number" || (value?.kind === "identifier" && BOOLEANS.has(value.name));
  return name && isConstant ? [statement(probe("$flag", string(name), value))] : [];
}

function flagProbes(node: Statement): Statement[] {
  if (node.kind === "declaration")
    return node.declarators.flatMap(({ name, value }) => flagProbe(id(String(name)), value));
  if (node.kind !== "expression" || node.expression.kind !== "assign") return [];
  const { operator, target, value } = node.expression;
  return operator === "=" ? flagProbe(target, value) : [];
}

/** Changes one module in place. It then imports the {@link Probes} from the runtime. */
export function addProbes(module: Statement[], numberOf: (span: Span) => number): void {
  const seen = new Set<Expression | Statement[]>();

  function visitExpression(node: Expression): void {
    if (seen.has(node)) return;
    seen.add(node);
    if (node.kind === "arrow" && Array.isArray(node.body)) visitBody(node.body);
    forEachOperand(node, visitExpression);
    watchComparison(node);
  }

  function visitStatement(node: Statement): void {
    forEachPart(node, visitExpression, visitBody);
    if (node.kind === "switch") {
      node.selector = left(node.selector);
      for (const clause of node.cases) Object.assign(clause, { tests: clause.tests.map(right) });
    } else if (node.kind === "for" || node.kind === "while" || node.kind === "doWhile") {
      if (!node.body.some(spanOf)) node.body = [statement(probe("$pass")), ...node.body];
    }
  }

  function visitBody(body: Statement[]): void {
    if (seen.has(body)) return;
    seen.add(body);
    for (const node of body.splice(0)) {
      const span = spanOf(node);
      if (span) body.push(statement(probe("$reach", number(numberOf(span)))));
      visitStatement(node);
      body.push(...flagProbes(node), node);
    }
  }

  module.forEach(visitStatement);
  const names = PROBES.map((name) => ({ name, typeOnly: false }));
  module.unshift({ kind: "import", from: "qb2ts/runtime", names });
}
