import type { Block, Step } from "../../model/places.js";
import { append, completes, hasExit, isCode, isJump, mapBodies, replaceExits, type Steps } from "../steps.js";
import { copyOf, Dissolver, isCopyable } from "./dissolve.js";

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

export function removeBlock(block: Block, ending: Steps | undefined): Steps {
  const { target, body } = block;
  const jump = ending?.length === 1 && isJump(ending[0]) ? copyOf(ending)[0] : undefined;
  const dissolved = new Dissolver(target, jump).dissolve(body);
  if (dissolved) return dissolved;
  const narrowed = narrow(block);
  if (!ending) return narrowed;
  const kept = narrowed[narrowed.length - 1] as Block;
  return [
    ...narrowed.slice(0, -1),
    ...replaceExits(kept.body, (exit) => (exit.target === target ? copyOf(ending) : undefined)),
  ];
}

/** Does without each block that `if` and `else`, a loop's own `break`, or a short copy can stand in for. */
export function removeBlocks(steps: Steps): Steps {
  const result: Step[] = [];
  for (const [index, original] of steps.entries()) {
    const step = mapBodies(original, removeBlocks);
    if (step.kind !== "block") result.push(step);
    else append(result, removeBlock(step, shortEnding(steps, index + 1)));
  }
  return result;
}
