import { type Expression, isLocation, type Location, type VariableUse } from "../model/expressions.js";
import type { Variable } from "../model/symbols.js";
import { isRecord } from "../model/types.js";
import { Refusal } from "../parse/refusal.js";
import type { Name, Reference } from "../parse/syntax.js";
import type * as Syntax from "../parse/syntax.js";
import { countDimensions, declareImplicitArray } from "./arrays.js";
import type { Binder } from "./binder.js";
import { bindFunctionCall } from "./calls.js";
import { type Entry, suffixFits } from "./name-table.js";
import { selectFields } from "./records.js";
import { duplicateDefinition, typeMismatch, variableRequired } from "./refusals.js";
import { declareVariable } from "./variables.js";

export function variableUse(variable: Variable): VariableUse {
  return { kind: "variable", type: variable.type, variable };
}

/** A name where a value is read. */
export function bindReference(binder: Binder, reference: Reference): Expression {
  const { scope } = binder;
  const isArray = reference.args !== undefined;
  const own = scope.table(isArray).find(reference);
  if (own) return locate(binder, own, reference);
  const constant = isArray ? undefined : scope.findConstant(reference.key);
  if (constant) {
    if (!suffixFits(reference, constant.type)) throw duplicateDefinition(reference, "a CONST", constant.span);
    return { kind: "constant", type: constant.type, constant };
  }
  const outer = scope.findOuter(reference, isArray);
  if (outer) return locate(binder, outer, reference);
  return bindFunctionCall(binder, reference) ?? locateUndeclared(binder, reference);
}

/** A name where a value is stored. */
export function bindTarget(binder: Binder, syntax: Syntax.Expression | undefined): Location {
  if (syntax?.kind !== "reference") throw variableRequired(syntax);
  const { scope, module } = binder;
  const { result } = scope.routine;
  const isArray = syntax.args !== undefined;
  const own = scope.table(isArray).find(syntax);
  if (own) return locate(binder, own, syntax);
  if (result && !isArray && syntax.key === scope.syntax?.name.key && suffixFits(syntax, result.type)) {
    return variableUse(result);
  }
  // An element that is stored to cannot be a function of the missing include.
  if (isArray && module.syntax.lacksInclude && !scope.findOuter(syntax, true)) {
    return locateUndeclared(binder, syntax);
  }
  const target = bindReference(binder, syntax);
  if (isLocation(target)) return target;
  if (target.kind === "constant") throw duplicateDefinition(syntax, "a CONST", target.constant.span);
  if (target.kind === "call") throw duplicateDefinition(syntax, "a function", target.routine.span);
  throw variableRequired(syntax);
}

/** `a` or `a()` as a whole array, or an element of it. */
export function bindArray(binder: Binder, syntax: Syntax.Expression): Expression {
  if (syntax.kind === "reference" && syntax.args?.length) return bindTarget(binder, syntax);
  if (syntax.kind !== "reference") throw variableRequired(syntax);
  const { scope } = binder;
  const mayBeImplicit = binder.isListing || syntax.args !== undefined;
  const entry =
    scope.find(syntax, true) ?? (mayBeImplicit ? declareImplicitArray(binder, syntax) : undefined);
  if (!entry)
    throw new Refusal("undefined-array", "Array not defined", `DIM ${syntax.text} first.`, syntax.span);
  return { kind: "wholeArray", type: entry.variable.type, variable: entry.variable };
}

function locate(binder: Binder, entry: Entry, reference: Reference): Location {
  const { variable } = entry;
  const { args, fields } = reference;
  let location: Location;
  if (args) {
    countDimensions(entry, reference, args.length);
    const subscripts = args.map((subscript) => binder.number(subscript));
    location = { kind: "element", type: variable.type, variable, subscripts };
  } else location = variableUse(variable);
  if (!fields) return location;
  if (!isRecord(location.type)) throw typeMismatch("a record before the dot", location.type, reference);
  return selectFields(location, fields, 0);
}

function locateUndeclared(binder: Binder, reference: Reference): Location {
  if (reference.args) return locate(binder, declareImplicitArray(binder, reference), reference);
  return (
    locateField(binder, reference) ??
    locate(binder, declareVariable(binder.scope.home, reference, false), reference)
  );
}

/** A dot is part of a name, unless what stands before it is a record. */
function locateField(binder: Binder, name: Name): Location | undefined {
  const dot = name.key.indexOf(".");
  if (dot < 0) return undefined;
  const { text, key, type, span } = name;
  const variable = binder.scope.find(
    { text, key: key.slice(0, dot), type, suffixed: false, span },
    false,
  )?.variable;
  return variable && isRecord(variable.type) ? selectFields(variableUse(variable), name, dot + 1) : undefined;
}
