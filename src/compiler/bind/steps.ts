import type { Action } from "../model/statements.js";
import type { Binder } from "./binder.js";

/** The steps of one BASIC statement. */
export function emitSteps(binder: Binder, steps: readonly Action[]): void {
  if (steps.length === 0) return;
  const { span, erl } = binder;
  if (steps.length === 1) binder.emit(steps[0]);
  else
    binder.emit({
      kind: "sequence",
      span,
      steps: erl === undefined ? steps : steps.map((step) => ({ ...step, erl })),
    });
}
