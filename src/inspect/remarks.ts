// Says why a routine's TypeScript has the loops, labels and scenes that it has.
import type { Span } from "../diagnostic.js";
import type { Names } from "../lower/names/names.js";
import type { Place, Step } from "../model/places.js";
import type { Routine } from "../model/program.js";
import type { JumpTarget } from "../model/symbols.js";
import { forEachBody } from "../model/walk.js";
import { findComponents } from "../structure/places/cycles.js";
import { forEachStep, isExit } from "../structure/steps.js";
import type { OutputFile } from "../transpile-types.js";
import type { Remark } from "./inspection.js";
import { keyOf } from "./whereabouts.js";

export type Explain = (routine: Routine, places: readonly Place[]) => Remark[];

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
  const constructs: Extract<Step, { kind: "block" | "for" | "loop" }>[] = [];
  forEachStep(body, (step) => {
    if (isExit(step)) jumps.get(step.target)?.push(step.span.line);
    else if ("target" in step && "body" in step) {
      constructs.push(step);
      jumps.set(step.target, []);
    }
  });
  return constructs.flatMap(({ kind, span, target }) => {
    const label = labels.get(`${kind === "block" ? kind : "loop"} ${keyOf(span)}`);
    const from = `the jumps of line ${listed(jumps.get(target)!)}`;
    const why =
      kind === "block"
        ? `${from} skip ahead out of nested code. if and else could say that only with a flag or a copy.`
        : `some of ${from} leave or repeat this loop from inside another loop or a switch.`;
    const isRecovered = kind === "loop" && !written.has(keyOf(span));
    return [
      ...(isRecovered
        ? [remarkAt(span, "loop", `made from the jumps back to ${target.name ?? "here"}.`)]
        : []),
      ...(label === undefined ? [] : [remarkAt(span, "label", `${label} remains: ${why}`)]),
    ];
  });
}

function explainScenes(places: readonly Place[], names: Names): Remark[] {
  const exits = new Map(places.map((place) => [place, [] as Place[]]));
  for (const [{ body }, targets] of exits) {
    forEachStep(
      body,
      (step) => (step.kind === "transfer" || step.kind === "enter") && targets.push(step.place),
    );
  }
  const scenes = places.filter(({ role }) => role === "scene");
  const groups = findComponents(scenes, (scene) => exits.get(scene)!.filter(({ role }) => role === "scene"));
  return groups
    .filter(({ length }) => length > 1)
    .map((group) => {
      const members = group.toSorted((a, b) => a.span.line - b.span.line);
      const text =
        `${listed(members.map((place) => names.of(place)))} jump to each other in a way that no loop can say, ` +
        "or only with many labels or deep nesting. Each returns the next, and runScenes dispatches them.";
      return remarkAt(members[0].span, "scenes", text);
    });
}

export function explainer(files: readonly OutputFile[], names: Names): Explain {
  const labels = printedLabels(files);
  return (routine, places) => {
    const written = writtenLoops(routine.body);
    const constructs = places.flatMap((place) => explainConstructs(place, written, labels));
    return [...explainScenes(places, names), ...constructs];
  };
}
