// An IF that has only an ELSE tests the opposite.
import { isCode, negate } from "../../model/steps.js";
import { eachStep } from "../rewrite.js";

export const emptyThen = eachStep((step) =>
  step.kind === "if" && step.consequent.every(({ kind }) => kind === "blank") && step.otherwise.some(isCode)
    ? { ...step, condition: negate(step.condition), consequent: step.otherwise, otherwise: [] }
    : undefined,
);
