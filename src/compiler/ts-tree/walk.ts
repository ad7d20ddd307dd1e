import type { Expression, Statement } from "./nodes.js";

/** Visits an expression's own operands in order. An arrow function's statements are not among them. */
export function forEachOperand(node: Expression, visit: (operand: Expression) => void): void {
  switch (node.kind) {
    case "identifier":
    case "number":
    case "string":
      return;
    case "template":
    case "tagged":
      if (node.kind === "tagged") visit(node.tag);
      for (const part of node.parts) if (typeof part !== "string") visit(part);
      return;
    case "unary":
    case "await":
    case "as":
      return visit(node.operand);
    case "update":
      return visit(node.target);
    case "binary":
      visit(node.left);
      return visit(node.right);
    case "conditional":
      visit(node.test);
      visit(node.consequent);
      return visit(node.alternate);
    case "assign":
      visit(node.target);
      return visit(node.value);
    case "call":
    case "new":
      visit(node.callee);
      for (const argument of node.args) visit(argument);
      return;
    case "member":
      return visit(node.object);
    case "index":
      visit(node.object);
      return visit(node.index);
    case "array":
      for (const element of node.elements) visit(element);
      return;
    case "object":
      for (const { value } of node.properties) visit(value);
      return;
    case "arrow":
      if (!Array.isArray(node.body)) visit(node.body);
  }
}

/** Visits a statement's own expressions and bodies in the order of the text. */
export function forEachPart(
  node: Statement,
  visitExpression: (expression: Expression) => void,
  visitBody: (body: Statement[]) => void,
): void {
  switch (node.kind) {
    case "expression":
      return visitExpression(node.expression);
    case "return":
      if (node.value) visitExpression(node.value);
      return;
    case "declaration":
      for (const { value } of node.declarators) if (value) visitExpression(value);
      return;
    case "if":
      visitExpression(node.test);
      visitBody(node.consequent);
      return visitBody(node.alternate);
    case "for":
      if (node.init?.kind === "declaration") forEachPart(node.init, visitExpression, visitBody);
      else if (node.init) visitExpression(node.init);
      if (node.test) visitExpression(node.test);
      if (node.update) visitExpression(node.update);
      return visitBody(node.body);
    case "while":
      visitExpression(node.test);
      return visitBody(node.body);
    case "doWhile":
      visitBody(node.body);
      return visitExpression(node.test);
    case "switch":
      visitExpression(node.selector);
      for (const { tests, body } of node.cases) {
        for (const test of tests) visitExpression(test);
        visitBody(body);
      }
      return;
    case "block":
    case "function":
      return visitBody(node.body);
    default:
  }
}

/** Visits an expression and every expression within it, those in arrow functions included. */
export function walkExpression(node: Expression, visit: (node: Expression) => void): void {
  const descend = (inner: Expression): void => {
    visit(inner);
    if (inner.kind === "arrow" && Array.isArray(inner.body)) walkExpressions(inner.body, visit);
    else forEachOperand(inner, descend);
  };
  descend(node);
}

/** Visits every expression, at any depth, of some statements. */
export function walkExpressions(statements: readonly Statement[], visit: (node: Expression) => void): void {
  const visitExpression = (expression: Expression): void => walkExpression(expression, visit);
  const visitBody = (body: readonly Statement[]): void => {
    for (const statement of body) forEachPart(statement, visitExpression, visitBody);
  };
  visitBody(statements);
}

const ignore = (): void => {};

/** Visits the bodies of a statement, but not those within them. */
export function forEachBody(node: Statement, visit: (body: Statement[]) => void): void {
  forEachPart(node, ignore, visit);
}

/** Where code that is to come last goes: before any comments that end the list, if it has code at all. */
export function endOfCode(statements: readonly Statement[]): number {
  const last = statements.findLastIndex(
    (statement) => isCode(statement) || (statement.kind === "comment" && statement.closes),
  );
  return last < 0 ? statements.length : last + 1;
}

export function isCode({ kind }: Statement): boolean {
  return kind !== "comment" && kind !== "blank";
}
