import type { Step } from "../../model/places.js";
import { goto, hasGoto, isGoto, Segment } from "../segments/segment.js";
import { isCode, isJump, replaceExits, soleStep, stepCompletes } from "../../model/steps.js";
import { joinTests } from "./join-tests.js";
import { joinLadders } from "./ladders.js";

/** A jump to a segment that only jumps on, or returns, does that itself. */
function threadJumps(segments: readonly Segment[]): void {
  const members = new Set(segments);
  const onward = new Map<Segment, Step | undefined>();
  const onwardFrom = (segment: Segment): Step | undefined => {
    const passed: Segment[] = [];
    let jump: Step | undefined;
    for (let at: Segment | undefined = segment; at; at = isGoto(jump) ? jump.target : undefined) {
      if (onward.has(at)) {
        jump = onward.get(at) ?? jump;
        break;
      }
      onward.set(at, undefined);
      const only: Step | undefined =
        members.has(at) && !at.strayReturn && !at.role ? soleStep(at.steps) : undefined;
      if (!only || only.trailing !== undefined || at.steps.some(({ kind }) => kind === "comment")) break;
      if (!isGoto(only) && (!isJump(only) || only.kind === "break")) break;
      passed.push(at);
      jump = only;
    }
    for (const at of passed) onward.set(at, jump);
    return jump;
  };
  const threaded = segments.map(({ steps }) =>
    replaceExits(steps, (exit) => {
      const jump = isGoto(exit) ? onwardFrom(exit.target) : undefined;
      return jump && [{ ...jump, span: exit.span }];
    }),
  );
  segments.forEach((segment, index) => (segment.steps = threaded[index]));
}

/** Ends the segment after each step that may jump, so that what follows can stand outside a loop. */
function split(segment: Segment, into: Segment[]): void {
  const { steps, strayReturn } = segment;
  const lastCode = steps.findLastIndex(isCode);
  let [current, own]: [Segment, Step[]] = [segment, []];
  for (const [index, step] of steps.entries()) {
    own.push(step);
    if (index >= lastCode || !hasGoto(step) || !stepCompletes(step)) continue;
    const rest = Object.assign(new Segment(steps[index + 1].span), { strayReturn });
    current.steps = [...own, goto(rest, step.span)];
    into.push(current);
    [current, own] = [rest, []];
  }
  current.steps = own;
  into.push(current);
}

/** Readies the segments of one list for shaping, and numbers them in the order of the text. */
export function prepare(segments: readonly Segment[], ladders: "joined" | "kept" = "joined"): Segment[] {
  threadJumps(segments);
  const prepared: Segment[] = [];
  for (const segment of segments) {
    segment.steps = joinTests(ladders === "joined" ? joinLadders(segment.steps) : segment.steps);
    split(segment, prepared);
  }
  prepared.forEach((segment, order) => (segment.order = order));
  return prepared;
}
