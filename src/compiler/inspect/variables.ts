import type { Analysis } from "../analyze/analyze-program.js";
import type { Unit } from "../analyze/census.js";
import type { Names } from "../lower/names/names.js";
import { arrayClassOf, typedArrayOf } from "../lower/types.js";
import { basicNameOf } from "../model/basic-names.js";
import type { Variable } from "../model/symbols.js";
import { isNumeric, isRecord, type Type } from "../model/types.js";
import { functionName } from "./functions.js";
import type { VariableFacts } from "./inspection.js";

const MOST_HOMES_NAMED = 3;

function basicTypeOf(type: Type): string {
  if (typeof type === "string") return type.toUpperCase();
  return isRecord(type) ? type.name : `STRING * ${type.length}`;
}

function typeOf({ flags, passing, plainArrays }: Analysis, names: Names, variable: Variable): string {
  const { type, array } = variable;
  const rank = plainArrays.get(variable)?.dimensions.length;
  if (rank && isNumeric(type)) return typedArrayOf(type) + "[]".repeat(rank - 1);
  if (rank) return (isRecord(type) ? names.of(type) : "string") + "[]".repeat(rank);
  if (array) return arrayClassOf(type) + (isRecord(type) ? `<${names.of(type)}>` : "");
  if (isRecord(type)) return names.of(type);
  const scalar = flags.has(variable) ? "boolean" : isNumeric(type) ? "number" : "string";
  return passing.boxed.has(variable) ? `Ref<${scalar}>` : scalar;
}

/** The author's variables that the code uses, in order of first mention. */
export function describeVariables(analysis: Analysis, names: Names): VariableFacts[] {
  const { units, entries } = analysis.census;
  const declarers = new Map<Variable, Set<Unit>>();
  for (const unit of units.values()) {
    const { routine } = unit;
    // The places of a procedure stand inside it, and share its variables.
    const declarer = routine.kind === "main" ? unit : entries.get(routine)!;
    for (const variable of [...routine.parameters, ...unit.variables]) {
      if (!variable.temporary)
        declarers.set(variable, (declarers.get(variable) ?? new Set<Unit>()).add(declarer));
    }
  }
  return [...declarers].map(([variable, functions]) => {
    const { type, span } = variable;
    const home = analysis.homeOf(variable);
    const named = [...functions]
      .slice(0, MOST_HOMES_NAMED)
      .map((unit) => functionName(analysis, names, unit));
    return {
      basicName: basicNameOf(variable),
      basicType: basicTypeOf(type),
      name: names.of(variable),
      type: typeOf(analysis, names, variable),
      home:
        home === "function" ? named.join(", ") + (functions.size > MOST_HOMES_NAMED ? ", ..." : "") : home,
      file: span.file,
      line: span.line,
    };
  });
}
