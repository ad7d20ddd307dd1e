// A loop that only waits for INKEY$ is `await waitForKey()`, and one that only empties it `await discardKeys()`.
import { describe } from "../../dialects/describe.js";
import { FUNCTIONS } from "../../dialects/qbasic/functions.js";
import { call, statement } from "../../model/builders.js";
import { constantNumber, constantText } from "../../model/constant-value.js";
import type { Expression } from "../../model/expressions.js";
import type { Step } from "../../model/places.js";
import { sameExpression } from "../../model/same-expression.js";
import type { Assign, Loop } from "../../model/statements.js";
import { append, isCode, soleStep, type Steps, trailingComment, when } from "../../model/steps.js";
import { isRemark } from "../../model/walk.js";
import type { Rule, Site } from "../rewrite.js";

const { INKEY$: WAIT_FOR_KEY, "INKEY$/discard": DISCARD_KEYS } = describe({
  INKEY$: ["waitForKey(): string", ["waits", "paces", "polls", "total"], { topic: "input" }],
  "INKEY$/discard": ["discardKeys()", ["waits", "paces", "polls", "total"], { topic: "input" }],
});

/** A condition that holds when a string is empty, or when it is not. */
interface Emptiness {
  readonly text: Expression;
  readonly isEmpty: boolean;
}

const lengthOf = (value: Expression): Expression | undefined =>
  value.kind === "builtin" && value.builtin === FUNCTIONS.LEN ? value.args[0] : undefined;

function emptinessOf(test: Expression): Emptiness | undefined {
  if (test.kind === "guarded") return emptinessOf(test.operand);
  if (test.kind === "not") {
    const opposite = emptinessOf(test.operand);
    return opposite && { ...opposite, isEmpty: !opposite.isEmpty };
  }
  if (test.kind !== "binary") return lengthOf(test) && { text: lengthOf(test)!, isEmpty: false };
  const { left, operator, right } = test;
  const text = constantText(right) === "" ? left : constantNumber(right) === 0 ? lengthOf(left) : undefined;
  return text && ["=", "<>", ">"].includes(operator) ? { text, isEmpty: operator === "=" } : undefined;
}

/** INKEY$, perhaps in another case, as a value that waits. */
function awaited(key: Expression): Expression | undefined {
  if (key.kind !== "builtin") return undefined;
  if (key.builtin === FUNCTIONS.INKEY$) return call(WAIT_FOR_KEY, "string");
  const changesCase = key.builtin === FUNCTIONS.UCASE$ || key.builtin === FUNCTIONS.LCASE$;
  const inner = changesCase ? awaited(key.args[0]!) : undefined;
  return inner && { ...key, args: [inner] };
}

function assignmentTo(variable: Expression, step: Step | undefined): Assign | undefined {
  const action = step?.kind === "attempt" ? step.action : step;
  const isPlain = action?.kind === "assign" && !action.inPlace && variable.kind === "variable";
  return isPlain && variable.type === "string" && sameExpression(action.target, variable)
    ? action
    : undefined;
}

/** `before` holds the steps above the loop, and loses a last one that only served it. */
function waitFor(loop: Loop<Step>, before: Step[], { analysis }: Site): Steps | undefined {
  const { test, body } = loop;
  const repeats = test && emptinessOf(test.condition);
  if (!repeats) return undefined;
  const remarks = body.filter(({ kind }) => kind === "comment");
  if (body.every(isRemark)) {
    const builtin = repeats.isEmpty ? WAIT_FOR_KEY : DISCARD_KEYS;
    return awaited(repeats.text) && [...remarks, statement(loop, builtin)];
  }
  const only = soleStep(body);
  const read = repeats.isEmpty ? assignmentTo(repeats.text, only) : undefined;
  const value = read && awaited(read.value);
  // An event's handler could look at the variable, or end the loop through it.
  if (!value || analysis.census.traps.size > 0) return undefined;
  const wait = { ...read, value, trailing: only!.trailing };
  const heading = [...trailingComment(loop), ...remarks];
  if (test.at === "bottom") return [...heading, wait];
  const last = before.findLastIndex(isCode);
  if (constantText(assignmentTo(repeats.text, before[last])?.value) !== "")
    return [...heading, when(test.condition, [wait], loop.span)];
  before.splice(last, 1, ...trailingComment(before[last]));
  return [...heading, wait];
}

export const keyWaits: Rule = (steps, site) => {
  if (!steps.some(({ kind }) => kind === "loop")) return steps;
  const result: Step[] = [];
  let isChanged = false;
  for (const step of steps) {
    const wait = step.kind === "loop" ? waitFor(step, result, site) : undefined;
    isChanged ||= wait !== undefined;
    append(result, wait ?? [step]);
  }
  return isChanged ? result : steps;
};
