import type { Expression, FunctionDeclaration, Statement, Switch } from "../ts-tree/nodes.js";
import { forEachBody, isCode, walkExpressions } from "../ts-tree/walk.js";
import { leadingAssignment, movableVariables, type Variable } from "./mentions.js";

/** An assignment that is the last thing done before the variable is returned. */
interface Tail {
  readonly body: Statement[];
  readonly index: number;
  readonly value: Expression;
}

/** Rewrites `result = e; return result;` as `return e;`, also where the assignments end the arms of a branch. */
export function returnDirectly({ body, returnType }: FunctionDeclaration): void {
  if (returnType === "void" || returnType === "Promise<void>") return;
  const variables = movableVariables(body);
  // What a nested function mentions may be read after the return.
  const uses = new Map<string, number>();
  walkExpressions(body, (node) => {
    if (node.kind === "identifier" && variables.has(node.name))
      uses.set(node.name, (uses.get(node.name) ?? 0) + 1);
  });
  walkExpressions(
    body.filter(({ kind }) => kind === "function"),
    (node) => node.kind === "identifier" && variables.delete(node.name),
  );

  const visit = (statements: Statement[]): void => {
    for (const statement of statements) if (statement.kind !== "function") forEachBody(statement, visit);
    const index = lastCode(statements, statements.length);
    if (index < 0) return;
    const last = statements[index];
    if (last.kind === "return" && last.value?.kind === "array")
      return returnFlag(statements, index, last.value.elements, variables);
    const variable =
      last.kind === "return" && last.value?.kind === "identifier" && variables.get(last.value.name);
    if (variable && variable.declaration.keyword === "let") rewrite(statements, index, variable, uses);
  };
  visit(body);
}

function rewrite(
  statements: Statement[],
  index: number,
  variable: Variable,
  uses: Map<string, number>,
): void {
  const tails: Tail[] = [];
  const isComplete = findTails(statements, index, variable.name, tails);
  const otherUses = (uses.get(variable.name) ?? 0) - tails.length - 1;
  if (!isComplete && otherUses > 0) return;
  uses.set(variable.name, otherUses);
  if (isComplete) remove(statements, index);
  else statements[index] = { ...statements[index], kind: "return", value: variable.declarator.value };
  for (const { body, index: at, value } of tails) {
    body[at] = { kind: "return", value, span: body[at].span, trailing: body[at].trailing };
    const end = lastCode(body, body.length);
    if (end > at) remove(body, end);
  }
}

/** Rewrites `done = true; return [done, x];` as `return [true, x];`. */
function returnFlag(
  statements: Statement[],
  index: number,
  results: readonly Expression[],
  variables: ReadonlyMap<string, Variable>,
): void {
  const at = lastCode(statements, index);
  const { target, value } =
    (statements[at]?.kind === "expression" && leadingAssignment(statements[at])) || {};
  if (target?.kind !== "identifier" || !variables.has(target.name)) return;
  if (value?.kind !== "identifier" || !["true", "false"].includes(value.name)) return;
  if (results.some(({ kind }) => kind !== "identifier")) return;
  const elements = results.map((result) =>
    result.kind === "identifier" && result.name === target.name ? value : result,
  );
  if (!elements.includes(value)) return;
  statements[index] = { ...statements[index], kind: "return", value: { kind: "array", elements } };
  remove(statements, at);
}

function remove(statements: Statement[], index: number): void {
  const { trailing } = statements[index];
  if (trailing === undefined) statements.splice(index, 1);
  else statements[index] = { kind: "comment", text: trailing };
}

function lastCode(statements: readonly Statement[], end: number): number {
  let index = end - 1;
  while (index >= 0 && !isCode(statements[index])) index--;
  return index;
}

/** Collects the tails among the statements before `end`, and tells whether every way to `end` has one. */
function findTails(body: Statement[], end: number, name: string, tails: Tail[]): boolean {
  const index = lastCode(body, end);
  const last = body[index];
  switch (last?.kind) {
    case "return":
      return true;
    case "expression": {
      const assignment = leadingAssignment(last);
      if (assignment?.target.kind !== "identifier" || assignment.target.name !== name) return false;
      tails.push({ body, index, value: assignment.value });
      return true;
    }
    case "if": {
      const inConsequent = findTails(last.consequent, last.consequent.length, name, tails);
      return findTails(last.alternate, last.alternate.length, name, tails) && inConsequent;
    }
    case "switch":
      return findSwitchTails(last, name, tails);
    default:
      return false;
  }
}

function findSwitchTails({ cases }: Switch, name: string, tails: Tail[]): boolean {
  let isComplete = cases.some(({ tests }) => tests.length === 0);
  for (const clause of cases) {
    const { body } = clause;
    const last = lastCode(body, body.length);
    const end = body[last] && leavesSwitch(body[last]) && body[last].kind === "break" ? last : body.length;
    const fallsThrough = end === body.length && clause !== cases.at(-1);
    if (!fallsThrough && !findTails(body, end, name, tails)) isComplete = false;
    if (body.slice(0, end).some(leavesSwitch)) isComplete = false;
  }
  return isComplete;
}

function leavesSwitch(statement: Statement): boolean {
  if (statement.kind === "break") return statement.label === undefined;
  if (statement.kind === "block") return statement.body.some(leavesSwitch);
  return (
    statement.kind === "if" &&
    (statement.consequent.some(leavesSwitch) || statement.alternate.some(leavesSwitch))
  );
}
