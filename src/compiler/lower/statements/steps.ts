// Picks the code that lowers each kind of step, and keeps the step's comment and position with the result.
import { lowerRow } from "./rows.js";
import { lowerPlainDim } from "../expressions/plain-arrays.js";
import type { Attempt, Step } from "../../model/places.js";
import type { Assign } from "../../model/statements.js";
import type { Bounds, Variable } from "../../model/symbols.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { underHandler } from "../expressions/attempts.js";
import { holderOf } from "../expressions/locations.js";
import { comment, commentText, withoutBareRemarks } from "../remarks.js";
import { lowerAlias } from "./alias.js";
import { lowerInput, lowerSwap } from "./assignment.js";
import { lowerIf, lowerSelect } from "./branches.js";
import { lowerBuiltinStatement } from "./builtin-statements.js";
import { lowerStore } from "./dead-store.js";
import { enclosed, lowerContinue, lowerJump } from "./enclosures.js";
import { lowerFor } from "./for-loop.js";
import { lowerLoop } from "./loops.js";
import { argumentsBefore } from "./place-arguments.js";
import { isResultForNext, moveCall } from "./place-results.js";
import {
  lowerEnter,
  lowerLeave,
  lowerOnError,
  lowerOnEvent,
  lowerResume,
  lowerTransfer,
  lowerUnwind,
} from "./places.js";
import { lowerSubCall } from "./sub-call.js";

export function lowerBounds(cx: Context, bounds: readonly Bounds[]): Ts.Expression[] {
  return bounds.map(({ lower, upper }) =>
    !lower || (lower.kind === "number" && lower.value === 0)
      ? cx.number(upper)
      : ts.array([cx.number(lower), cx.number(upper)]),
  );
}

function lowerAttempt(cx: Context, { action, erl }: Attempt): Ts.Statement[] {
  const { code, attempt } = underHandler(cx, action.erl ?? erl, () => lowerStep(cx, action));
  return attempt ? [ts.statement(attempt)] : code;
}

function lowerStep(cx: Context, step: Step): Ts.Statement[] {
  switch (step.kind) {
    case "assign":
      return lowerStore(cx, step);
    case "builtin":
      return lowerBuiltinStatement(cx, step);
    case "call":
      return lowerSubCall(cx, step);
    case "if":
      return [lowerIf(cx, step)];
    case "comment":
      return [{ kind: "comment", text: commentText(step.text), closes: step.closes, span: step.span }];
    case "blank":
      return [ts.blank()];
    case "for":
      return lowerFor(cx, step);
    case "loop":
      return [lowerLoop(cx, step)];
    case "select":
      return lowerSelect(cx, step);
    case "alias":
      return lowerAlias(cx, step);
    case "input":
      return lowerInput(cx, step);
    case "swap":
      return lowerSwap(cx, step);
    case "dim":
      if (cx.analysis.plainArrays.has(step.variable)) return lowerPlainDim(cx, step);
      cx.risk();
      return [
        ts.statement(ts.method(holderOf(cx, step.variable), step.method, lowerBounds(cx, step.bounds))),
      ];
    case "restore":
      return [
        ts.statement(
          ts.method(cx.file.data(), "restore", step.group ? [ts.string(cx.names.of(step.group))] : []),
        ),
      ];
    case "unsupported":
      return [ts.statement(cx.call("unsupported", ts.string(step.reason)))];
    case "sequence":
      return step.fillsRow ? lowerRow(cx, step) : cx.steps(step.steps);
    case "attempt":
      return lowerAttempt(cx, step);
    case "block": {
      const [body, label] = enclosed(cx, { kind: "block", target: step.target }, () => cx.steps(step.body));
      return label === undefined ? body : [{ kind: "block", label, body }];
    }
    case "break":
      return [lowerJump(cx, "break", step.target)];
    case "continue":
      return lowerContinue(cx, step.target);
    case "enter":
      return lowerEnter(cx, step);
    case "transfer":
      return lowerTransfer(cx, step);
    case "leave":
      return [lowerLeave(cx)];
    case "unwind":
      return [lowerUnwind(cx, step.place)];
    case "onError":
      return [lowerOnError(cx, step)];
    case "onEvent":
      return [lowerOnEvent(cx, step)];
    case "resume":
      return [lowerResume(cx, step)];
  }
}

function append(output: Ts.Statement[], step: Step, statements: readonly Ts.Statement[]): void {
  const { kind, span } = step;
  const trailing = step.trailing ?? (kind === "attempt" ? step.action.trailing : undefined);
  if (trailing !== undefined) {
    const bearer = kind === "transfer" || kind === "if" ? statements[0] : statements.at(-1);
    if (bearer && bearer.trailing === undefined && bearer.kind !== "blank") bearer.trailing = trailing.trim();
    else output.push(comment(trailing));
  }
  for (const statement of statements) {
    statement.span ??= span;
    output.push(statement);
  }
}

export function lowerSteps(cx: Context, steps: readonly Step[]): Ts.Statement[] {
  const output: Ts.Statement[] = [];
  const outerAliases = cx.aliases.length;
  const given = new Map<Step, ReadonlyMap<Variable, Assign>>();
  steps.forEach((step, index) => {
    if (step.kind === "enter") given.set(step, argumentsBefore(cx.analysis, steps, index));
  });
  const inCalls = new Set<Step>(given.values().flatMap((assigns) => assigns.values()));
  const { machine, analysis } = cx;
  steps.forEach((step, index) => {
    if (inCalls.has(step)) return;
    if (analysis.census.handlers.size > 0) {
      const parts = [step, ...(given.get(step)?.values() ?? [])];
      cx.machine = parts.reduce((state, part) => state | analysis.machineDuring(part), 0n);
    }
    const statements = step.kind === "enter" ? lowerEnter(cx, step, given.get(step)) : lowerStep(cx, step);
    const previous = steps[index - 1];
    const takesCall =
      previous?.kind === "enter" && statements.length === 1 && isResultForNext(cx.analysis, previous, step);
    if (takesCall && moveCall(output.at(-1)!, statements[0])) output.pop();
    append(output, step, statements);
  });
  cx.machine = machine;
  for (const { name } of cx.aliases.splice(outerAliases)) cx.temporaries.release(name);
  return withoutBareRemarks(output);
}
