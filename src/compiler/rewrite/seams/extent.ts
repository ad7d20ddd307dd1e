// How long some steps are, and the ways out of them.
import type { Step } from "../../model/places.js";
import { isChain, type Steps } from "../../model/steps.js";
import { forEachBody, isRemark } from "../../model/walk.js";

export type WayOut = Extract<Step, { kind: "break" | "continue" | "leave" | "transfer" }>;

export interface Extent {
  /** About how many statements it has in TypeScript. */
  readonly size: number;
  /** One step for each place outside it that it may go on to. */
  readonly waysOut: readonly WayOut[];
  /** Something in it works only in the function that it stands in. */
  readonly isPinned: boolean;
}

export function isWayOut(step: Step): step is WayOut {
  const { kind } = step;
  return kind === "break" || kind === "continue" || kind === "leave" || kind === "transfer";
}

const destinationOf = (way: WayOut): object | undefined =>
  way.kind === "leave" ? undefined : way.kind === "transfer" ? way.place : way.target;

export const isSameWay = (a: WayOut, b: WayOut): boolean =>
  a.kind === b.kind && destinationOf(a) === destinationOf(b);

/** Code with more ways out than this is not moved, so that no list of them grows with the program. */
const MOST_WAYS_OUT = 40;

function ownSize(step: Step): number {
  switch (step.kind) {
    case "attempt":
    case "sequence":
      return 0;
    case "select":
      return 1 + step.cases.length;
    case "for":
    case "loop":
      return step.pacing?.kind ? 2 : 1;
    default:
      return isRemark(step) ? 0 : 1;
  }
}

function sum(extents: readonly Extent[]): Extent {
  const waysOut: WayOut[] = [];
  let [size, isPinned] = [0, false];
  for (const extent of extents) {
    size += extent.size;
    isPinned ||= extent.isPinned || waysOut.length > MOST_WAYS_OUT;
    if (isPinned) continue;
    for (const way of extent.waysOut) if (!waysOut.some((known) => isSameWay(known, way))) waysOut.push(way);
  }
  return { size, waysOut, isPinned };
}

/** A step, and if it is an IF, each of its ELSEIFs. */
export function chainOf<First extends Step>(first: First): First[] {
  const chain = [first];
  for (const link of chain)
    if (link.kind === "if" && isChain(link.otherwise)) chain.push(link.otherwise[0] as First);
  return chain;
}

/** Measures each step once. */
export class Extents {
  private readonly known = new Map<Step, Extent>();

  constructor(private readonly isPinned: (step: Step) => boolean) {}

  of(steps: Steps): Extent {
    return sum(steps.map((step) => this.ofStep(step)));
  }

  ofStep(step: Step): Extent {
    // From the last ELSEIF up, since a long chain would overflow the stack.
    if (!this.known.has(step))
      for (const link of chainOf(step).reverse())
        this.known.getOrInsertComputed(link, () => this.measure(link));
    return this.known.get(step)!;
  }

  private measure(step: Step): Extent {
    const extents: Extent[] = [
      { size: ownSize(step), waysOut: isWayOut(step) ? [step] : [], isPinned: this.isPinned(step) },
    ];
    forEachBody(step, (body) => extents.push(this.of(body)));
    const extent = sum(extents);
    if (step.kind !== "for" && step.kind !== "loop" && step.kind !== "block") return extent;
    return { ...extent, waysOut: extent.waysOut.filter((way) => destinationOf(way) !== step.target) };
  }
}
