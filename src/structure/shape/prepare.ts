import { FUNCTIONS } from "../../builtins/functions.js";
import type { Step } from "../../model/places.js";
import { goto, isGoto, Segment } from "../segment.js";
import {
  append,
  stepCompletes,
  isCode,
  isJump,
  join,
  mapBodies,
  negate,
  replaceExits,
  soleStep,
  type Steps,
  testCount,
  trailingComment,
  when,
} from "../steps.js";
import { someStep } from "../../model/walk.js";

/** Longer conditions read better as separate tests. */
const MAX_JOINED_TESTS = 16;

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

function hasGoto(step: Step): boolean {
  return step.kind !== "assign" && step.kind !== "builtin" && someStep([step], isGoto);
}

/** Where an IF that does nothing but jump goes. */
function bareTarget(step: Step | undefined): Segment | undefined {
  if (step?.kind !== "if" || step.otherwise.length > 0 || step.consequent.length !== 1) return undefined;
  return isGoto(step.consequent[0]) ? step.consequent[0].target : undefined;
}

/** `IF a THEN 10 ELSE rest` becomes a guard before `rest`, and `IF a THEN IF b THEN 10` one test. */
function straighten(step: Step): Steps {
  if (step.kind !== "if") return [step];
  const inner = soleStep(step.consequent);
  if (step.otherwise.length === 0 && inner?.kind === "if" && step.consequent.length === 1) {
    const [joined, ...more] = straighten(inner);
    if (more.length > 0 || joined.kind !== "if" || !bareTarget(joined)) return [step];
    const condition = join(step.condition, "and", joined.condition);
    return [...trailingComment(joined), { ...step, condition, consequent: joined.consequent }];
  }
  if (step.otherwise.length === 0 || step.otherwise.length > 8) return [step];
  if (isGoto(inner)) return [{ ...step, otherwise: [] }, ...step.otherwise];
  if (!isGoto(soleStep(step.otherwise)) || step.otherwise[0].span.line !== step.span.line) return [step];
  return [
    { ...step, condition: negate(step.condition), consequent: step.otherwise, otherwise: [] },
    ...step.consequent,
  ];
}

/** Joins tests in a row that decide between the same two destinations. */
function joinTests(steps: Steps): Step[] {
  const result: Step[] = [];
  const add = (step: Step): void => {
    const [earlier, last] = [result.at(-2), result.at(-1)];
    const target = bareTarget(step);
    if (step.kind === "if" && last?.kind === "if" && target && bareTarget(last) === target) {
      if (testCount(last.condition) < MAX_JOINED_TESTS && last.trailing === undefined) {
        result.pop();
        return add({ ...step, span: last.span, condition: join(last.condition, "or", step.condition) });
      }
    } else if (
      isGoto(step) &&
      earlier?.kind === "if" &&
      last?.kind === "if" &&
      bareTarget(earlier) === step.target
    ) {
      if (
        bareTarget(last) &&
        testCount(last.condition) < MAX_JOINED_TESTS &&
        earlier.trailing === undefined
      ) {
        result.splice(-2);
        const condition = join(negate(earlier.condition), "and", last.condition);
        add({ ...when(condition, last.consequent, earlier.span), trailing: last.trailing });
        return add(step);
      }
    } else if (
      isGoto(step) &&
      last?.kind === "select" &&
      last.selector.kind === "builtin" &&
      last.selector.builtin === FUNCTIONS["ON/index"]
    ) {
      // The label that ON … GOTO would run into anyway needs no case.
      const cases = last.cases.filter(({ body: [first] }) => !isGoto(first) || first.target !== step.target);
      if (cases.length > 0) result[result.length - 1] = { ...last, cases };
    }
    result.push(step);
  };
  for (const step of steps) {
    if (!hasGoto(step)) result.push(step);
    else
      for (const part of straighten(step))
        add(part.kind === "if" && bareTarget(part) ? part : mapBodies(part, joinTests));
  }
  return result;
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
  append(into, [current]);
}

/** Readies the segments of one list for shaping, and numbers them in the order of the text. */
export function prepare(segments: readonly Segment[]): Segment[] {
  threadJumps(segments);
  const prepared: Segment[] = [];
  for (const segment of segments) {
    segment.steps = joinTests(segment.steps);
    split(segment, prepared);
  }
  prepared.forEach((segment, order) => (segment.order = order));
  return prepared;
}
