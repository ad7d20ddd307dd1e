// What built-ins and missing procedures ask of the arrays that they are given.
import { type Builtin, parameterAt } from "../dialects/builtin.js";
import { FUNCTIONS } from "../dialects/qbasic/functions.js";
import { STATEMENTS } from "../dialects/qbasic/statements.js";
import type { BuiltinUse } from "../model/accesses.js";
import type { Variable } from "../model/symbols.js";
import type { Census, Unit } from "./census.js";

/**
 * - `image`: its bytes, from the start. `slice`: from an element on.
 * - `opaque`: something that only the runtime's arrays have.
 */
export type Need = "erase" | "lbound" | "ubound" | "image" | "slice" | "opaque";

export interface Loan {
  readonly need: Need;
  readonly use?: BuiltinUse;
  readonly unit?: Unit;
}

const NEEDS = new Map<Builtin, Need>([
  [STATEMENTS.ERASE, "erase"],
  [FUNCTIONS.LBOUND, "lbound"],
  [FUNCTIONS.UBOUND, "ubound"],
  [STATEMENTS["GET/sprite"], "image"],
  [STATEMENTS["PUT/sprite"], "image"],
  [STATEMENTS["PALETTE USING"], "image"],
]);

/** An element among their registers stands for the array from there on. */
const takesRegisters = (builtin: Builtin): boolean =>
  builtin === STATEMENTS["CALL INTERRUPT"] || builtin === STATEMENTS["CALL INTERRUPTX"];

export function findLoans({ builtins, units, entries }: Census): ReadonlyMap<Variable, readonly Loan[]> {
  const loans = new Map<Variable, Loan[]>();
  const lend = (array: Variable, loan: Loan): number => loans.getOrInsertComputed(array, () => []).push(loan);
  for (const { use, unit } of builtins) {
    const { builtin, args } = use;
    args.forEach((argument, index) => {
      if (argument?.kind === "wholeArray") {
        lend(argument.variable, { need: NEEDS.get(builtin) ?? "opaque", use, unit });
      } else if (argument?.kind === "element") {
        if (parameterAt(builtin, index)?.kind === "array" || (takesRegisters(builtin) && index > 0))
          lend(argument.variable, { need: NEEDS.get(builtin) === "image" ? "slice" : "opaque" });
      }
    });
  }
  for (const { calls } of units.values()) {
    for (const { routine } of calls) {
      if (entries.has(routine)) continue;
      for (const parameter of routine.parameters) if (parameter.array) lend(parameter, { need: "opaque" });
    }
  }
  return loans;
}
