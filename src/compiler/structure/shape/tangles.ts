import type { Step } from "../../model/places.js";
import type { JumpTarget } from "../../model/symbols.js";
import { forEachBody } from "../../model/walk.js";
import { isGoto, type Segment } from "../segments/segment.js";
import { isChain, isExit, type Steps } from "../../model/steps.js";
import type { Resolved } from "./layout.js";

export type Labelled = Extract<Step, { kind: "block" | "for" | "loop" }>;

/** What gets in the way of reading some steps. */
export interface Tangles {
  /** The constructs that need a label, with the segments that the jumps to it stand for. */
  readonly labels: ReadonlyMap<Labelled, ReadonlySet<Segment>>;
  readonly depth: number;
}

export function findTangles(steps: Steps): Tangles {
  const labels = new Map<Labelled, Set<Segment>>();
  const constructs = new Map<JumpTarget, Labelled>();
  let deepest = 0;
  const visit = (list: Steps, depth: number, innermost: JumpTarget | undefined): void => {
    deepest = Math.max(deepest, depth);
    for (const step of list) {
      if (isExit(step) && !isGoto(step) && step.target !== innermost) {
        const [construct, { to }] = [constructs.get(step.target), step as Resolved];
        if (construct && !labels.has(construct)) labels.set(construct, new Set());
        if (construct && to) labels.get(construct)?.add(to);
      } else if (step.kind === "block" || step.kind === "for" || step.kind === "loop") {
        constructs.set(step.target, step);
        visit(step.body, depth + 1, step.kind === "block" ? innermost : step.target);
      } else if (step.kind === "if" || step.kind === "select") {
        const chain = step.kind === "if" && isChain(step.otherwise) ? step.otherwise : undefined;
        forEachBody(step, (body) => visit(body, body === chain ? depth : depth + 1, innermost));
      }
    }
  };
  visit(steps, 0, undefined);
  return { labels, depth: deepest };
}
