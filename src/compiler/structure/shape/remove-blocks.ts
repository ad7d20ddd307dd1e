import type { Block, Step } from "../../model/places.js";
import { isRemark } from "../../model/walk.js";
import {
  append,
  completes,
  forEachStep,
  hasExit,
  isCode,
  mapBodies,
  mapSteps,
  type Steps,
  trailingComment,
} from "../../model/steps.js";
import { copyOf, Dissolver, isCopyable } from "./dissolve.js";

/** The statements that all the copies of one ending may add up to, their jumps aside. */
const MAX_COPIED_IN_ALL = 9;

/** The steps after a position, if they are few and end in a jump. */
function shortEnding(steps: Steps, from: number): Steps | undefined {
  const ending: Step[] = [];
  for (let index = from; index < steps.length && isCopyable(ending); index++) {
    if (isCode(steps[index])) ending.push(steps[index]);
    if (!completes(ending)) return isCopyable(ending) ? ending : undefined;
  }
  return undefined;
}

/** A block that has to stay holds no more than it must. */
function narrow(block: Block): Steps {
  const first = block.body.findIndex((step) => hasExit([step], "break", block.target));
  const last = block.body.findLastIndex(isCode);
  const ending = block.body[last];
  const body =
    ending.kind === "break" && ending.target === block.target ? block.body.toSpliced(last, 1) : block.body;
  return [...body.slice(0, first), { ...block, span: body[first].span, body: body.slice(first) }];
}

/** `ending` is what follows the block, if that is short and ends in a jump. */
export function removeBlock(block: Block, ending: Steps | undefined): Steps {
  const { target, body } = block;
  let breaks = 0;
  if (ending && ending.length > 1)
    forEachStep(body, (step) => (breaks += step.kind === "break" && step.target === target ? 1 : 0));
  const isAffordable = ending && (breaks - 1) * (ending.length - 1) <= MAX_COPIED_IN_ALL;
  return new Dissolver(target, isAffordable ? copyOf(ending) : undefined).dissolve(body) ?? narrow(block);
}

/** Does without each block that `if` and `else`, a loop's own `break`, or a short copy can stand in for. */
export function removeBlocks(steps: Steps): Steps {
  if (!steps.some(({ kind }) => kind === "block"))
    return mapSteps(steps, (step) => mapBodies(step, removeBlocks));
  const result: Step[] = [];
  for (const [index, original] of steps.entries()) {
    const step = mapBodies(original, removeBlocks);
    if (step.kind !== "block") {
      result.push(step);
      continue;
    }
    const ending = shortEnding(steps, index + 1);
    const replacement = removeBlock(step, ending);
    append(result, replacement);
    if (!ending || completes(replacement)) continue;
    // Every way there has its own copy now.
    for (const rest of steps.slice(index + 1))
      append(result, isRemark(rest) ? [rest] : trailingComment(rest));
    break;
  }
  return result;
}
