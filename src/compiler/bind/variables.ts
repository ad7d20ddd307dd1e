import type { Storage } from "../model/symbols.js";
import type { Type } from "../model/types.js";
import { MAX_COMMON, pastLimit } from "../parse/limits.js";
import { Refusal } from "../parse/refusal.js";
import type { Common, Declarator, Name } from "../parse/syntax.js";
import type { Binder } from "./binder.js";
import { attachComments } from "./comments.js";
import { type Entry, entryFor } from "./name-table.js";
import { resolveType, sameType } from "./records.js";
import { describeType, duplicateDefinition, misplaced } from "./refusals.js";
import type { RoutineScope } from "./scopes.js";

/** Makes a variable, unless its name is taken. */
export function declareVariable(
  scope: RoutineScope,
  name: Name,
  isArray: boolean,
  as?: Type,
  storage?: Storage,
): Entry {
  for (const { variable, hasAs } of scope.table(isArray).namesakes(name.key)) {
    if (hasAs || as || variable.type === name.type) {
      throw duplicateDefinition(name, `a variable of type ${describeType(variable.type)}`, variable.span);
    }
  }
  const constant = isArray ? undefined : scope.constants.get(name.key);
  if (constant) throw duplicateDefinition(name, "a CONST", constant.span);
  const procedure = storage === "parameter" ? undefined : scope.module.program.procedures.get(name.key);
  if (procedure?.module === scope.module) {
    throw duplicateDefinition(name, `a ${procedure.routine.kind.toUpperCase()}`, procedure.routine.span);
  }
  if (name.suffixed && as) {
    const hint = "Give the type by a suffix or by AS, not both.";
    throw new Refusal("syntax-error", "Identifier cannot end with %, &, !, #, or $", hint, name.span);
  }
  return scope.declare(name, isArray, as, storage);
}

/** The name to look for, where a declaration names a variable that may exist already. */
export function declaredName(name: Name, as: Type | undefined): Name {
  return typeof as === "string" ? { ...name, type: as } : name;
}

/** The variable that an earlier declaration made, if this one agrees with it. */
export function agreeing(entry: Entry | undefined, name: Name, as: Type | undefined): Entry | undefined {
  if (!entry || !as || sameType(entry.variable.type, as)) return entry;
  if (!entry.hasAs) return undefined;
  throw duplicateDefinition(name, `of type ${describeType(entry.variable.type)}`, entry.variable.span);
}

function findOrDeclare(
  binder: Binder,
  scope: RoutineScope,
  { name, bounds, as: typeName }: Declarator,
): Entry {
  const as = resolveType(binder, typeName);
  const isArray = bounds !== undefined;
  const found = agreeing(scope.table(isArray).find(declaredName(name, as)), name, as);
  return found ?? declareVariable(scope, name, isArray, as);
}

export function bindShared(binder: Binder, items: readonly Declarator[]): void {
  const { scope, module } = binder;
  if (!scope.syntax) throw misplaced("Illegal outside of SUB/FUNCTION", "At module level, write DIM SHARED.");
  for (const item of items) {
    const outer = findOrDeclare(binder, module.main, item);
    const table = scope.table(item.bounds !== undefined);
    const own = table.find(item.name)?.variable;
    if (own && own !== outer.variable) throw duplicateDefinition(item.name, "a local variable", own.span);
    if (!own) table.add(item.name.key, outer.hasAs || !item.as ? outer : entryFor(outer.variable, true));
  }
}

export function bindStatic(binder: Binder, items: readonly Declarator[]): void {
  const { scope } = binder;
  if (!scope.syntax) {
    throw misplaced(
      "Illegal outside of SUB, FUNCTION or DEF FN",
      "Module-level variables always keep their values.",
    );
  }
  for (const { name, bounds, as } of items) {
    attachComments(
      binder,
      declareVariable(scope, name, bounds !== undefined, resolveType(binder, as), "static").variable,
    );
  }
}

export function requireModuleLevel({ scope }: Binder, what: string): void {
  if (scope.syntax) throw misplaced("Illegal in procedure or DEF FN", `Move the ${what} to module level.`);
}

/** Modules meet in a COMMON block by position, not by name. */
export function bindCommon(binder: Binder, { block, items, shared }: Common): void {
  requireModuleLevel(binder, "COMMON");
  const { scope, module } = binder;
  const { program } = module;
  const own = module.commonBlock(block);
  const all = program.commonBlocks.get(block) ?? [];
  program.commonBlocks.set(block, all);
  if (own.length + items.length > MAX_COMMON) throw pastLimit("variables in a COMMON block", MAX_COMMON);
  for (const item of items) {
    const entry = findOrDeclare(binder, scope, item);
    const { variable } = entry;
    const earlier = (all[own.length] ??= variable);
    entry.isShared ||= shared;
    if (earlier === variable) attachComments(binder, variable);
    else if (sameType(earlier.type, variable.type) && !earlier.array === !variable.array) {
      scope.routine.variables.splice(scope.routine.variables.lastIndexOf(variable), 1);
      entry.variable = earlier;
    } else {
      const message = `${variable.name} and ${earlier.name} of ${earlier.span.file} share a place in COMMON, but not a type`;
      program.warn(
        item.name.span,
        "unsupported-common",
        message,
        "They are kept apart. List the same types in each module.",
      );
    }
    own.push(entry.variable);
  }
}
