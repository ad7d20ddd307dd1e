import type { JumpTarget } from "../../model/symbols.js";
import { leave, lostJump } from "../cut/subroutines.js";
import { addReachable, isGoto, type Segment } from "../segments/segment.js";
import { forEachStep, isJump, replaceExits, type Steps, trailingComment } from "../../model/steps.js";

/** Replaces the jumps of dead code that no function of its own could make. */
function detach(segment: Segment, canReach: (target: Segment) => boolean): void {
  const own = new Set<JumpTarget>();
  forEachStep(segment.steps, (step) => {
    if (step.kind === "for" || step.kind === "loop" || step.kind === "block") own.add(step.target);
  });
  segment.steps = replaceExits(segment.steps, (exit): Steps | undefined => {
    if (isGoto(exit) ? canReach(exit.target) : own.has(exit.target)) return undefined;
    const { span } = exit;
    const label = isGoto(exit) ? exit.target.label : undefined;
    return [...trailingComment(exit), ...(label ? [lostJump("GOTO", label, span)] : []), leave(span)];
  });
}

function saysNothing({ steps, role }: Segment): boolean {
  return (
    !role && steps.every((step) => step.kind === "blank" || (isJump(step) && step.trailing === undefined))
  );
}

/** Readies the code that nothing leads to for places of its own, and gives the segments that start those. */
export function rootDeadCode(dead: readonly Segment[], placeRoots: ReadonlySet<Segment>): Segment[] {
  const members = new Set(dead);
  const roots: Segment[] = [];
  const covered = new Set(placeRoots);
  const worthKeeping = dead.filter((segment) => !saysNothing(segment));
  for (const segment of dead) detach(segment, (target) => members.has(target) || placeRoots.has(target));
  for (const root of [
    ...worthKeeping.filter(({ role }) => role),
    ...worthKeeping.filter(({ role }) => !role),
  ]) {
    if (covered.has(root) && !root.role) continue;
    roots.push(root);
    addReachable(root, covered);
  }
  return roots;
}
