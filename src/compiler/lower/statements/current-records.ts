// A loop over an array of records names its current one: `const enemy = enemies.get(i)`.
import { type AccessListener, walkOwn } from "../../model/accesses.js";
import { Does } from "../../analyze/traits.js";
import { type Element, type Expression, rootOf } from "../../model/expressions.js";
import type { Step } from "../../model/places.js";
import type { For } from "../../model/statements.js";
import type { Variable } from "../../model/symbols.js";
import { isRecord } from "../../model/types.js";
import { forEachBody, isRemark } from "../../model/walk.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context, CurrentRecord } from "../context.js";
import { isInBounds, readLocation } from "../expressions/locations.js";
import { capitalised } from "../names/spelling.js";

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
function isSteady(cx: Context, loop: For<Step>, counter: Variable): boolean {
  const { effects, census, passing } = cx.analysis;
  const [body, others] = [effects.ofLoopBody(loop), effects.interrupting];
  return (
    !passing.boxed.has(counter) &&
    !census.bits.has(body.writes | (others.writes & census.bits.lasting), counter) &&
    ((body.traits | others.traits) & Does.reshape) === 0
  );
}

/** The arrays whose element the first step is sure to reach before it does anything else. */
function reachedAtOnce(cx: Context, first: Step, counter: Variable): ReadonlyMap<Variable, unknown> {
  const finder = new ElementFinder(counter);
  const isPlain = first.kind === "if" ? first.condition.kind === "binary" : first.kind === "assign";
  if (!isPlain || cx.analysis.census.handlers.size > 0) return finder.uses;
  if (first.kind === "if") walkOwn(first, finder);
  else finder.findIn([first]);
  return finder.uses;
}

/** `enemy` for `enemies`, if that is free; else `blockAtI`. */
function nameFor(cx: Context, array: Variable, counter: Variable): string {
  const name = cx.names.of(array);
  const singular = name.replace(/ies$/, "y").replace(/(?<=\w{2}[^siu])s$/, "");
  return cx.temporary(
    cx.temporaries.has(singular) || singular === name
      ? `${name}At${capitalised(cx.names.of(counter))}`
      : singular,
  );
}

/** Lowers a FOR's body, after declaring the current records that it mentions often. */
export function withCurrentRecords(
  cx: Context,
  loop: For<Step>,
  lower: () => Ts.Statement[],
): Ts.Statement[] {
  const first = loop.body.find((step) => !isRemark(step));
  if (!cx.program.inventory.hasRecordArrays || !first || loop.counter.kind !== "variable") return lower();
  const counter = loop.counter.variable;
  if (!isSteady(cx, loop, counter)) return lower();
  const finder = new ElementFinder(counter);
  finder.findIn(loop.body);
  const reached = reachedAtOnce(cx, first, counter);
  const declarations: Ts.Statement[] = [];
  const named: CurrentRecord[] = [];
  for (const [array, uses] of finder.uses) {
    // Fetching it sooner must raise no error that the program would not. A test may have narrowed a later use.
    const element = { ...uses[0], subscripts: [loop.counter] };
    if (uses.length < FEWEST_USES || !(reached.has(array) || isInBounds(cx, element))) continue;
    const name = nameFor(cx, array, counter);
    declarations.push(ts.constant(name, readLocation(cx, element), { span: first.span }));
    named.push({ array, counter, name });
  }
  cx.currentRecords.push(...named);
  const body = lower();
  cx.currentRecords.length -= named.length;
  for (const { name } of named) cx.temporaries.release(name);
  return [...declarations, ...body];
}
