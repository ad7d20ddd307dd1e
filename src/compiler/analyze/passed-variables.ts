// Chooses the variables that travel as arguments and results.
import type { Variable } from "../model/symbols.js";
import type { Census, Unit } from "./census.js";
import type { Signatures } from "./signatures.js";
import type { Definitions } from "./values/definitions.js";
import { outlivesCalls } from "./variable-sets.js";

const MOST_PARAMETERS = 4;
const MOST_RESULTS = 2;
/** Past these, a variable is the program's state rather than a value on its way. */
const MOST_FUNCTIONS = 5;
const MOST_RELAYS = 1;
const MOST_UPDATING_CALLS = 3;

/** The functions that a variable's values go into and come out of. */
interface Route {
  readonly variable: Variable;
  readonly into: Unit[];
  readonly outOf: Unit[];
}

function findRoutes({ units, users }: Census, definitions: Definitions): Route[] {
  const routes = new Map<Variable, Route>();
  for (const variable of users.keys()) routes.set(variable, { variable, into: [], outOf: [] });
  for (const unit of units.values()) {
    // The places of a procedure share whatever it declares, apart from the flags that report their exits.
    const isShared = unit.routine.kind !== "main" && unit.place.role !== "entry";
    const routeOf = (variable: Variable): Route | undefined =>
      isShared && !variable.temporary ? undefined : routes.get(variable);
    for (const variable of definitions.comingInto(unit)) routeOf(variable)?.into.push(unit);
    for (const variable of definitions.goingOutOf(unit)) routeOf(variable)?.outOf.push(unit);
  }
  return [...routes.values()];
}

/**
 * Adds to `signatures`, and gives the candidates that each function can then declare for itself. A variable is
 * passed everywhere or nowhere.
 */
export function passVariables(
  census: Census,
  definitions: Definitions,
  signatures: Signatures,
  isCandidate: (variable: Variable) => boolean,
): Set<Variable> {
  const calls = Map.groupBy(
    census.units.values().flatMap(({ successors }) => successors),
    (place) => place,
  );

  function readsWell({ variable, into, outOf }: Route): boolean {
    const functions = [...new Set([...into, ...outOf])];
    if (functions.length > MOST_FUNCTIONS) return false;
    const users = census.users.get(variable)!;
    const updaters = into.filter((unit) => outOf.includes(unit));
    const updatingCalls = updaters.reduce((sum, { place }) => sum + (calls.get(place)?.length ?? 0), 0);
    const keepsItForItself = users.length === 1 && updaters.length > 0;
    const losesComments = variable.comments !== undefined && into.includes(users[0]);
    return (
      functions.filter(({ variables }) => !variables.has(variable)).length <= MOST_RELAYS &&
      updatingCalls <= MOST_UPDATING_CALLS &&
      !keepsItForItself &&
      !losesComments
    );
  }

  const fits = ({ into, outOf }: Route): boolean =>
    into.every(({ place }) => signatures.of(place).parameters.length < MOST_PARAMETERS) &&
    outOf.every(
      ({ place }) => signatures.of(place).results.filter(({ temporary }) => !temporary).length < MOST_RESULTS,
    );

  const routes = findRoutes(census, definitions).filter(
    ({ variable, into, outOf }) =>
      isCandidate(variable) && [...into, ...outOf].every((unit) => signatures.isCalledDirectly(unit)),
  );
  // The shortest routes get the room first.
  const lengthOf = ({ into, outOf }: Route): number => into.length + outOf.length;
  const passed = new Set<Variable>();
  for (const route of routes.toSorted((a, b) => lengthOf(a) - lengthOf(b))) {
    const { variable, into, outOf } = route;
    const reportsExit = variable.temporary && into.length === 0 && outOf.length > 0;
    if (!reportsExit && !(outlivesCalls(variable) && readsWell(route) && fits(route))) continue;
    passed.add(variable);
    for (const { place } of into) signatures.of(place).parameters.push(variable);
    for (const { place } of outOf) signatures.of(place).results.push(variable);
  }
  return passed;
}
