import type { Expression } from "../model/expressions.js";
import type { Label } from "../model/symbols.js";
import type * as Syntax from "../parse/syntax.js";
import type { Binder, UnnestedLoop } from "./binder.js";
import { bindCounter, bindTest } from "./blocks.js";
import { evaluate } from "./evaluate.js";
import { binary, negation, wholeNumber } from "./operators.js";
import { variableUse } from "./references.js";
import { copyOf } from "./repeatable.js";
import { emitSteps } from "./steps.js";
import { assignment } from "./assignments.js";

function unnestedLoopOf(binder: Binder, loop: Syntax.For | Syntax.Loop): UnnestedLoop {
  const { span } = loop;
  const name = loop.kind === "for" ? loop.counter.text : "";
  const known = binder.unnestedLoops.get(loop) ?? {
    top: { name: `loop${name}`, span },
    after: { name: `afterLoop${name}`, span },
    kept: {},
  };
  binder.unnestedLoops.set(loop, known);
  return known;
}

function jumpIf(binder: Binder, condition: Expression, label: Label): void {
  const { span } = binder;
  binder.emit({ kind: "if", span, condition, consequent: [{ kind: "goto", span, label }], otherwise: [] });
}

function placeHere(binder: Binder, label: Label): void {
  binder.emit({ kind: "label", span: binder.span, label });
}

/** The limit or step as NEXT sees it. */
function keptValue(binder: Binder, loop: Syntax.For, part: "limit" | "step"): Expression {
  const written = loop[part];
  if (!written) return wholeNumber(1);
  const value = binder.number(written);
  if (evaluate(value) !== undefined) return copyOf(value);
  const { kept } = unnestedLoopOf(binder, loop);
  const { type } = bindCounter(binder, loop.counter);
  kept[part] ??= binder.scope.declareTemporary(`${loop.counter.text}.${part}`, type, loop.span);
  return variableUse(kept[part]);
}

function isWithinLimit(binder: Binder, loop: Syntax.For): Expression {
  const step = (): Expression => keptValue(binder, loop, "step");
  const compare = (operator: "<=" | ">="): Expression =>
    binary(bindCounter(binder, loop.counter), operator, keptValue(binder, loop, "limit"));
  const constantStep = evaluate(step());
  if (typeof constantStep === "number") return compare(constantStep < 0 ? ">=" : "<=");
  const upward = binary(binary(step(), ">=", wholeNumber(0)), "AND", compare("<="));
  return binary(upward, "OR", binary(binary(step(), "<", wholeNumber(0)), "AND", compare(">=")));
}

function startCounting(binder: Binder, loop: Syntax.For): void {
  const steps = (["limit", "step"] as const).flatMap((part) => {
    const kept = keptValue(binder, loop, part);
    const written = loop[part];
    return written && kept.kind === "variable" ? [assignment(binder, kept, binder.number(written))] : [];
  });
  emitSteps(binder, [
    ...steps,
    assignment(binder, bindCounter(binder, loop.counter), binder.number(loop.start)),
  ]);
}

/** Whether constants show that the body runs at least once. */
function alwaysEnters(binder: Binder, { start, limit, step }: Syntax.For): boolean {
  const [from, to, by] = [start, limit, step].map((part) => (part ? evaluate(binder.number(part)) : 1));
  return (
    from !== undefined && to !== undefined && typeof by === "number" && (by < 0 ? from >= to : from <= to)
  );
}

export function bindUnnestedStart(binder: Binder, { loop, hasEnd, span }: Syntax.UnnestedStart): void {
  const { top, after } = unnestedLoopOf(binder, loop);
  if (loop.kind === "for") {
    binder.attempt(span, () => {
      startCounting(binder, loop);
      if (hasEnd && !alwaysEnters(binder, loop)) jumpIf(binder, negation(isWithinLimit(binder, loop)), after);
    });
  }
  placeHere(binder, top);
  if (loop.kind !== "for" && loop.top && hasEnd) jumpIf(binder, negation(bindTest(binder, loop.top)), after);
}

export function bindUnnestedEnd(binder: Binder, { loop, isLast, span }: Syntax.UnnestedEnd): void {
  const { top, after } = unnestedLoopOf(binder, loop);
  if (loop.kind === "for") {
    binder.attempt(span, () => {
      const next = binary(bindCounter(binder, loop.counter), "+", keptValue(binder, loop, "step"));
      binder.emit(assignment(binder, bindCounter(binder, loop.counter), next));
      jumpIf(binder, isWithinLimit(binder, loop), top);
    });
  } else binder.emit({ kind: "goto", span, label: top });
  if (isLast) placeHere(binder, after);
}
