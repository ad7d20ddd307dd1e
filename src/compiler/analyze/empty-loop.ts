import type { Step } from "../model/places.js";
import type { For } from "../model/statements.js";
import { isRemark } from "../model/walk.js";

/** A FOR with nothing in it, which programs use to pass time. */
export function isEmptyLoop(
  step: Step,
): step is For<Step> & { readonly counter: { readonly kind: "variable" } } {
  return step.kind === "for" && step.counter.kind === "variable" && step.body.every(isRemark);
}
