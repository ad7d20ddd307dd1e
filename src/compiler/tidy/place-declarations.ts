import * as ts from "../ts-tree/builders.js";
import type {
  Assignment,
  Declaration,
  Expression,
  FunctionDeclaration,
  Statement,
} from "../ts-tree/nodes.js";
import { walkExpression } from "../ts-tree/walk.js";
import {
  findMentions,
  leadingAssignment,
  type Mentions,
  type Site,
  targetsOf,
  type Variable,
} from "./mentions.js";
import { chooseScopes, type Scope } from "./scopes.js";
import { plainTypeOf } from "./types.js";

/** A variable to declare at a site. Only the first of its declarations carries its comments. */
interface Placement extends Scope {
  readonly variable: Variable;
  readonly first: boolean;
}

/** Moves each movable declaration at the top of a function to where the variable is needed. */
export function placeDeclarations({ body }: FunctionDeclaration): void {
  const mentions = findMentions(body);
  const moved = new Set<Statement>();
  const placements = new Map<Site, Placement[]>();
  for (const variable of mentions.variables.values()) {
    const scopes = scopesOf(variable);
    if (scopes === undefined) continue;
    moved.add(variable.declaration);
    scopes.forEach(({ site, form, reassigned }, index) => {
      const placement = { site, form, reassigned, variable, first: index === 0 };
      if (placements.get(site)?.push(placement) === undefined) placements.set(site, [placement]);
    });
  }
  if (moved.size === 0) return;

  const insertions = new Map<Statement[], Statement[][]>([[body, []]]);
  for (const [site, here] of placements) {
    const { statements } = site.body;
    const byIndex = insertions.get(statements) ?? [];
    insertions.set(statements, byIndex);
    const inserted = merge(site, here, mentions) ?? here.map(withDefault);
    if (inserted.length === 0) continue;
    let { index } = site;
    while (index > 0 && leadsIn(statements[index - 1])) index--;
    byIndex[index] = inserted;
  }
  for (const [statements, byIndex] of insertions) {
    statements.splice(0).forEach((statement, index) => {
      if (byIndex[index]) statements.push(...byIndex[index]);
      if (!moved.has(statement)) statements.push(statement);
    });
  }
}

const leadsIn = (statement: Statement): boolean => statement.kind === "comment" && !statement.closes;

/** Undefined leaves the declaration where it is, and an empty list drops it. */
function scopesOf({ declaration, declarator, mentions, captured }: Variable): Scope[] | undefined {
  if (mentions.length === 0) return commentsOf(declaration).length > 0 ? undefined : [];
  if (captured) return undefined;
  if (declaration.keyword === "let") return chooseScopes(mentions);
  const [{ site }] = mentions;
  const isEmptyArray = declarator.value?.kind === "new" && declarator.value.args.length === 0;
  return isEmptyArray && !site.body.owner && isDim(site.statement)
    ? [{ site, form: "before", reassigned: false }]
    : undefined;
}

function isDim(statement: Statement): boolean {
  if (statement.kind !== "expression" || statement.expression.kind !== "call") return false;
  const { callee } = statement.expression;
  return callee.kind === "member" && callee.property === "dim";
}

function commentsOf({ leading = [], trailing }: Declaration): readonly string[] {
  return trailing === undefined ? leading : [...leading, trailing];
}

function withDefault({
  variable: { declaration, declarator },
  first,
  form,
  reassigned,
}: Placement): Declaration {
  if (form === "before" && !reassigned && declaration.keyword === "let") {
    const { span, leading, trailing } = declaration;
    return ts.declaration("const", declarator, { span, leading, trailing, movable: true });
  }
  return first
    ? declaration
    : ts.declaration(declaration.keyword, declaration.declarators[0], { span: declaration.span });
}

/** Turns the site's assignment into a declaration if all its targets are declared here; gives what must precede it. */
function merge(site: Site, here: readonly Placement[], mentions: Mentions): Statement[] | undefined {
  const { statement } = site;
  const assignment = leadingAssignment(statement);
  const merged = here.filter(({ form }) => form === "merged");
  if (assignment === undefined || merged.length === 0) return undefined;
  const declarator = declaratorFor(assignment, merged, site, mentions);
  if (declarator === undefined) return undefined;

  const keyword = merged.some(({ reassigned }) => reassigned) ? "let" : "const";
  const before: Statement[] = here.filter(({ form }) => form === "before").map(withDefault);
  let { trailing } = statement;
  for (const { variable, first } of merged) {
    if (!first) continue;
    const comments = [...commentsOf(variable.declaration)];
    if (trailing === undefined && variable.declaration.trailing !== undefined) trailing = comments.pop();
    for (const text of comments) before.push({ kind: "comment", text });
  }
  if (statement.kind === "for") {
    statement.init = ts.declaration(keyword, declarator);
    statement.trailing = trailing;
  } else {
    site.body.statements[site.index] = ts.declaration(keyword, declarator, {
      span: statement.span,
      trailing,
    });
  }
  return before;
}

function declaratorFor(
  assignment: Assignment,
  merged: readonly Placement[],
  site: Site,
  mentions: Mentions,
): Declaration["declarators"][number] | undefined {
  const { target, value } = assignment;
  const mayBeCircular = site.body.loop !== undefined && dependsOnNarrowing(value, mentions);
  if (target.kind === "identifier") {
    const { declarator } = merged[0].variable;
    return {
      name: target.name,
      type: declarator.type ?? (mayBeCircular ? plainTypeOf(declarator.value) : undefined),
      value,
    };
  }
  const names = targetsOf(assignment).flatMap((element) =>
    element.kind === "identifier" ? element.name : [],
  );
  const isWhole =
    merged.length === targetsOf(assignment).length &&
    merged.every(({ variable }) => !variable.declarator.type);
  return isWhole && !mayBeCircular && value.kind !== "array" ? { name: names, value } : undefined;
}

/** In a loop, TypeScript may need a variable's type to infer that of its own first value, and gives up (TS7022). */
function dependsOnNarrowing(value: Expression, { compared, variables }: Mentions): boolean {
  const core = value.kind === "await" ? value.operand : value;
  if (core.kind === "call" && core.callee.kind === "identifier") return false;
  let depends = false;
  walkExpression(core, (node) => {
    if (node.kind === "unary" && node.operator === "!") depends = true;
    if (node.kind === "binary" && (node.operator === "&&" || node.operator === "||")) depends = true;
    if (node.kind !== "identifier") return;
    depends ||=
      compared.has(node.name) || plainTypeOf(variables.get(node.name)?.declarator.value) === "boolean";
  });
  return depends;
}
