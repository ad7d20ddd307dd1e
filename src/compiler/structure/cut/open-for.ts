import { constantNumber } from "../../model/constant-value.js";
import type { Expression, Location } from "../../model/expressions.js";
import type { Routine } from "../../model/program.js";
import type { Action, For, Statement } from "../../model/statements.js";
import type { NumericType } from "../../model/types.js";
import { join, negate, type Steps } from "../../model/steps.js";
import { assign, binary, integer, temporary, use } from "../../model/builders.js";
import { copyOf } from "../../model/map.js";
import { headMayFail, nextMayOverflow } from "./failures.js";
import { attemptNoting } from "./guards.js";

/** A FOR loop in pieces that jumps can go between. */
export interface OpenedFor {
  readonly start: Steps;
  /** Whether to go into the body after `start`. */
  readonly enters: Expression;
  readonly advance: Steps;
  /** Whether to go round again after `advance`. */
  readonly repeats: Expression;
  /** Whether the two tests are the same, so that one at the top will do. */
  readonly testsAlike: boolean;
}

/** The NEXT of an INTEGER loop with a STEP stores its sum, wrapped, before it raises Overflow. */
function wrappingNext({ counter, span }: For<Statement>, holder: Location, sum: Expression): Action[] {
  const lowWord = binary(binary(copyOf(holder), "+", integer(32768), "long"), "AND", integer(65535), "long");
  return [
    assign(holder, sum, span),
    assign(copyOf(counter), binary(lowWord, "-", integer(32768), "long"), span),
    assign(copyOf(counter), copyOf(holder), span),
  ];
}

/** What is known of a FOR and its program. */
export interface ForFacts {
  /** NEXT is never reached before FOR has run. Otherwise even a constant limit or STEP needs a variable, since both are 0 until then. */
  readonly startsFirst: boolean;
  readonly attempted: boolean;
  /** A handler may see what a NEXT that overflows leaves. */
  readonly hasHandlers: boolean;
  readonly compiled: boolean;
}

const isWhole = (value: Expression): boolean => Number.isInteger(constantNumber(value));

export function openFor(
  routine: Routine,
  loop: For<Statement>,
  { startsFirst, attempted, hasHandlers, compiled }: ForFacts,
): OpenedFor {
  const { span, counter } = loop;
  const type = counter.type as NumericType;
  const headFails = attempted && headMayFail(loop);
  const nextFails = attempted && nextMayOverflow(loop);
  const [evaluations, stores]: Action[][] = [[], []];
  const named = (suffix: string, held = type): Location => {
    const name = `${counter.kind === "variable" ? counter.variable.name : "for"}.${suffix}`;
    return use(temporary(routine, name, held, span));
  };
  const isExact = (value: Expression): boolean => {
    const constant = constantNumber(value) ?? NaN;
    return (
      (Number.isInteger(constant) && Math.abs(constant) <= 32767) || (!isNaN(constant) && value.type === type)
    );
  };
  // A head that fails changes nothing, so its values are stored only once all are known.
  const evaluated = (value: Expression, suffix: string): Expression => {
    if (isExact(value)) return value;
    const holder = named(suffix);
    evaluations.push(assign(holder, value, span));
    return copyOf(holder);
  };
  const kept = (value: Expression, suffix: string): (() => Expression) => {
    if (startsFirst && !headFails && isExact(value)) return () => copyOf(value);
    const holder = named(suffix);
    if (headFails) stores.push(assign(holder, evaluated(value, `new.${suffix}`), span));
    else evaluations.push(assign(holder, value, span));
    return () => copyOf(holder);
  };

  const canWait = isExact(loop.limit) && isExact(loop.step ?? integer(1));
  const first = canWait && !headFails ? loop.start : evaluated(loop.start, "start");
  const limit = kept(loop.limit, "limit");
  // Only an INTEGER loop has a NEXT of its own for steps of 1.
  const step = loop.step || type !== "integer" ? kept(loop.step ?? integer(1), "step") : () => integer(1);
  const actions = [...evaluations, ...stores, assign(counter, first, span)];
  // The interpreter compares a SINGLE counter's sum with the limit before it rounds it.
  const mayRound = type === "single" && !(isWhole(loop.start) && isWhole(loop.step ?? integer(1)));
  const unrounded = mayRound && !compiled ? named("sum", "double") : undefined;
  if (unrounded) actions.push(assign(unrounded, copyOf(counter), span));
  const tested = unrounded ?? counter;

  const constantStep = isExact(loop.step ?? integer(1)) ? constantNumber(loop.step ?? integer(1)) : undefined;
  const within = (): Expression => {
    const [upward, downward] = [binary(copyOf(tested), "<=", limit()), binary(copyOf(tested), ">=", limit())];
    // Until FOR has run the step is 0, which counts as upward.
    if (constantStep !== undefined && constantStep >= 0) return upward;
    if (constantNumber(step()) !== undefined) return downward;
    const [rising, falling] = [binary(step(), ">=", integer(0)), binary(step(), "<", integer(0))];
    return join(join(rising, "and", upward), "or", join(falling, "and", downward));
  };
  const sum = (sumType: NumericType): Expression => binary(copyOf(counter), "+", step(), sumType);
  let advance: Action[] = [assign(copyOf(counter), sum(type), span)];
  if (unrounded) {
    advance = [
      assign(copyOf(unrounded), sum("double"), span),
      assign(copyOf(counter), copyOf(unrounded), span),
    ];
  } else if (hasHandlers && !compiled && type === "integer" && loop.step && nextMayOverflow(loop)) {
    advance = wrappingNext(loop, named("sum", "long"), sum("long"));
  }
  const failed = temporary(routine, "failed", "integer", span);
  return {
    start: headFails ? attemptNoting(failed, actions, loop) : actions,
    enters: headFails ? join(use(failed), "or", within()) : within(),
    advance: nextFails ? attemptNoting(failed, advance, loop) : advance,
    repeats: nextFails ? join(negate(use(failed)), "and", within()) : within(),
    testsAlike: !headFails && !nextFails,
  };
}
