// Chooses the places of procedures that stand outside them, and take what they need as arguments.
import type { Expression } from "../model/expressions.js";
import { mapExpressions } from "../model/map.js";
import type { Place } from "../model/places.js";
import { forEachStep } from "../model/steps.js";
import { isScalar, type Variable } from "../model/symbols.js";
import { someExpression } from "../model/walk.js";
import type { Analysis } from "./analyze-program.js";
import type { Unit } from "./census.js";
import type { Signatures } from "./signatures.js";

const MOST_PARAMETERS = 6;
const MOST_RESULTS = 3;

function usesOwnConstant({ place, routine: { constants } }: Unit): boolean {
  if (constants.length === 0) return false;
  const own = new Set(constants);
  const isOwn = (part: Expression): boolean => part.kind === "constant" && own.has(part.constant);
  let found = false;
  forEachStep(place.body, (step) =>
    mapExpressions(step, (expression) => {
      found ||= someExpression(expression, isOwn);
      return expression;
    }),
  );
  return found;
}

/** Adds to `signatures`. `isLocal` says whether a procedure that uses a variable declares it. */
export function liftPlaces(
  { graph, definitions, passing, effects, census }: Analysis,
  signatures: Signatures,
  isLocal: (variable: Variable) => boolean,
): Set<Place> {
  const lifted = new Set<Place>();
  for (const unit of graph.order) {
    const { place, routine, successors } = unit;
    if (routine.kind === "main" || !signatures.isCalledDirectly(unit)) continue;
    if (!successors.every((next) => lifted.has(next)) || usesOwnConstant(unit)) continue;
    const variables = [...signatures.variablesOf(unit)].filter(isLocal);
    const isObject = (variable: Variable): boolean => !isScalar(variable) || passing.boxed.has(variable);
    if (!variables.every((variable) => isObject(variable) || definitions.isFollowed(variable))) continue;
    const { writes } = effects.ofPlace(place);
    const parameters = variables.filter(
      (variable) => isObject(variable) || definitions.isLiveIn(unit, variable),
    );
    const results = variables.filter(
      (variable) =>
        !isObject(variable) && census.bits.has(writes, variable) && definitions.isLiveOut(unit, variable),
    );
    if (parameters.length > MOST_PARAMETERS || results.length > MOST_RESULTS) continue;
    lifted.add(place);
    Object.assign(signatures.of(place), { parameters, results });
  }
  return lifted;
}
