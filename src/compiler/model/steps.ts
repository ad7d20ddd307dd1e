// Questions about steps, and changes to them, that structuring and rewriting need.
import type { Span } from "../diagnostic.js";
import type { Expression } from "./expressions.js";
import type { Step } from "./places.js";
import type { If } from "./statements.js";
import type { JumpTarget } from "./symbols.js";
import { forEachBody, isRemark, someStep } from "./walk.js";

export type Steps = readonly Step[];

/** Gives the step itself if nothing in it changes, as do the functions built on this. Most steps never do. */
export function mapBodies(step: Step, change: (body: Steps) => Steps): Step {
  switch (step.kind) {
    case "if": {
      const consequent = change(step.consequent);
      const otherwise = change(step.otherwise);
      return consequent === step.consequent && otherwise === step.otherwise
        ? step
        : { ...step, consequent, otherwise };
    }
    case "select": {
      const bodies = step.cases.map(({ body }) => change(body));
      const otherwise = change(step.otherwise);
      if (otherwise === step.otherwise && step.cases.every(({ body }, index) => body === bodies[index]))
        return step;
      return { ...step, cases: step.cases.map((arm, index) => ({ ...arm, body: bodies[index] })), otherwise };
    }
    case "for":
    case "loop":
    case "block": {
      const body = change(step.body);
      return body === step.body ? step : { ...step, body };
    }
    default:
      return step;
  }
}

/** Replaces each step of a list with what `change` gives for it. */
export function mapSteps(steps: Steps, change: (step: Step) => Step | Steps): Steps {
  let result: Step[] | undefined;
  for (let index = 0; index < steps.length; index++) {
    const changed = change(steps[index]);
    if (changed !== steps[index]) result ??= steps.slice(0, index);
    if (result && Array.isArray(changed)) append(result, changed);
    else result?.push(changed as Step);
  }
  return result ?? steps;
}

export type Exit = Extract<Step, { kind: "break" | "continue" }>;

export function isExit(step: Step): step is Exit {
  const { kind } = step;
  return kind === "break" || kind === "continue";
}

/** Replaces each `break` and `continue`, at any depth, for which `replace` gives something. */
export function replaceExits(steps: Steps, replace: (exit: Exit) => Steps | undefined): Steps {
  const inStep = (step: Step): Step | Steps =>
    isExit(step) ? (replace(step) ?? step) : mapBodies(step, inBody);
  const inBody = (body: Steps): Steps => mapSteps(body, inStep);
  return inBody(steps);
}

export function forEachStep(steps: Steps, visit: (step: Step) => void): void {
  const inBody = (body: Steps): void => {
    for (const step of body) {
      visit(step);
      forEachBody(step, inBody);
    }
  };
  inBody(steps);
}

/** `push(...items)` overflows the stack on a long list. */
export function append<Item>(list: Item[], items: readonly Item[]): void {
  for (const item of items) list.push(item);
}

export function isCode(step: Step): boolean {
  return !isRemark(step);
}

export function hasExit(steps: Steps, kind: Exit["kind"], target: JumpTarget): boolean {
  return someStep(steps, (step) => step.kind === kind && step.target === target);
}

/** Whether control never goes on from this simple step to the next. */
export function isJump(step: Step): boolean {
  switch (step.kind) {
    case "break":
    case "continue":
    case "leave":
    case "transfer":
    case "unwind":
    case "resume":
      return true;
    case "builtin":
      return step.builtin.traits.stops;
    default:
      return false;
  }
}

/** Whether control may run off the end. */
export function completes(steps: Steps): boolean {
  const last = steps.findLast(isCode);
  return !last || stepCompletes(last);
}

export function stepCompletes(step: Step): boolean {
  switch (step.kind) {
    case "if":
      return completes(step.consequent) || completes(step.otherwise);
    case "select":
      return completes(step.otherwise) || step.cases.some(({ body }) => completes(body));
    case "loop":
      return step.test !== undefined || hasExit(step.body, "break", step.target);
    case "block":
      return completes(step.body) || hasExit(step.body, "break", step.target);
    default:
      return !isJump(step);
  }
}

/** The number of statements, at any depth. */
export function sizeOf(steps: Steps): number {
  let size = 0;
  forEachStep(steps, (step) => {
    if (isCode(step) && step.kind !== "attempt") size++;
    if (step.kind === "sequence" && step.fillsRow) size -= step.steps.length;
  });
  return size;
}

/** The only statement of a list, remarks aside. */
export function soleStep(steps: Steps): Step | undefined {
  const first = steps.find(isCode);
  return first === steps.findLast(isCode) ? first : undefined;
}

/** Whether an `else` with these steps is an `else if`. */
export function isChain(steps: Steps): boolean {
  return steps.length === 1 && steps[0].kind === "if";
}

export function isElseIf(step: Step, parent: Step | undefined): boolean {
  return parent?.kind === "if" && isChain(parent.otherwise) && parent.otherwise[0] === step;
}

export function negate(test: Expression): Expression {
  if (test.kind === "not") return test.operand;
  if (test.kind !== "shortCircuit") return { kind: "not", type: "integer", operand: test };
  return join(negate(test.left), test.operator === "and" ? "or" : "and", negate(test.right));
}

export function join(left: Expression, operator: "and" | "or", right: Expression): Expression {
  return { kind: "shortCircuit", type: "integer", operator, left, right };
}

/** How many tests a condition joins. */
export function testCount(test: Expression): number {
  return test.kind === "shortCircuit" ? testCount(test.left) + testCount(test.right) : 1;
}

export function when(condition: Expression, consequent: Steps, span: Span, otherwise: Steps = []): If<Step> {
  return { kind: "if", span, condition, consequent, otherwise };
}

/** The comment at the end of a statement's line, as a line of its own, for when the statement goes. */
export function trailingComment({ trailing, span }: { trailing?: string; span: Span }): Step[] {
  return trailing === undefined ? [] : [{ kind: "comment", span, text: trailing }];
}
