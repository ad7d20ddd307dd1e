// `a$ = a$ + b$` is `a += b`.
import { type Expression, isStringVariable } from "../../model/expressions.js";
import { sameExpression } from "../../model/same-expression.js";
import { someExpression } from "../../model/walk.js";
import { eachAction } from "../rewrite.js";

const firstPartOf = (text: Expression): Expression =>
  text.kind === "binary" ? firstPartOf(text.left) : text;

export const appendStrings = eachAction((step, { analysis }) => {
  if (step.kind !== "assign" || step.inPlace) return undefined;
  const { target, value } = step;
  if (!isStringVariable(target) || value.kind !== "binary" || !sameExpression(firstPartOf(value), target))
    return undefined;
  // BASIC would see what a FUNCTION in a later part does to the string.
  const mayChange =
    someExpression(value, ({ kind }) => kind === "call") &&
    analysis.census.bits.has(
      analysis.aliases.mayWrite(analysis.effects.ofExpression(value)),
      target.variable,
    );
  return mayChange ? undefined : { ...step, appends: true };
});
