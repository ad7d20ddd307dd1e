// `IF a THEN IF b THEN` is how BASIC spells `a && b`.
import type { Step } from "../../model/places.js";
import { isChain, join } from "../../model/steps.js";
import { eachStep } from "../rewrite.js";

function joined(outer: Step): Step {
  if (outer.kind !== "if" || outer.otherwise.length > 0 || !isChain(outer.consequent)) return outer;
  const [inner] = outer.consequent;
  if (inner.kind !== "if" || inner.otherwise.length > 0 || inner.span.line !== outer.span.line) return outer;
  const condition = join(outer.condition, "and", inner.condition);
  return joined({
    ...outer,
    condition,
    consequent: inner.consequent,
    trailing: outer.trailing ?? inner.trailing,
  });
}

export const chainedIfs = eachStep(joined);
