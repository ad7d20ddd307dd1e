import type { Analysis } from "../analyze/analyze-program.js";
import type { Unit } from "../analyze/census.js";
import type { Names } from "../lower/names/names.js";
import type { Place, Step } from "../model/places.js";
import { forEachStep } from "../model/steps.js";
import type { Call, FunctionFacts, Remark } from "./inspection.js";

/** The index that each place has among the functions. */
export type Numbering = ReadonlyMap<Place, number>;

export const numberPlaces = ({ census }: Analysis): Numbering =>
  new Map(census.units.keys().map((place, index) => [place, index]));

export function functionName({ program }: Analysis, names: Names, { place, routine }: Unit): string {
  if (place.role !== "entry") return names.of(place);
  return routine === program.modules[0].main ? "main" : names.of(routine);
}

export function describeFunctions(
  analysis: Analysis,
  names: Names,
  remarks: ReadonlyMap<Place, readonly Remark[]>,
): FunctionFacts[] {
  return [...analysis.census.units.values()].map((unit) => {
    const { place, routine, module } = unit;
    const { file, line } = place.role === "entry" ? routine.span : place.span;
    const routineName = routine.kind === "main" ? module.file : routine.name;
    return {
      name: functionName(analysis, names, unit),
      basicName: place.role === "entry" ? routineName : (place.label?.name ?? ""),
      role: place.role === "entry" ? routine.kind : place.role,
      isAsync: analysis.waiting.isAsync(place),
      remarks: remarks.get(place) ?? [],
      file,
      line,
    };
  });
}

function destinationOf(step: Step): [Call["kind"], Place | undefined] | undefined {
  if (step.kind === "enter") return ["gosub", step.place];
  if (step.kind === "transfer" || step.kind === "unwind") return ["goto", step.place];
  if (step.kind === "resume" && typeof step.to === "object") return ["goto", step.to];
  return step.kind === "onError" || step.kind === "onEvent" ? ["handler", step.handler] : undefined;
}

export function describeCalls({ census }: Analysis, numbers: Numbering): Call[] {
  const calls = new Map<string, Call>();
  for (const { place, calls: sites } of census.units.values()) {
    const from = numbers.get(place)!;
    const add = (kind: Call["kind"], target: Place | undefined): void => {
      const to = target && numbers.get(target);
      if (to !== undefined) calls.set(`${from} ${to} ${kind}`, { from, to, kind });
    };
    for (const { routine } of sites) add("call", census.entries.get(routine)?.place);
    forEachStep(place.body, (step) => {
      const destination = destinationOf(step);
      if (destination) add(...destination);
    });
  }
  return [...calls.values()];
}
