// What is left of an expression when nothing wants its value.
import { FUNCTIONS } from "../dialects/qbasic/functions.js";
import * as ts from "./builders.js";
import type { Call, Expression, Statement } from "./nodes.js";
import { forEachOperand } from "./walk.js";

const PURE = Object.values(FUNCTIONS).filter(({ traits }) => traits.pure);
/** `double` also checks the result of arithmetic. */
const TOTAL = new Set(
  PURE.flatMap(({ traits, runtimeName }) => (traits.total && runtimeName !== "double" ? runtimeName : [])),
).add("truth");
/** These give a value or raise an error, and do nothing else. */
const PARTIAL = new Set([
  ...PURE.map(({ runtimeName }) => runtimeName),
  "divide",
  "intDivide",
  "mod",
  "power",
]);

/** What is known of the place where an expression stands. */
export interface Assumptions {
  /** The names that are the runtime's there. */
  readonly runtime: { has(name: string): boolean };
  /** The expression raises no error. */
  readonly cannotFail?: boolean;
}

function isInert({ kind, callee, args }: Call, { runtime, cannotFail = false }: Assumptions): boolean {
  if (kind === "new") return false;
  if (callee.kind === "member") {
    const isMath = callee.object.kind === "identifier" && callee.object.name === "Math";
    return isMath || (cannotFail && callee.property === "get");
  }
  if (callee.kind !== "identifier" || !runtime.has(callee.name)) return false;
  const [first] = args;
  const roundsLiteral = callee.name === "single" && first.kind === "number" && Number(first.text) < 1e38;
  return roundsLiteral || TOTAL.has(callee.name) || (cannotFail && PARTIAL.has(callee.name));
}

export function effectsOf(node: Expression, assumptions: Assumptions): Statement[] {
  const inner = (operand: Expression): Statement[] => effectsOf(operand, assumptions);
  const branch = (test: Expression, consequent: Statement[], alternate: Statement[]): Statement[] => {
    if (consequent.length > 0) return [ts.when(test, consequent, alternate)];
    return alternate.length > 0 ? [ts.when(ts.not(test), alternate)] : inner(test);
  };
  switch (node.kind) {
    case "call":
    case "new":
      return isInert(node, assumptions) ? node.args.flatMap(inner) : [ts.statement(node)];
    case "await":
    case "assign":
    case "update":
      return [ts.statement(node)];
    case "tagged":
      return node.parts.flatMap((part) => (typeof part === "string" ? [] : inner(part)));
    case "arrow":
      return [];
    case "conditional":
      return branch(node.test, inner(node.consequent), inner(node.alternate));
    case "binary":
      if (node.operator === "&&") return branch(node.left, inner(node.right), []);
      if (node.operator === "||") return branch(node.left, [], inner(node.right));
      if (node.operator !== "??") break;
      return branch(ts.binary(node.left, "===", ts.UNDEFINED), inner(node.right), []);
    default:
  }
  const effects: Statement[] = [];
  forEachOperand(node, (operand) => effects.push(...inner(operand)));
  return effects;
}

function isSame(a: Expression, b: Expression): boolean {
  if (a.kind === "identifier") return b.kind === "identifier" && a.name === b.name;
  if (a.kind === "number") return b.kind === "number" && a.text === b.text;
  if (a.kind === "index") return b.kind === "index" && isSame(a.object, b.object) && isSame(a.index, b.index);
  return (
    a.kind === "member" && b.kind === "member" && a.property === b.property && isSame(a.object, b.object)
  );
}

export const isSelfAssignment = (node: Expression): boolean =>
  node.kind === "assign" && node.operator === "=" && isSame(node.target, node.value);

/** A comment that quotes code which has been left out. */
export const omission = (reason: string, code: Expression): Statement => ({
  kind: "comment",
  text: `${reason}:`,
  code,
});

export const neverRead = (name: string): string => `${name} is never read.`;
