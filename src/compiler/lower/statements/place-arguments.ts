// Turns `d = 6; roll(d)` into `roll(6)`.
import type { Analysis } from "../../analyze/analyze-program.js";
import type { Enter, Step } from "../../model/places.js";
import type { Assign } from "../../model/statements.js";
import type { Variable } from "../../model/symbols.js";
import { isNumeric } from "../../model/types.js";
import { mayFail } from "../../rewrite/may-fail.js";

/** Whether it does not matter when, or on which line, the value is worked out. */
function isQuiet(analysis: Analysis, { target, value }: Assign): boolean {
  if (!isNumeric(target.type)) return ["string", "variable", "constant"].includes(value.kind);
  return analysis.effects.ofExpression(value).traits === 0 && !mayFail(analysis, value, target.type);
}

/** The assignments just before `steps[index]` that only set up its arguments, and can stand in the call instead. */
export function argumentsBefore(
  analysis: Analysis,
  steps: readonly Step[],
  index: number,
): Map<Variable, Assign> {
  const { effects, definitions, census, placement } = analysis;
  const enter = steps[index] as Enter;
  const { parameters } = placement.signatures.of(enter.place);
  const { writes } = effects.ofPlace(enter.place);
  const found = new Map<Variable, Assign>();
  let readLater = 0n;
  let nextEventful = parameters.length;
  for (let step = steps[--index]; step?.kind === "assign"; step = steps[--index]) {
    const { target, value, span } = step;
    if (target.kind !== "variable" || step.inPlace || step.appends || step.trailing !== undefined) break;
    const { variable } = target;
    const position = parameters.indexOf(variable);
    if (position < 0 || found.has(variable) || variable.comments || !definitions.isFollowed(variable)) break;
    if (analysis.passing.boxed.has(variable) || census.bits.has(readLater, variable)) break;
    if (!census.bits.has(writes, variable) && definitions.isReadAfterEnter(enter, variable)) break;
    const evaluation = effects.ofExpression(value);
    if (evaluation.writes !== 0n) break;
    if (!isQuiet(analysis, step)) {
      // An error has to name the same line, and effects keep their order.
      if (span.line !== enter.span.line || position > nextEventful) break;
      nextEventful = position;
    }
    readLater |= evaluation.reads;
    found.set(variable, step);
  }
  return found;
}
