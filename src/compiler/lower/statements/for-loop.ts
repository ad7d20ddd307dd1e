import { constantNumber } from "../../model/constant-value.js";
import { nextMayOverflow } from "../../analyze/loop-bounds.js";
import { includes, type Range, TYPE_RANGES } from "../../analyze/range.js";
import type { Expression } from "../../model/expressions.js";
import type { Step } from "../../model/places.js";
import type { For } from "../../model/statements.js";
import { isIntegral } from "../../model/types.js";
import { someExpression, someStep } from "../../model/walk.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { underHandler } from "../expressions/attempts.js";
import { CONVERTERS, needsRounding, storedNumber } from "../expressions/conversion.js";
import { readLocation } from "../expressions/locations.js";
import { updated } from "./assignment.js";
import { checkCounter, checkNext, isCheckedAfterwards, isCheckedInBody, typeOf } from "./for-overflow.js";
import { loopBody } from "./loops.js";

type Loop = For<Step>;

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
  const { ranges } = cx.analysis;
  const sum = ranges.afterNext(loop);
  const { compiled, loose } = cx.options;
  if (type === "double") return compiled || loose || sum.fractionBits < Infinity ? undefined : "double";
  if (includes(TYPE_RANGES[type], sum)) return undefined;
  if (type === "single") return !cx.options.unchecked || needsRounding(cx, sum, type) ? "single" : undefined;
  if (cx.options.compiled) return type === "integer" ? "wrapInt" : "wrapLong";
  const isCheckedElsewhere = isCheckedInBody(cx, loop) || isCheckedAfterwards(cx, loop);
  return isCheckedElsewhere || !nextMayOverflow(cx, loop) ? undefined : CONVERTERS[type];
}

/** What a `for` is made of, besides its counter and its body. */
interface Head {
  readonly start: Ts.Expression;
  readonly test: Ts.Expression;
  readonly step: Ts.Expression;
  readonly limit: Ts.Expression;
}

const stemOf = (cx: Context, { counter }: Loop): string =>
  counter.kind === "field" ? cx.names.of(counter.field) : cx.names.of(counter.variable);

/** `statements` gets the values that have to be evaluated beforehand. */
function plainHead(cx: Context, loop: Loop, statements: Ts.Statement[]): Head {
  const counter = readLocation(cx, loop.counter);
  const stem = stemOf(cx, loop);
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
  return { start, test, step, limit };
}

/** The head of a loop that a handler may resume, if anything in it can fail or a delay needs its passes. */
function attemptedHead(cx: Context, loop: Loop): (Head & { state: Ts.Expression }) | undefined {
  if (!loop.attempted) return undefined;
  const name = cx.temporary(`${stemOf(cx, loop)}Head`);
  const [state, counter] = [ts.id(name), readLocation(cx, loop.counter)];
  const { attempt } = underHandler(cx, loop.erl, () => {
    if (loop.delayPerPass) cx.risk();
    const parts = [loop.start, loop.limit, loop.step].flatMap((part) => part ?? []);
    return ts.method(
      state,
      "set",
      parts.map((part) => storedNumber(cx, part, typeOf(loop))),
    );
  });
  if (!attempt) {
    cx.temporaries.release(name);
    return undefined;
  }
  cx.hoisted.push(ts.constant(name, cx.call("forHead")));
  return {
    state,
    start: ts.binary(attempt, "??", ts.method(state, "skip", [counter])),
    test: ts.method(state, "admits", [counter]),
    limit: ts.member(state, "limit"),
    // Only an INTEGER loop has a NEXT of its own for steps of 1.
    step: loop.step || typeOf(loop) !== "integer" ? ts.member(state, "step") : ts.number(1),
  };
}

function plus(value: Ts.Expression, step: Ts.Expression): Ts.Expression {
  return step.kind === "unary" && step.operator === "-"
    ? ts.binary(value, "-", step.operand)
    : ts.binary(value, "+", step);
}

function loopFrom(cx: Context, loop: Loop, { start, test, step, limit }: Head): Ts.Statement[] {
  const counter = readLocation(cx, loop.counter);
  const sum = plus(counter, step);
  const converter = nextConverter(cx, loop);
  // The interpreter compares a fraction's sum with the limit before it rounds it; the compiler does so afterwards.
  const roundsLate = converter === "single" && !cx.options.compiled;
  const next = converter === "double" ? "nextDouble" : roundsLate ? "nextSingle" : undefined;
  const update = converter
    ? ts.assign(counter, next ? cx.call(next, counter, step, limit) : cx.call(converter, sum))
    : updated(counter, sum);
  const mayOverflow = nextMayOverflow(cx, loop);
  const endPass =
    mayOverflow && isCheckedInBody(cx, loop) ? () => checkNext(cx, loop, counter, sum) : undefined;
  const init = ts.assign(counter, start);
  const statement: Ts.Statement = { kind: "for", init, test, update, ...loopBody(cx, loop, endPass) };
  if (roundsLate && cx.analysis.definitions.isReadAfter(loop))
    return [statement, ts.statement(ts.assign(counter, cx.call("single", counter)))];
  if (!mayOverflow || !isCheckedAfterwards(cx, loop)) return [statement];
  // Where the limit tells the counter's last value, the counter can stay the loop's own.
  const endsPastLimit =
    limit.kind === "identifier" &&
    Math.abs(loop.step ? (constantNumber(loop.step) ?? 0) : 1) === 1 &&
    !someStep(loop.body, (inner) => inner.kind === "break" && inner.target === loop.target);
  return [statement, checkCounter(cx, loop, endsPastLimit ? plus(limit, step) : counter)];
}

function delayAfter(cx: Context, loop: Loop, head: Ts.Expression): Ts.Statement[] {
  if (!loop.delayPerPass) return [];
  const [passes, type] = [ts.member(head, "passes"), typeOf(loop)];
  const work = loop.delayPerPass === 1 ? passes : ts.binary(passes, "*", ts.number(loop.delayPerPass));
  return [
    ts.statement(cx.await(cx.call("delayLoop", work, ...(type === "single" ? [] : [ts.string(type)])))),
  ];
}

export function lowerFor(cx: Context, loop: Loop): Ts.Statement[] {
  const statements: Ts.Statement[] = [];
  const attempted = attemptedHead(cx, loop);
  const head = attempted ?? plainHead(cx, loop, statements);
  return [
    ...statements,
    ...loopFrom(cx, loop, head),
    ...(attempted ? delayAfter(cx, loop, attempted.state) : []),
  ];
}
