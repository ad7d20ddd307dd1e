// Questions about steps, and changes to them, that every stage of structuring needs.
import type { Span } from "../diagnostic.js";
import type { Expression } from "../model/expressions.js";
import type { Step } from "../model/places.js";
import type { If } from "../model/statements.js";
import type { JumpTarget } from "../model/symbols.js";
import { forEachBody, isRemark, someStep } from "../model/walk.js";

export type Steps = readonly Step[];

export function mapBodies(step: Step, change: (body: Steps) => Steps): Step {
  switch (step.kind) {
    case "if":
      return { ...step, consequent: change(step.consequent), otherwise: change(step.otherwise) };
    case "select": {
      const cases = step.cases.map((arm) => ({ ...arm, body: change(arm.body) }));
      return { ...step, cases, otherwise: change(step.otherwise) };
    }
    case "for":
    case "loop":
    case "block":
      return { ...step, body: change(step.body) };
    default:
      return step;
  }
}

export type Exit = Extract<Step, { kind: "break" | "continue" }>;

export function isExit(step: Step): step is Exit {
  return step.kind === "break" || step.kind === "continue";
}

/** Replaces each `break` and `continue`, at any depth, for which `replace` gives something. */
export function replaceExits(steps: Steps, replace: (exit: Exit) => Steps | undefined): Step[] {
  const result: Step[] = [];
  const inBody = (body: Steps): Steps => replaceExits(body, replace);
  for (const step of steps) {
    if (isExit(step)) append(result, replace(step) ?? [step]);
    else result.push(mapBodies(step, inBody));
  }
  return result;
}

export function forEachStep(steps: Steps, visit: (step: Step) => void): void {
  const inBody = (body: Steps): void => forEachStep(body, visit);
  for (const step of steps) {
    visit(step);
    forEachBody(step, inBody);
  }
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
      return step.builtin.traits.stops === true;
    default:
      return false;
  }
}

/** Whether control may run off the end. */
export function completes(steps: Steps): boolean {
  const last = steps.findLast(isCode);
  if (!last) return true;
  switch (last.kind) {
    case "if":
      return completes(last.consequent) || completes(last.otherwise);
    case "select":
      return completes(last.otherwise) || last.cases.some(({ body }) => completes(body));
    case "loop":
      return last.test !== undefined || hasExit(last.body, "break", last.target);
    case "block":
      return completes(last.body) || hasExit(last.body, "break", last.target);
    default:
      return !isJump(last);
  }
}

/** The number of statements, at any depth. */
export function sizeOf(steps: Steps): number {
  let size = 0;
  forEachStep(steps, (step) => (size += isCode(step) && step.kind !== "attempt" ? 1 : 0));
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
