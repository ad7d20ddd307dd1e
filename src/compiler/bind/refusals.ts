import type { Span } from "../diagnostic.js";
import type { Type } from "../model/types.js";
import { Refusal } from "../parse/refusal.js";
import type { Expression, Name } from "../parse/syntax.js";

// The messages are QBasic's own, so that they can be looked up. The hints are ours.

export function describeType(type: Type): string {
  if (typeof type === "string") return type.toUpperCase();
  return type.kind === "record" ? type.name : `STRING * ${type.length}`;
}

/** Only names know where they stand. */
export function spanOf(expression: Expression | undefined): Span | undefined {
  return expression?.kind === "reference" ? expression.span : undefined;
}

export function typeMismatch(wanted: string, found: Type, where?: Expression): Refusal {
  const hint = `This needs ${wanted}, but has a value of type ${describeType(found)}.`;
  return new Refusal("type-mismatch", "Type mismatch", hint, spanOf(where));
}

export function duplicateDefinition(name: Name, what: string, earlier: Span): Refusal {
  const place = earlier.file === name.span.file ? "" : ` of ${earlier.file}`;
  const hint = `${name.text} is already ${what}, from line ${earlier.line}${place}.`;
  return new Refusal("duplicate-definition", "Duplicate definition", hint, name.span);
}

export function argumentCountMismatch(hint: string, span?: Span): Refusal {
  return new Refusal("argument-count", "Argument-count mismatch", hint, span);
}

export function variableRequired(where: Expression | undefined): Refusal {
  const hint = "A constant, function or expression cannot stand here.";
  return new Refusal("variable-required", "Variable required", hint, spanOf(where));
}

export function misplaced(message: string, hint: string): Refusal {
  return new Refusal("misplaced-statement", message, hint);
}
