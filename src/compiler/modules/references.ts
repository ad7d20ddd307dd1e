// Finds what a top-level statement takes from outside itself.
import type { Expression, Identifier, Statement } from "../ts-tree/nodes.js";
import { forEachOperand, forEachPart } from "../ts-tree/walk.js";

export interface References {
  /** The identifiers that it does not declare itself, in the order of the text. */
  readonly values: readonly Identifier[];
  /** Their names, and those of the types that it uses, as often as each occurs. */
  readonly names: readonly string[];
  /** The names that it declares, in any scope. */
  readonly locals: readonly string[];
}

/** A type's words, apart from literals and those keywords that a variable may also be called. */
const TYPE_NAME = /(?<![\w$"])(?!(?:number|string|boolean|never|unknown)(?![\w$]))[A-Za-z_$][\w$]*/g;

export const typeNames = (type: string): readonly string[] => type.match(TYPE_NAME) ?? [];

export function declaredNames(statement: Statement): string[] {
  if (statement.kind === "declaration") return statement.declarators.flatMap(({ name }) => name);
  return statement.kind === "function" || statement.kind === "interface" ? [statement.name] : [];
}

export function findReferences(root: Statement): References {
  const values: Identifier[] = [];
  const names: string[] = [];
  const locals: string[] = [];
  const hidden = new Set<string>();

  function within(declared: readonly string[], visit: () => void): void {
    const added = declared.filter((name) => !hidden.has(name));
    for (const name of added) {
      hidden.add(name);
      locals.push(name);
    }
    visit();
    for (const name of added) hidden.delete(name);
  }

  function visitType({ type = "" }: { readonly type?: string }): void {
    names.push(...typeNames(type));
  }

  function visitExpression(node: Expression): void {
    if (node.kind === "identifier" && !hidden.has(node.name)) {
      values.push(node);
      names.push(node.name);
    }
    if (node.kind === "as") visitType(node);
    if (node.kind === "arrow" && Array.isArray(node.body)) visitBody(node.body);
    else forEachOperand(node, visitExpression);
  }

  function visitStatement(node: Statement): void {
    const visitParts = (): void => forEachPart(node, visitExpression, visitBody);
    const declaration = node.kind === "for" ? node.init : node;
    if (declaration?.kind === "declaration") declaration.declarators.forEach(visitType);
    if (node.kind === "interface") node.members.forEach(visitType);
    if (node.kind === "function") {
      [...node.parameters, { type: node.returnType }].forEach(visitType);
      within(
        node.parameters.map(({ name }) => name),
        visitParts,
      );
    } else if (node.kind === "for" && node.init?.kind === "declaration")
      within(declaredNames(node.init), visitParts);
    else visitParts();
  }

  function visitBody(body: readonly Statement[]): void {
    within(body.flatMap(declaredNames), () => body.forEach(visitStatement));
  }

  visitStatement(root);
  return { values, names, locals };
}
