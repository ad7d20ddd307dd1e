import { constantNumber } from "../../model/constant-value.js";
import { includes, type Range, TYPE_RANGES } from "../../analyze/range.js";
import type { Expression } from "../../model/expressions.js";
import type { Step } from "../../model/places.js";
import type { For } from "../../model/statements.js";
import { isIntegral, type NumericType } from "../../model/types.js";
import { isRemark, someExpression } from "../../model/walk.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { CONVERTERS, storedNumber } from "../expressions/conversion.js";
import { readLocation } from "../expressions/locations.js";
import { updated } from "./assignment.js";
import { loopBody } from "./loops.js";

type Loop = For<Step>;

const typeOf = (loop: Loop): NumericType => loop.counter.type as NumericType;

const rangeOf = (cx: Context, loop: Loop, part: Expression | undefined): Range =>
  cx.analysis.ranges.ofLoopPart(loop, part);

/** Whether a limit or a step may be evaluated on every pass, where BASIC does it once. */
function isSteady(cx: Context, loop: Loop, part: Expression): boolean {
  if (constantNumber(part) !== undefined) return true;
  const { effects, passing } = cx.analysis;
  const isUnsure = (inner: Expression): boolean =>
    inner.kind === "variable"
      ? passing.boxed.has(inner.variable)
      : inner.kind === "builtin"
        ? !inner.builtin.traits.pure
        : inner.kind === "call" || inner.kind === "element" || inner.kind === "field";
  if (someExpression(part, isUnsure)) return false;
  return (
    (effects.ofExpression(part).reads & (effects.ofLoop(loop).writes | effects.interrupting.writes)) === 0n
  );
}

/** The limit is only compared with, so it needs no conversion that could not change the outcome. */
function lowerLimit(cx: Context, loop: Loop): Ts.Expression {
  const { limit } = loop;
  const type = typeOf(loop);
  if (isIntegral(type) && limit.type === type) return cx.number(limit);
  // Taking a whole number from a SINGLE is exact unless the result is negative, and then the loop is skipped anyway.
  const isExact =
    type === "single" &&
    limit.kind === "binary" &&
    limit.operator === "-" &&
    limit.right.kind === "number" &&
    limit.right.type === "integer" &&
    limit.right.value >= 0 &&
    cx.rangeOf(limit.left).single &&
    rangeOf(cx, loop, loop.start).low >= 0 &&
    rangeOf(cx, loop, loop.step).low >= 0;
  return isExact ? cx.number(limit) : storedNumber(cx, limit, type);
}

/** What NEXT wraps its sum in, if anything. */
function nextConverter(cx: Context, loop: Loop): string | undefined {
  const type = typeOf(loop);
  const { ranges, effects, census } = cx.analysis;
  if (cx.options.loose || type === "double" || includes(TYPE_RANGES[type], ranges.afterNext(loop)))
    return undefined;
  if (type === "single") return "single";
  if (cx.options.compiled) return type === "integer" ? "wrapInt" : "wrapLong";
  // With a limit at the very edge of the type, the counter is an intermediate result that keeps its true value.
  const isMoved =
    loop.counter.kind !== "variable" ||
    census.bits.has(effects.ofLoopBody(loop).writes, loop.counter.variable);
  return isMoved || census.handlers.size > 0 || constantNumber(loop.limit) !== undefined
    ? CONVERTERS[type]
    : undefined;
}

export function lowerFor(cx: Context, loop: Loop): Ts.Statement[] {
  const statements: Ts.Statement[] = [];
  const counter = readLocation(cx, loop.counter);
  const stem =
    loop.counter.kind === "field" ? cx.names.of(loop.counter.field) : cx.names.of(loop.counter.variable);
  const { effects } = cx;
  let start = storedNumber(cx, loop.start, typeOf(loop));
  const startHasEffects = cx.effects > effects;
  let limit = lowerLimit(cx, loop);
  let step = loop.step ? storedNumber(cx, loop.step, typeOf(loop)) : ts.number(1);
  const [holdsLimit, holdsStep] = [loop.limit, loop.step].map((part) => part && !isSteady(cx, loop, part));
  const startMayChange =
    cx.effects > effects && (startHasEffects || constantNumber(loop.start) === undefined);
  if ((holdsLimit || holdsStep) && startMayChange) start = cx.hold(`${stem}Start`, start, statements);
  if (holdsLimit) limit = cx.hold(`${stem}Limit`, limit, statements);
  if (holdsStep) step = cx.hold(`${stem}Step`, step, statements);

  const { low, high } = rangeOf(cx, loop, loop.step);
  const test =
    low >= 0 || high < 0
      ? ts.binary(counter, low >= 0 ? "<=" : ">=", limit)
      : cx.call("within", counter, limit, step);
  const sum =
    step.kind === "unary" && step.operator === "-"
      ? ts.binary(counter, "-", step.operand)
      : ts.binary(counter, "+", step);
  const converter = nextConverter(cx, loop);
  const update = converter ? ts.assign(counter, cx.call(converter, sum)) : updated(counter, sum);
  statements.push({ kind: "for", init: ts.assign(counter, start), test, update, ...loopBody(cx, loop) });
  return statements;
}

/** `(limit - start) / step + 1`, as simply as it can be put. */
function passesOf(cx: Context, loop: Loop): Ts.Expression {
  const [start, limit, step] = [loop.start, loop.limit, loop.step].map((part) => {
    const { low, high } = rangeOf(cx, loop, part);
    return part?.kind === "constant" || (part && constantNumber(part) === undefined) || low !== high
      ? undefined
      : low;
  });
  if (start !== undefined && limit !== undefined && step !== undefined)
    return ts.number(Math.floor((limit - start) / step) + 1);
  const [from, to] = [storedNumber(cx, loop.start, typeOf(loop)), lowerLimit(cx, loop)];
  if (start === 1 && step === 1) return to;
  const distance = start === 0 ? to : ts.binary(to, "-", from);
  const steps =
    loop.step && step !== 1 ? ts.binary(distance, "/", storedNumber(cx, loop.step, typeOf(loop))) : distance;
  return ts.binary(steps, "+", ts.number(1));
}

function delayOf(cx: Context, loop: Loop, passes: Ts.Expression): Ts.Expression {
  const type = typeOf(loop);
  return cx.await(cx.call("delayLoop", passes, ...(type === "single" ? [] : [ts.string(type)])));
}

/** A FOR by which the program times the machine. Each of its statements costs about as much as a NEXT. */
export function lowerTimedLoop(cx: Context, loop: Loop): Ts.Statement[] {
  const weight = ts.number(1 + loop.body.filter((step) => !isRemark(step)).length);
  return [ts.statement(delayOf(cx, loop, ts.binary(passesOf(cx, loop), "*", weight))), ...lowerFor(cx, loop)];
}

/** An empty FOR, which is there to pass time. */
export function lowerDelay(cx: Context, loop: Loop): Ts.Statement[] {
  const { passing, effects } = cx.analysis;
  const isRead =
    loop.counter.kind !== "variable" || !cx.unit || passing.isObserved(loop.counter.variable, cx.unit);
  const start = constantNumber(loop.start);
  const countsInOnes = start !== undefined && Number.isInteger(start) && !loop.step;
  const isRepeatable = (): boolean =>
    [loop.start, loop.limit, loop.step].every((part) => !part || effects.ofExpression(part).traits === 0);
  if (isRead && !countsInOnes && !isRepeatable()) return lowerFor(cx, loop);
  const delay = delayOf(cx, loop, passesOf(cx, loop));
  if (isRead && !countsInOnes) return [ts.statement(delay), ...lowerFor(cx, loop)];
  const after =
    isRead &&
    ts.assign(readLocation(cx, loop.counter), start ? ts.binary(ts.number(start), "+", delay) : delay);
  return [...cx.steps(loop.body), ts.statement(after || delay)];
}
