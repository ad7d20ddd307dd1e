// Functions that use one variable for values of their own each get a variable of their own.
import type { Unit } from "../../analyze/census.js";
import { findWebs, type Web } from "../../analyze/webs.js";
import { mapPlaces } from "../../model/map.js";
import type { Variable } from "../../model/symbols.js";
import { replaceVariables, type Rewrite } from "../rewrite.js";

/** A longer way is seldom taken by arguments and results. */
const MOST_GATES = 3;

const isPlainlyCalled = ({ place: { role }, tailJumps }: Unit): boolean =>
  !["entry", "scene", "handler", "trap", "unreachable"].includes(role) &&
  tailJumps.every(({ via }) => via === "call");

/** Whether a variable for this web alone could be local. A second shared one would only need a second name. */
function mayBeLocal({ gates, units }: Web): boolean {
  return gates.length <= MOST_GATES && gates.every(isPlainlyCalled) && !units.some(({ clears }) => clears);
}

export const recycledVariables: Rewrite = (analysis) => {
  const { program, structured, census } = analysis;
  const replacements = new Map<Unit, Map<Variable, Variable>>();
  for (const [original, webs] of findWebs(analysis)) {
    const local = webs.filter(mayBeLocal);
    for (const { units } of local.length === webs.length ? local.slice(1) : local) {
      const { name, type, storage, span } = original;
      const variable: Variable = { name, type, storage, span, original };
      for (const unit of units)
        replacements.getOrInsertComputed(unit, () => new Map()).set(original, variable);
    }
  }
  return {
    program,
    structured: mapPlaces(structured, (place) => {
      const own = replacements.get(census.units.get(place)!);
      return own ? replaceVariables(place.body, ({ variable }) => own.get(variable)) : place.body;
    }),
  };
};
