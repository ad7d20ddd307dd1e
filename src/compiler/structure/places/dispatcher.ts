import type { Step } from "../../model/places.js";
import type { Routine } from "../../model/program.js";
import { assign, integer, temporary, use } from "../../model/builders.js";
import { isGoto, type Segment } from "../segments/segment.js";
import { partition, type Region } from "../shape/region.js";
import { replaceExits, type Steps } from "../../model/steps.js";
import type { Shaped } from "./choose-places.js";

function dispatch(routine: Routine, region: Region): Steps {
  const { span, steps } = region[0].segment;
  if (region.length === 1 && region[0].latches.length === 0) return steps;
  const pc = temporary(routine, "pc", "long", span);
  const target = { name: "dispatch" };
  const numbers = new Map(region.map(({ segment }, number) => [segment, number]));
  const cases = region.map(({ segment }, number) => ({
    span: segment.span,
    tests: [{ kind: "compare", operator: "=", value: integer(number) } as const],
    body: replaceExits(segment.steps, (exit): Steps | undefined => {
      const next = isGoto(exit) ? numbers.get(exit.target) : undefined;
      if (next === undefined) return undefined;
      return [assign(use(pc), integer(next), exit.span), { kind: "continue", span: exit.span, target }];
    }),
  }));
  const select: Step = { kind: "select", span, selector: use(pc), cases, otherwise: [] };
  return [assign(use(pc), integer(0), span), { kind: "loop", span, target, body: [select] }];
}

/** Each place as a loop around a `switch` on a program counter: the form that the structured one is tested against. */
export function dispatchPlaces(
  routine: Routine,
  segments: readonly Segment[],
  roots: readonly Segment[],
): Shaped[] {
  return partition(segments, roots).regions.map((region) => ({
    root: region[0].segment,
    region,
    steps: dispatch(routine, region),
  }));
}
