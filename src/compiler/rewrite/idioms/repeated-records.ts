// A record that the rest of a list keeps picking from its array gets a name: `const foe = foes.get(n)`.
import type { Analysis } from "../../analyze/analyze-program.js";
import { Does } from "../../analyze/traits.js";
import { walkOwn } from "../../model/accesses.js";
import type { Element, Expression } from "../../model/expressions.js";
import { copyOf } from "../../model/map.js";
import type { Step } from "../../model/places.js";
import { sameExpression } from "../../model/same-expression.js";
import { forEachStep, isChain } from "../../model/steps.js";
import type { Variable } from "../../model/symbols.js";
import { isRecord } from "../../model/types.js";
import { someExpression } from "../../model/walk.js";
import type { Rule } from "../rewrite.js";

const FEWEST_USES = 3;
/** Of one array in one list. It keeps the search linear. */
const MOST_ELEMENTS = 16;

/** The records that a step itself picks by plain subscripts. */
function recordsOf(step: Step): Element[] {
  const records: Element[] = [];
  const take = (use: Expression | undefined): void => {
    if (use?.kind !== "element" || !isRecord(use.type)) return;
    if (use.subscripts.every(({ kind }) => kind === "variable" || kind === "number" || kind === "constant"))
      records.push(use);
  };
  walkOwn(step, { read: take, write: (_variable, _whole, target) => take(target), builtin() {}, call() {} });
  return records;
}

/** Whether fetching a record just before the step that picks it raises no error that the step would not. */
function mayGoFirst({ bounds, census }: Analysis, step: Step, record: Element): boolean {
  const head = step.kind === "if" ? step.condition : step.kind === "assign" ? step.value : undefined;
  const isEventful = ({ kind }: Expression): boolean =>
    kind === "call" || kind === "shortCircuit" || kind === "guarded";
  if (!head || someExpression(head, isEventful)) return false;
  return (
    bounds.of(record) !== "unknown" ||
    (census.handlers.size === 0 && !someExpression(head, ({ kind }) => kind === "builtin"))
  );
}

interface Tally {
  readonly record: Element;
  uses: number;
  /** The earliest step before which it may be named. */
  first?: number;
}

export const repeatedRecords: Rule = (steps, { analysis }) => {
  if (isChain(steps) || analysis.program.modules.every(({ recordTypes }) => recordTypes.length === 0))
    return steps;
  const tallies = new Map<Variable, Tally[]>();
  function tallyOf(record: Element): Tally | undefined {
    const known = tallies.getOrInsertComputed(record.variable, () => []);
    const tally = known.find((each) => sameExpression(each.record, record));
    return tally ?? (known.length < MOST_ELEMENTS ? known[known.push({ record, uses: 0 }) - 1] : undefined);
  }
  if (!steps.some((step) => recordsOf(step).length > 0)) return steps;

  const { effects, aliases, census, passing } = analysis;
  const { interrupting } = effects;
  let [writes, traits] = [aliases.mayWrite(interrupting) & census.bits.lasting, interrupting.traits];
  const isSteady = (subscript: Expression): boolean =>
    subscript.kind !== "variable" ||
    !(passing.boxed.has(subscript.variable) || census.bits.has(writes, subscript.variable));
  for (let index = steps.length - 1; index >= 0; index--) {
    const step = steps[index];
    const own = effects.ofSteps([step]);
    writes |= aliases.mayWrite(own);
    if ((traits |= own.traits) & Does.reshape) break;
    forEachStep([step], (inner) => {
      for (const tally of recordsOf(inner).map(tallyOf)) if (tally) tally.uses++;
    });
    for (const record of recordsOf(step)) {
      const tally = tallyOf(record);
      if (!tally || tally.uses < FEWEST_USES || !record.subscripts.every(isSteady)) continue;
      // `players[1]` is as short as any name for it.
      const isNamed =
        record.subscripts.every(({ kind }) => kind !== "variable") &&
        analysis.plainArrays.has(record.variable);
      if (!isNamed && mayGoFirst(analysis, step, record)) tally.first = index;
    }
  }
  const named = Map.groupBy([...tallies.values()].flat(), ({ first }) => first);
  named.delete(undefined);
  if (named.size === 0) return steps;
  return steps.flatMap((step, index) => [
    ...(named.get(index) ?? []).map(({ record }): Step => ({
      kind: "alias",
      span: step.span,
      element: copyOf(record),
    })),
    step,
  ]);
};
