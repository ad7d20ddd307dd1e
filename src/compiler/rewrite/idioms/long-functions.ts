import type { Analysis } from "../../analyze/analyze-program.js";
import type { Unit } from "../../analyze/census.js";
import { repeatsEarly } from "../../analyze/loop-bounds.js";
import { Does } from "../../analyze/traits.js";
import { walkOwn } from "../../model/accesses.js";
import { mapPlaces } from "../../model/map.js";
import type { Place, Step } from "../../model/places.js";
import type { Module, Routine } from "../../model/program.js";
import { forEachStep, isCode, mapBodies, mapSteps, type Steps } from "../../model/steps.js";
import type { JumpTarget, Label } from "../../model/symbols.js";
import { someStep } from "../../model/walk.js";
import type { Rewrite } from "../rewrite.js";
import { Extents } from "../seams/extent.js";
import { Heading, headingOf, labelsByLine } from "../seams/find-seams.js";
import { Outliner } from "../seams/outliner.js";
import { HUGE, LONG } from "../seams/sizes.js";

/** Code that does none of these only computes. */
const SEEN = Does.draw | Does.poll | Does.wait;

/** Writes on each loop the pacing that it has now, so that no cut can change it. Also notes the loops that only compute. */
function settlePacing(steps: Steps, analysis: Analysis, hot: Set<JumpTarget>): Steps {
  return mapSteps(steps, (step) => {
    const settled = mapBodies(step, (body) => settlePacing(body, analysis, hot));
    if (step.kind !== "for" && step.kind !== "loop") return settled;
    const kind = analysis.pacing.loops.get(step);
    const isSeen = analysis.effects.ofLoop(step).traits & SEEN;
    if (kind === "check" || !isSeen) hot.add(step.target);
    return { ...settled, pacing: { kind, comesFirst: repeatsEarly(step) } };
  });
}

/** RESUME belongs to its handler, and a procedure that calls itself is watched for that. */
function isPinned(step: Step, routine: Routine): boolean {
  let found = step.kind === "resume";
  walkOwn(step, {
    read() {},
    write() {},
    builtin() {},
    call: (site) => (found ||= site.routine === routine),
  });
  return found;
}

/** The steps up to a CLEAR that has nothing to forget, which is known only while it comes before every call. */
function countOpening(body: Steps, { census }: Analysis): number {
  return (
    1 +
    body.findLastIndex((outer) =>
      someStep(
        [outer],
        (step) => step.kind === "builtin" && step.builtin.traits.clears && !census.clears.has(step),
      ),
    )
  );
}

/** The comment that opens a file, if it is the first of the banners over its code. */
function openingBanner({ header }: Module, { body }: Place): Steps {
  const [first] = body;
  const banner = header.map((text): Step => ({ kind: "comment", span: first.span, text }));
  const isBanner = (step: Step): boolean => headingOf([step]) === Heading.banner;
  return header.length === 1 && isBanner(banner[0]) && isCode(first) && body.some(isBanner) ? banner : [];
}

/** About how many of a function's variables take a statement of their own to declare. */
function countDeclarations({ routine, place, variables }: Unit): number {
  return routine.kind !== "main" && place.role === "entry" ? routine.variables.length : variables.size / 3;
}

/** A place, and after it each of its parts, in the order in which they are read. */
function withParts(place: Place, body: Steps, into: Place[]): Place[] {
  into.push(place);
  forEachStep(body, (step) => {
    if ((step.kind === "enter" || step.kind === "transfer") && step.place.role === "part")
      withParts(step.place, step.place.body, into);
  });
  return into;
}

/** Cuts each long function at its own seams, into parts that it runs in turn. */
export const longFunctions: Rewrite = (analysis) => {
  const units = [...analysis.census.units.values()];
  const lengths = new Extents(() => false);
  const isLong = (unit: Unit): boolean => {
    const { size } = lengths.of(unit.place.body);
    return size + Math.min(countDeclarations(unit), size / 4) > LONG;
  };
  if (!units.some(isLong)) return analysis;

  const [first, ...others] = analysis.program.modules;
  const main = analysis.census.entries.get(first.main)!;
  const banner = isLong(main) ? openingBanner(first, main.place) : [];
  const hot = new Set<JumpTarget>();
  const isHot = (step: Step): boolean => "body" in step && hot.has(step.target);
  const labels = new Map<Routine, ReadonlyMap<number, Label>>();
  const cut = (unit: Unit): Steps => {
    const { routine, place } = unit;
    const body = settlePacing(unit === main ? [...banner, ...place.body] : place.body, analysis, hot);
    if (!isLong(unit)) return body;
    const host = {
      routine,
      place: { ...place, body },
      extents: new Extents((step) => isPinned(step, routine)),
      waits: analysis.waiting.isAsync(place),
      isHot:
        routine.kind !== "main" &&
        lengths.of(body).size <= HUGE &&
        (analysis.pacing.checking.has(unit) || !(analysis.effects.ofPlace(place).traits & SEEN)),
    };
    const outliner = new Outliner(host, labels.getOrInsertComputed(routine, labelsByLine), isHot);
    const opening = countOpening(body, analysis);
    const next = { kind: "leave", span: place.span } as const;
    return [...body.slice(0, opening), ...outliner.outline(body.slice(opening), { next, isPressed: false })];
  };

  const bodies = new Map(units.map((unit) => [unit.place, cut(unit)]));
  const structured = new Map(
    analysis.structured
      .values()
      .map(({ routine, places }) => [
        routine,
        { routine, places: places.flatMap((place) => withParts(place, bodies.get(place)!, [])) },
      ]),
  );
  return {
    program:
      banner.length > 0
        ? { ...analysis.program, modules: [{ ...first, header: [] }, ...others] }
        : analysis.program,
    structured: mapPlaces(structured, (place) => bodies.get(place) ?? place.body),
  };
};
