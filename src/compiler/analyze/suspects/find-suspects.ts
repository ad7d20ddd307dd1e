// Warns of what are usually the original's bugs. The translation keeps them.
import type { Diagnostic } from "../../diagnostic.js";
import type { Place, Step } from "../../model/places.js";
import { isCode, isJump } from "../../model/steps.js";
import { someStep } from "../../model/walk.js";
import type { Analysis } from "../analyze-program.js";
import type { Unit } from "../census.js";
import { grouped, type Suspect } from "./suspect.js";
import { suspectVariables } from "./variables.js";

const KEYWORDS = { sub: "SUB", function: "FUNCTION", def: "DEF", main: "" } as const;

const labelOf = ({ label }: Place): string | undefined => label && `label ${label.name}`;

/** A spare END or RETURN is no lost code. */
const doesWork = (step: Step): boolean => isCode(step) && !isJump(step) && step.kind !== "attempt";

/** Other modules and includes are libraries, of which a program uses only a part. */
function unreached({ census, usage: { reached }, program }: Analysis): Suspect[] {
  const lost = [...census.units.values()].filter((unit) => !reached.has(unit));
  const continued = new Set(lost.flatMap(({ successors }) => successors));
  return lost.flatMap(({ place, routine }) => {
    if (place.span.file !== program.modules[0].file || !someStep(place.body, doesWork)) return [];
    if (place.role === "entry")
      return { what: `${KEYWORDS[routine.kind]} ${routine.name}`, span: routine.span };
    if (!reached.has(census.entries.get(routine)!)) return [];
    if (place.role !== "unreachable" && continued.has(place)) return [];
    return { what: labelOf(place) ?? "code", span: place.span };
  });
}

/** It goes on with the next statement, and neither tests the error, shows it, nor leaves a sign of it. */
function swallowsErrors(handler: Unit, { graph, usage }: Analysis): boolean {
  const resumesNext = (step: Step): boolean => step.kind === "resume" && step.to === "next";
  const takesNotice = (step: Step): boolean => {
    if (step.kind === "assign")
      return step.target.kind !== "variable" || !usage.neverRead.has(step.target.variable);
    if (step.kind === "resume") return !resumesNext(step);
    return isCode(step) && !["attempt", "enter", "transfer", "leave"].includes(step.kind);
  };
  const bodies = [...graph.reachedFrom(handler)].flatMap(({ place }) => place.body);
  return someStep(bodies, resumesNext) && !someStep(bodies, takesNotice);
}

/** At most one warning of each kind. It takes the analysis of the program as it was written. */
export function findSuspects(analysis: Analysis): Diagnostic[] {
  const { handlers, units } = analysis.census;
  const swallowing = [...handlers]
    .filter((place) => swallowsErrors(units.get(place)!, analysis))
    .map((place) => ({ what: labelOf(place) ?? "handler", span: place.label?.span ?? place.span }));
  return [
    ...suspectVariables(analysis),
    ...grouped("never-reached", "Never reached", unreached(analysis)),
    ...grouped("swallowed-errors", "Swallows every error with RESUME NEXT", swallowing),
  ];
}
