import type { Place, Step, StructuredRoutine } from "../../src/compiler/model/places.js";
import type { Statement } from "../../src/compiler/model/statements.js";
import { forEachBody } from "../../src/compiler/model/walk.js";

function commentsIn(steps: readonly (Step | Statement)[], into: string[]) {
  for (const step of steps) {
    if (step.kind === "comment") into.push(step.text);
    if (step.trailing !== undefined) into.push(step.trailing);
    if (step.kind === "select")
      for (const arm of step.cases) if (arm.trailing !== undefined) into.push(arm.trailing);
    forEachBody(step as Step, (body) => commentsIn(body, into));
  }
  return into;
}

/** What is wrong with a structured routine, whatever it computes. `known` holds the places of the whole program. */
export function faultsOf({ routine, places }: StructuredRoutine, known: ReadonlySet<Place>) {
  const faults: string[] = [];
  const check = (steps: readonly Step[], enclosing: readonly Step[]) => {
    for (const step of steps) {
      const at = `line ${step.span.line}`;
      if (step.kind === "break" || step.kind === "continue") {
        const construct = enclosing.find((outer) => "target" in outer && outer.target === step.target);
        if (!construct || (step.kind === "continue" && construct.kind === "block"))
          faults.push(`${at}: stray ${step.kind}`);
      }
      const place =
        "place" in step ? step.place : "handler" in step ? step.handler : step.kind === "resume" && step.to;
      if (typeof place === "object" && (!known.has(place) || place.role === "entry"))
        faults.push(`${at}: unknown place`);
      forEachBody(step, (body) => check(body, [...enclosing, step]));
    }
  };
  for (const { body } of places) check(body, []);
  if (places.findLastIndex(({ role }) => role === "entry") !== 0) faults.push("the entry is not first");

  const balance = new Map<string, number>();
  for (const text of commentsIn(routine.body, [])) balance.set(text, (balance.get(text) ?? 0) + 1);
  for (const text of places.flatMap(({ comments, body }) => commentsIn(body, [...comments]))) {
    if (balance.has(text)) balance.set(text, balance.get(text)! - 1);
  }
  for (const [text, count] of balance)
    if (count !== 0) faults.push(`${count > 0 ? "lost" : "repeated"} comment: ${text}`);
  return faults;
}
