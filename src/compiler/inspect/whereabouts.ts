import type { Span } from "../diagnostic.js";
import type { Place, Step } from "../model/places.js";
import { forEachBody, isRemark } from "../model/walk.js";

/** Where structuring put a statement. */
export interface Whereabouts {
  readonly place: Place;
  readonly loopDepth: number;
}

/** Structuring makes new steps of old statements, and only the span ties them together. */
export const keyOf = ({ file, line, column }: Omit<Span, "length">): string => `${line}:${column}:${file}`;

/** By `keyOf` each statement. One that was copied counts where it first stands. */
export function findWhereabouts(places: readonly Place[]): Map<string, Whereabouts> {
  const found = new Map<string, Whereabouts>();
  const visit = (steps: readonly Step[], place: Place, outerDepth: number): void => {
    for (const step of steps.filter((each) => !isRemark(each))) {
      const loopDepth = outerDepth + Number(step.kind === "for" || step.kind === "loop");
      if (!found.has(keyOf(step.span))) found.set(keyOf(step.span), { place, loopDepth });
      forEachBody(step, (body) => visit(body, place, loopDepth));
    }
  };
  for (const place of places) if (place.label) found.set(keyOf(place.label.span), { place, loopDepth: 0 });
  for (const place of places) visit(place.body, place, 0);
  return found;
}
