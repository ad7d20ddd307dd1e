// Where the Overflow of a NEXT is raised.
import { constantNumber } from "../../model/constant-value.js";
import { passesEnd } from "../../analyze/loop-bounds.js";
import { TYPE_RANGES } from "../../analyze/range.js";
import type { Step } from "../../model/places.js";
import type { For } from "../../model/statements.js";
import type { NumericType } from "../../model/types.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { underHandler } from "../expressions/attempts.js";
import { CONVERTERS } from "../expressions/conversion.js";
import { lowerJump } from "./enclosures.js";

type Loop = For<Step>;

export const typeOf = (loop: Loop): NumericType => loop.counter.type as NumericType;

/** Whether an Overflow can only end the loop and then the program, so that one check after the loop will do. */
export function isCheckedAfterwards(cx: Context, loop: Loop): boolean {
  const { effects, census, passing } = cx.analysis;
  const { counter, limit } = loop;
  return (
    census.handlers.size === 0 &&
    counter.kind === "variable" &&
    counter.type !== "single" &&
    !passing.boxed.has(counter.variable) &&
    !census.bits.has(effects.ofLoopBody(loop).writes | effects.interrupting.writes, counter.variable) &&
    constantNumber(limit) === undefined &&
    (limit.type !== counter.type || !passesEnd(cx.analysis.ranges, loop, cx.rangeOf(limit)))
  );
}

export function checkCounter(cx: Context, loop: Loop, value: Ts.Expression): Ts.Statement {
  return ts.statement(
    cx.call("checkCounter", value, ...(typeOf(loop) === "long" ? [ts.string("long")] : [])),
  );
}

/** Whether a handler may see the wrapped sum that the NEXT of an INTEGER loop with a STEP stores as it overflows. */
const showsWrapping = (cx: Context, loop: Loop): boolean =>
  typeOf(loop) === "integer" && loop.step !== undefined && cx.analysis.census.handlers.size > 0;

/** Whether `checkNext` ends each pass, so that the head needs no check. */
export const isCheckedInBody = (cx: Context, loop: Loop): boolean =>
  loop.attempted || showsWrapping(cx, loop);

/** Ends a pass under a handler: RESUME adds the step again, and RESUME NEXT leaves the loop. */
export function checkNext(cx: Context, loop: Loop, counter: Ts.Expression, sum: Ts.Expression): Ts.Statement {
  const type = typeOf(loop);
  const check = (): Ts.Expression => {
    cx.risk();
    if (!showsWrapping(cx, loop)) return cx.call(CONVERTERS[type], sum);
    return cx.call("checkNext", sum, ts.arrow(ts.assign(counter, cx.call("wrapInt", sum)), false));
  };
  const largest = ts.number(TYPE_RANGES[type].high);
  const isAtEnd = loop.step
    ? ts.binary(ts.math("abs", sum), ">", largest)
    : ts.binary(counter, "===", largest);
  if (!loop.attempted) return ts.when(isAtEnd, [ts.statement(check())]);
  const { code, attempt = code } = underHandler(cx, loop.erl, check);
  return ts.when(ts.binary(isAtEnd, "&&", ts.binary(attempt, "===", ts.UNDEFINED)), [
    lowerJump(cx, "break", loop.target),
  ]);
}
