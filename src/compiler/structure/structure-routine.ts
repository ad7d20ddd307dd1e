import type { Place } from "../model/places.js";
import type { Label } from "../model/symbols.js";
import type { RoutineFacts } from "./cut/routine-facts.js";
import { Cutter, type ShapeBody } from "./cut/cutter.js";
import type { Entrances } from "./cut/simple-statements.js";
import { JumpTargets } from "./cut/jump-targets.js";
import { choosePlaces, type Shaped } from "./places/choose-places.js";
import { rootDeadCode } from "./places/dead-code.js";
import { dispatchPlaces } from "./places/dispatcher.js";
import { Linker } from "./places/link-places.js";
import { addReachable, type Segment } from "./segments/segment.js";
import { trimEnd } from "./shape/polish.js";
import { prepare } from "./shape/prepare.js";
import { shapeBody } from "./shape/shape-body.js";
import { append } from "../model/steps.js";

export type Form = "structured" | "dispatcher";

interface Cut {
  /** The top level of the routine, the entry first. */
  readonly segments: Segment[];
  /** Dead code from inside constructs. */
  readonly orphans: Segment[];
}

/** Gives up if a construct holds jumps too tangled for it, having added their labels to `lifted`. */
function cut(
  facts: RoutineFacts,
  entrances: Entrances,
  form: Form,
  lifted: Set<Label> | "all",
): Cut | undefined {
  const orphans: Segment[] = [];
  let isTangled = false;
  const shape: ShapeBody = (segments, end, loop) => {
    const { steps, dead } = shapeBody(segments, end, loop);
    append(orphans, dead);
    isTangled ||= !steps;
    for (const { label } of steps ? [] : segments) if (label && lifted !== "all") lifted.add(label);
    return steps ?? [];
  };
  const targets = new JumpTargets(
    facts,
    (label) => lifted === "all" || form === "dispatcher" || lifted.has(label),
  );
  const segments = new Cutter(facts, targets, entrances, shape).cutRoutine();
  return isTangled ? undefined : { segments, orphans };
}

function byPosition({ root: a }: Shaped, { root: b }: Shaped): number {
  if (a.role === "entry" || b.role === "entry") return a.role === "entry" ? -1 : 1;
  return a.span.file === b.span.file
    ? a.span.line - b.span.line || a.span.column - b.span.column
    : a.order - b.order;
}

export function structureRoutine(facts: RoutineFacts, entrances: Entrances, form: Form): Place[] {
  // The labels of a body that proves too tangled are lifted to the top level, where they can become places.
  const lifted = new Set<Label>();
  const { segments: written, orphans } =
    cut(facts, entrances, form, lifted) ??
    cut(facts, entrances, form, lifted) ??
    cut(facts, entrances, form, "all")!;
  if (written.length === 1 && orphans.length === 0 && !facts.graph) {
    const body = trimEnd(written[0].steps, ({ kind }) => kind === "leave");
    return [{ role: "entry", name: "main", comments: [], body, span: facts.routine.span }];
  }

  const segments = prepare(written, form === "dispatcher" ? "kept" : "joined");
  const shape = (members: readonly Segment[], roots: readonly Segment[]): Shaped[] =>
    form === "dispatcher" ? dispatchPlaces(facts.routine, members, roots) : choosePlaces(members, roots);
  const reachable = new Set<Segment>();
  for (const segment of segments)
    if (segment.role && facts.isReachable(segment.label)) addReachable(segment, reachable);
  const shaped = shape(
    segments,
    segments.filter((segment) => segment.role && reachable.has(segment)),
  );
  const dead = [...segments.filter((segment) => !reachable.has(segment)), ...orphans];
  const deadRoots = rootDeadCode(dead, new Set(shaped.map(({ root }) => root)));
  if (deadRoots.length > 0) append(shaped, shape(dead, deadRoots));
  return new Linker(shaped.sort(byPosition), new Set(dead)).link();
}
