import type { Action } from "../model/statements.js";
import type { Bounds } from "../model/symbols.js";
import { Refusal } from "../parse/refusal.js";
import type { Declarator, Dim, Name, Reference } from "../parse/syntax.js";
import type * as Syntax from "../parse/syntax.js";

import type { Binder } from "./binder.js";
import { attachComments } from "./comments.js";
import { convert, evaluate } from "./evaluate.js";
import type { Entry } from "./name-table.js";
import { wholeNumber } from "./operators.js";
import { resolveType } from "./records.js";
import { duplicateDefinition } from "./refusals.js";
import type { ModuleScope } from "./scopes.js";
import { agreeing, declaredName, declareVariable, requireModuleLevel } from "./variables.js";

const IMPLICIT_UPPER_BOUND = 10;
const MAX_DIMENSIONS = 60;

function defaultLowerBound({ optionBase }: ModuleScope): Bounds["lower"] {
  return optionBase === 1 ? wholeNumber(1) : undefined;
}

export function countDimensions(entry: Entry, name: Name, count: number): void {
  if (count === 0)
    throw new Refusal("syntax-error", "Expected: expression", "An element needs a subscript.", name.span);
  if (count > MAX_DIMENSIONS)
    throw new Refusal("dimensions", "Too many dimensions", `The limit is ${MAX_DIMENSIONS}.`, name.span);
  if ((entry.dimensions ??= count) === count) return;
  const hint = `${name.text} has ${entry.dimensions} elsewhere, and ${count} here.`;
  throw new Refusal("dimensions", "Wrong number of dimensions", hint, name.span);
}

/** An array that is used with no DIM above it. `sizeUndimensioned` gives it its bounds. */
export function declareImplicitArray(binder: Binder, reference: Reference): Entry {
  const scope = binder.scope.home;
  if (scope.storage === "local") {
    const hint = `DIM ${reference.text} here, or share the module's with DIM SHARED. If it is a function, DECLARE it.`;
    throw new Refusal("undefined-array", "Array not defined", hint, reference.span);
  }
  const entry = declareVariable(scope, reference, true);
  entry.isImplicit = true;
  return entry;
}

/** An array that no DIM names has the subscripts up to 10. */
export function sizeUndimensioned(module: ModuleScope): void {
  const common = new Set([...module.program.commonBlocks.values()].flat());
  for (const scope of [module.main, ...module.procedures.values()]) {
    for (const { variable, isImplicit, dimensions } of scope.arrays.all()) {
      if (!isImplicit || dimensions === undefined || common.has(variable)) continue;
      const bound = (): Bounds => ({
        lower: defaultLowerBound(module),
        upper: wholeNumber(IMPLICIT_UPPER_BOUND),
      });
      variable.array = { bounds: Array.from({ length: dimensions }, bound) };
    }
  }
}

/** DIM and REDIM. Gives the steps that they take as the program runs. */
export function bindDim(binder: Binder, syntax: Dim): Action[] {
  if (syntax.shared) requireModuleLevel(binder, "DIM SHARED");
  const steps: Action[] = [];
  let first: Entry | undefined;
  for (const item of syntax.items) {
    const entry = item.bounds ? dimArray(binder, syntax, item, item.bounds, steps) : dimScalar(binder, item);
    entry.isShared ||= syntax.shared;
    first ??= entry;
  }
  if (steps.length === 0) attachComments(binder, first?.variable);
  return steps;
}

function dimScalar(binder: Binder, { name, as }: Declarator): Entry {
  const scope = binder.scope.home;
  const shared = scope.findOuter(name, false)?.variable;
  if (shared) throw duplicateDefinition(name, "shared with every procedure", shared.span);
  const earlier = binder.isListing ? scope.scalars.find(name) : undefined;
  return earlier ?? declareVariable(scope, name, false, resolveType(binder, as));
}

function dimArray(
  binder: Binder,
  syntax: Dim,
  item: Declarator,
  written: readonly Syntax.Bounds[],
  steps: Action[],
): Entry {
  const { scope, module, isListing } = binder;
  const { name } = item;
  const bounds = written.map(({ lower, upper }) => ({
    lower: lower ? binder.number(lower) : defaultLowerBound(module),
    upper: binder.number(upper),
  }));
  const as = resolveType(binder, item.as);
  const earlier = agreeing(scope.find(declaredName(name, as), true), name, as);
  if (
    earlier &&
    !isListing &&
    (earlier.variable.array?.bounds || (earlier.isImplicit && earlier.dimensions !== undefined))
  ) {
    const refusal = duplicateDefinition(name, "a static array", earlier.variable.span);
    const hint = `${refusal.hint} To size it anew, make it with REDIM in the first place.`;
    throw new Refusal(refusal.code, "Array already dimensioned", hint, name.span);
  }
  const entry = earlier ?? declareVariable(scope.home, name, true, as);
  const { variable } = entry;
  countDimensions(entry, name, bounds.length);
  entry.isImplicit = false;
  const mayBeStatic = syntax.kind === "dim" && !syntax.afterDynamic && (isListing || !earlier);
  if (mayBeStatic && bounds.every(isConstant) && actsAsStatic(binder, name, written))
    variable.array = { bounds };
  else steps.push({ kind: "dim", span: syntax.span, method: syntax.kind, variable, bounds });
  return entry;
}

/**
 * The interpreter runs a DIM whose bounds have operators, as it does any in a procedure that is not STATIC, and
 * GW-BASIC runs every one. Such a DIM is still made a declaration where nothing could tell the difference.
 */
function actsAsStatic(binder: Binder, name: Name, written: readonly Syntax.Bounds[]): boolean {
  const { arraySurvey, isCompiled } = binder.module.program;
  if (binder.isListing) return !arraySurvey.isResized(name);
  const { storage } = binder.scope.home;
  const isPlain =
    isCompiled || written.every(({ lower, upper }) => (!lower || isSimple(lower)) && isSimple(upper));
  if (isPlain && storage !== "local") return true;
  return (
    binder.runsOnce &&
    storage !== "static" &&
    binder.scope === binder.scope.home &&
    !arraySurvey.mayBeFreed(name, storage === "local")
  );
}

function isSimple(bound: Syntax.Expression): boolean {
  const { kind } = bound.kind === "unary" && bound.operator === "-" ? bound.operand : bound;
  return kind === "number" || kind === "reference";
}

function isConstant(bounds: Bounds): boolean {
  const lower = bounds.lower ? evaluate(bounds.lower) : 0;
  const upper = evaluate(bounds.upper);
  if (lower === undefined || upper === undefined) return false;
  if (convert(lower, "integer") <= convert(upper, "integer")) return true;
  throw new Refusal("dimensions", "Subscript out of range", "The lower bound is above the upper one.");
}
