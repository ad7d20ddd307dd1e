// A loop over an array of records names its current one: `const enemy = enemies.get(i)`.
import { type AccessListener, walkOwn } from "../../model/accesses.js";
import type { Analysis } from "../../analyze/analyze-program.js";
import { Does } from "../../analyze/traits.js";
import { type Element, type Expression, rootOf } from "../../model/expressions.js";
import type { Step } from "../../model/places.js";
import type { For } from "../../model/statements.js";
import { isCode } from "../../model/steps.js";
import type { Variable } from "../../model/symbols.js";
import { isRecord } from "../../model/types.js";
import { forEachBody } from "../../model/walk.js";
import { eachStep } from "../rewrite.js";

const FEWEST_USES = 3;

/** Collects, for each array of records, the reads of the element that a counter picks. */
class ElementFinder implements AccessListener {
  readonly uses = new Map<Variable, Element[]>();

  constructor(private readonly counter: Variable) {}

  read(use: Expression): void {
    if (use.kind !== "element" || !isRecord(use.type) || use.subscripts.length !== 1) return;
    const [subscript] = use.subscripts;
    if (subscript.kind !== "variable" || subscript.variable !== this.counter) return;
    if (this.uses.get(use.variable)?.push(use) === undefined) this.uses.set(use.variable, [use]);
  }

  write(): void {}

  builtin(): void {}

  call(): void {}

  readonly findIn = (steps: readonly Step[]): void => {
    for (const step of steps) {
      walkOwn(step, this);
      if (step.kind === "assign" && step.target.kind !== "variable") this.read(rootOf(step.target));
      forEachBody(step, this.findIn);
    }
  };
}

/** Whether the counter picks the same objects all through a pass. */
function isSteady({ effects, census, passing }: Analysis, loop: For<Step>, counter: Variable): boolean {
  const [body, others] = [effects.ofLoopBody(loop), effects.interrupting];
  return (
    !passing.boxed.has(counter) &&
    !census.bits.has(body.writes | (others.writes & census.bits.lasting), counter) &&
    ((body.traits | others.traits) & Does.reshape) === 0
  );
}

/** The arrays whose element the first step is sure to reach before it does anything else. */
function reachedAtOnce({ census }: Analysis, first: Step, counter: Variable): ReadonlyMap<Variable, unknown> {
  const finder = new ElementFinder(counter);
  const isPlain = first.kind === "if" ? first.condition.kind === "binary" : first.kind === "assign";
  if (!isPlain || census.handlers.size > 0) return finder.uses;
  if (first.kind === "if") walkOwn(first, finder);
  else finder.findIn([first]);
  return finder.uses;
}

export const currentRecords = eachStep((loop, { analysis, options }) => {
  if (loop.kind !== "for" || loop.counter.kind !== "variable") return undefined;
  const { counter, body } = loop;
  const finder = new ElementFinder(counter.variable);
  if (analysis.program.modules.some(({ recordTypes }) => recordTypes.length > 0)) finder.findIn(body);
  const frequent = [...finder.uses.values()].filter(({ length }) => length >= FEWEST_USES);
  if (frequent.length === 0 || !isSteady(analysis, loop, counter.variable)) return undefined;

  const first = body.find(isCode)!;
  const reached = reachedAtOnce(analysis, first, counter.variable);
  const aliases = frequent.flatMap(([use]): Step[] => {
    // Fetching it sooner must raise no error that the program would not. A test may have narrowed a later use.
    const isUnchecked = options.compiled && use.variable.array?.bounds;
    const isSafe =
      isUnchecked ||
      reached.has(use.variable) ||
      analysis.bounds.of({ ...use, subscripts: [counter] }) !== "unknown";
    return isSafe
      ? [{ kind: "alias", span: first.span, element: { ...use, subscripts: [{ ...counter }] } }]
      : [];
  });
  return aliases.length > 0 ? { ...loop, body: [...aliases, ...body] } : undefined;
});
