import { repeatsEarly } from "../../analyze/loop-bounds.js";
import type { Step } from "../../model/places.js";
import type { For, Loop, LoopPacing } from "../../model/statements.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import { endOfCode } from "../../ts-tree/walk.js";
import { mayComplete } from "../completion.js";
import type { Context } from "../context.js";
import { enclosed } from "./enclosures.js";

function lowerPacing(cx: Context, kind: LoopPacing | undefined): Ts.Statement | undefined {
  if (kind !== "pace" && kind !== "check") return undefined;
  if (!cx.unit || !cx.analysis.waiting.isAsync(cx.unit.place)) return ts.statement(cx.call("heartbeat"));
  const pause = ts.statement(cx.await(cx.call("pace")));
  return kind === "pace" ? pause : ts.when(cx.call("busy"), [pause]);
}

/** A loop's body and label. Its pacing comes last, unless a pass can end before that. */
export function loopBody(
  cx: Context,
  loop: For<Step> | Loop<Step>,
  endPass?: () => Ts.Statement,
): { body: Ts.Statement[]; label: string | undefined } {
  const lower = (): Ts.Statement[] => {
    const steps = cx.steps(loop.body);
    if (endPass && mayComplete(steps, cx.file)) steps.splice(endOfCode(steps), 0, endPass());
    return steps;
  };
  const [body, label] = enclosed(cx, { kind: "loop", target: loop.target, endPass }, lower);
  const pacing = lowerPacing(cx, cx.analysis.pacing.loops.get(loop));
  if (pacing && (loop.pacing?.comesFirst ?? repeatsEarly(loop))) body.unshift(pacing);
  else if (pacing && mayComplete(body, cx.file)) body.splice(endOfCode(body), 0, pacing);
  return { body, label };
}

export function lowerLoop(cx: Context, loop: Loop<Step>): Ts.Statement {
  const { test } = loop;
  if (test?.at === "bottom") {
    return { kind: "doWhile", ...loopBody(cx, loop), test: cx.test(test.condition), testSpan: test.span };
  }
  return { kind: "while", test: test ? cx.test(test.condition) : ts.TRUE, ...loopBody(cx, loop) };
}
