// Where arrays get their sizes while the program runs.
import { type CallSite, walkOwn } from "../model/accesses.js";
import type { Place, Step } from "../model/places.js";
import type { Dim } from "../model/statements.js";
import type { Variable } from "../model/symbols.js";
import { forEachBody } from "../model/walk.js";
import type { Census, Unit } from "./census.js";

export interface Sizing {
  readonly step: Dim;
  readonly unit: Unit;
  /** It runs at most once while its array lasts. */
  readonly runsOnce: boolean;
}

const ignore = (): void => {};

/** Each array's DIMs and REDIMs. */
export function findSizings({
  units,
  entries,
  handlers,
  traps,
  jumpTargets,
}: Census): ReadonlyMap<Variable, readonly Sizing[]> {
  const found: { step: Dim; unit: Unit; inLoop: boolean }[] = [];
  /** The unit with the only call of a place, or nothing if it may be called again. */
  const callers = new Map<Place | undefined, Unit | undefined>();
  function walk(steps: readonly Step[], unit: Unit, isRepeated: boolean): void {
    for (const step of steps) {
      const inLoop = isRepeated || step.kind === "loop" || step.kind === "for";
      const note = (place: Place | undefined): void =>
        void callers.set(place, inLoop || callers.has(place) ? undefined : unit);
      const call = ({ routine }: CallSite): void => note(entries.get(routine)?.place);
      walkOwn(step, { read: ignore, write: ignore, builtin: ignore, call });
      if (step.kind === "enter" || step.kind === "transfer") note(step.place);
      if (step.kind === "dim") found.push({ step, unit, inLoop });
      forEachBody(step, (body) => walk(body, unit, inLoop));
    }
  }
  for (const unit of units.values()) walk(unit.place.body, unit, false);
  for (const place of [...handlers, ...traps, ...jumpTargets]) callers.set(place, undefined);

  const callees = Map.groupBy(units.values(), ({ place }) => callers.get(place));
  const once = new Set(entries.values().filter(({ routine }) => routine.kind === "main"));
  for (const unit of once) for (const callee of callees.get(unit) ?? []) once.add(callee);
  const sizings = found.map(({ step, unit, inLoop }) => ({
    step,
    unit,
    runsOnce:
      !inLoop && (once.has(unit) || (step.variable.storage === "local" && unit.place.role === "entry")),
  }));
  return Map.groupBy(sizings, ({ step }) => step.variable);
}
