// Functions that use one variable for values of their own each get a variable of their own.
import type { Unit } from "../../analyze/census.js";
import { findWebs, type Web } from "../../analyze/webs.js";
import { mapActions, mapPlaces } from "../../model/map.js";
import type { Step } from "../../model/places.js";
import { mapBodies, mapSteps, type Steps } from "../../model/steps.js";
import type { Variable } from "../../model/symbols.js";
import { eachExpression, type Rewrite } from "../rewrite.js";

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
      return own ? replaced(place.body, own) : place.body;
    }),
  };
};

function replaced(body: Steps, variables: ReadonlyMap<Variable, Variable>): Steps {
  const inAction = eachExpression((use) =>
    use.kind === "variable" && variables.has(use.variable)
      ? { ...use, variable: variables.get(use.variable)! }
      : undefined,
  );
  const inStep = (step: Step): Step => mapBodies(mapActions(step, inAction), inBody);
  const inBody = (steps: Steps): Steps => mapSteps(steps, inStep);
  return inBody(body);
}
