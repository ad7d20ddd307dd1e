import type { Step } from "../../model/places.js";
import type { JumpTarget } from "../../model/symbols.js";
import type { Segment } from "../segments/segment.js";
import { replaceExits, type Steps } from "../../model/steps.js";
import { layOut } from "./layout.js";
import { Plan } from "./plan.js";
import { prepare } from "./prepare.js";
import { partition } from "./region.js";
import { removeBlock, removeBlocks } from "./remove-blocks.js";
import { findTangles } from "./tangles.js";

/** With more labels than this, the code is better off as places, though its construct has to be opened for that. */
const MAX_LABELS_IN_BODY = 5;

export interface ShapedBody {
  /** Absent if its jumps are too tangled for one function. */
  readonly steps?: Steps;
  readonly dead: readonly Segment[];
}

/** Structures the jumps within one list of a construct. Those that leave the list stay as they are. */
export function shapeBody(
  written: readonly Segment[],
  end: Segment,
  loop: JumpTarget | undefined,
): ShapedBody {
  const segments = prepare(written);
  const { regions } = partition(segments, [segments[0]]);
  const plan = regions.length === 1 ? new Plan(regions[0]) : undefined;
  if (!plan || plan.tooDeep.length > 0) return { dead: [] };

  const { span } = end;
  const target: JumpTarget = {};
  const body = replaceExits(removeBlocks(layOut(plan)), (exit) =>
    exit.target === end ? [{ ...exit, target }] : undefined,
  );
  const again: Step[] | undefined = loop && [{ kind: "continue", span, target: loop }];
  const steps = removeBlock({ kind: "block", span, target, body }, again);
  const reachable = new Set(regions[0].map(({ segment }) => segment));
  const dead = segments.filter((segment) => !reachable.has(segment));
  return findTangles(steps).labels.size > MAX_LABELS_IN_BODY ? { dead } : { steps, dead };
}
