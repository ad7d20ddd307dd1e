// Says why a routine's TypeScript has the loops, labels and scenes that it has.
import type { Analysis } from "../analyze/analyze-program.js";
import type { Span } from "../diagnostic.js";
import type { Names } from "../lower/names/names.js";
import type { Place } from "../model/places.js";
import type { Routine } from "../model/program.js";
import type { JumpTarget } from "../model/symbols.js";
import { forEachBody } from "../model/walk.js";
import { findComponents } from "../model/cycles.js";
import type { Labelled } from "../structure/shape/tangles.js";
import { forEachStep, isExit } from "../model/steps.js";
import type { OutputFile } from "../transpile-types.js";
import type { Remark } from "./inspection.js";
import { keyOf } from "./whereabouts.js";

const MOST_NAMED = 6;

function listed(items: Iterable<string | number>): string {
  const all = [...new Set(items)];
  const rest = all.length - MOST_NAMED;
  return all.slice(0, MOST_NAMED).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

const remarkAt = ({ file, line }: Span, subject: Remark["subject"], text: string): Remark => ({
  file,
  line,
  subject,
  text,
});

/** Whether a construct needs its label shows only in the printed code. They are by its span and kind. */
function printedLabels(files: readonly OutputFile[]): Map<string, string> {
  const labels = new Map<string, string>();
  for (const { text, mappings } of files) {
    const lines = text.split("\n");
    for (const { line, sourceFile, sourceLine, sourceColumn } of mappings) {
      const [, label, brace] = /^\s*([\w$]+): (?:(\{)|for|while|do)/.exec(lines[line - 1]) ?? [];
      const key = keyOf({ file: sourceFile, line: sourceLine, column: sourceColumn });
      if (label) labels.set(`${brace ? "block" : "loop"} ${key}`, label);
    }
  }
  return labels;
}

function writtenLoops(statements: Routine["body"], found = new Set<string>()): Set<string> {
  for (const statement of statements) {
    if (statement.kind === "loop") found.add(keyOf(statement.span));
    forEachBody(statement, (body) => writtenLoops(body, found));
  }
  return found;
}

function explainConstructs(
  { body }: Place,
  written: ReadonlySet<string>,
  labels: ReadonlyMap<string, string>,
): Remark[] {
  const jumps = new Map<JumpTarget, number[]>();
  const constructs: Labelled[] = [];
  forEachStep(body, (step) => {
    if (isExit(step)) jumps.get(step.target)?.push(step.span.line);
    if (step.kind !== "block" && step.kind !== "for" && step.kind !== "loop") return;
    constructs.push(step);
    jumps.set(step.target, []);
  });
  return constructs.flatMap(({ kind, span, target }) => {
    const label = labels.get(`${kind === "block" ? kind : "loop"} ${keyOf(span)}`);
    const why =
      kind === "block"
        ? "a jump skips ahead out of nested code, which if and else could say only with a flag or a copy"
        : "a jump leaves or repeats this loop from inside another loop or a switch";
    const lines = listed(jumps.get(target)!);
    const isRecovered = kind === "loop" && !written.has(keyOf(span));
    return [
      ...(isRecovered
        ? [remarkAt(span, "loop", `made from the jumps back to ${target.name ?? "here"}.`)]
        : []),
      ...(label === undefined
        ? []
        : [remarkAt(span, "label", `${label} remains because ${why} (see line ${lines}).`)]),
    ];
  });
}

/** For each scene, why it is one. */
function explainScenes(places: readonly Place[], names: Names): Map<Place, string> {
  const exits = new Map(places.map((place) => [place, [] as Place[]]));
  for (const [{ body }, targets] of exits) {
    forEachStep(
      body,
      (step) => step.kind === "transfer" && step.place.role === "scene" && targets.push(step.place),
    );
  }
  const reasons = new Map<Place, string>();
  for (const cycle of findComponents(
    places.filter(({ role }) => role === "scene"),
    (scene) => exits.get(scene)!,
  )) {
    const why =
      cycle.length > 1
        ? `${listed(cycle.map((place) => names.of(place)))} jump to each other in a way that loops cannot say, or only with many labels or deep nesting`
        : "it lies among other scenes, or far down a chain of jumps";
    for (const scene of cycle)
      reasons.set(scene, `${why}. So it returns the next scene, which runScenes dispatches.`);
  }
  return reasons;
}

export function explain(
  { structured }: Analysis,
  names: Names,
  files: readonly OutputFile[],
): Map<Place, Remark[]> {
  const labels = printedLabels(files);
  const remarks = new Map<Place, Remark[]>();
  for (const { routine, places } of structured.values()) {
    const written = writtenLoops(routine.body);
    for (const place of places) remarks.set(place, explainConstructs(place, written, labels));
    for (const [place, why] of explainScenes(places, names))
      remarks.get(place)!.unshift(remarkAt(place.span, "scene", why));
  }
  return remarks;
}
