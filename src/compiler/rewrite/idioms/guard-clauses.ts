// An IF that only leaves needs no ELSE, unless it is one of a chain of ELSEIFs.
import { completes, isChain, isElseIf } from "../../model/steps.js";
import { eachStep, type Rule } from "../rewrite.js";

export const guardClauses: Rule = eachStep((step, site) => {
  if (step.kind !== "if" || isElseIf(step, site.parent)) return undefined;
  const { consequent, otherwise } = step;
  if (consequent.length !== 1 || otherwise.length === 0 || isChain(otherwise) || completes(consequent))
    return undefined;
  return [{ ...step, otherwise: [] }, ...guardClauses(otherwise, site)];
});
