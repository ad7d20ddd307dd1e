// What a rewrite is, and the ways to make one.
import type { Analysis } from "../analyze/analyze-program.js";
import type { Expression, VariableUse } from "../model/expressions.js";
import { mapActions, mapExpressions, mapOperands, mapPlaces } from "../model/map.js";
import type { Place, Step } from "../model/places.js";
import { mapBodies, mapSteps, type Steps } from "../model/steps.js";
import type { Variable } from "../model/symbols.js";
import type { TranspileOptions } from "../transpile-types.js";

/** Gives a program that does the same. It may add variables, constants, routines and places, and keeps what it does not change. */
export type Rewrite = (
  analysis: Analysis,
  options: TranspileOptions,
) => Pick<Analysis, "program" | "structured">;

/** Where a list of steps stands. */
export interface Site {
  /** Of the program as it was before the walk: it knows no node that a rule has made. */
  readonly analysis: Analysis;
  readonly options: TranspileOptions;
  readonly place: Place;
  /** The step whose body it is. */
  readonly parent?: Step;
}

/** Rewrites one list of steps, and gives that very list if it finds nothing. The lists inside get their own turn. */
export type Rule = (steps: Steps, site: Site) => Steps;

/** Applies rules in order to every list, outermost first. They share one analysis, so none may ask about what another makes. */
export function inOneWalk(...rules: readonly Rule[]): Rewrite {
  const walk = (steps: Steps, site: Site): Steps =>
    mapSteps(
      rules.reduce((current, rule) => rule(current, site), steps),
      (parent) => mapBodies(parent, (body) => (body.length > 0 ? walk(body, { ...site, parent }) : body)),
    );
  return (analysis, options) => ({
    program: analysis.program,
    structured: mapPlaces(analysis.structured, (place) => walk(place.body, { analysis, options, place })),
  });
}

/** Puts any number of steps in the stead of each for which `replace` gives some. */
export function eachStep(replace: (step: Step, site: Site) => Step | Steps | undefined): Rule {
  return (steps, site) => mapSteps(steps, (step) => replace(step, site) ?? step);
}

/** Replaces steps one for one, also those under an error handler. */
export function eachAction(replace: (step: Step, site: Site) => Step | undefined): Rule {
  return (steps, site) => {
    const change = (step: Step): Step => replace(step, site) ?? step;
    return mapSteps(steps, (step) => mapActions(step, change));
  };
}

/** Replaces expressions, outermost first. */
export function eachExpression(
  replace: (expression: Expression) => Expression | undefined,
): (step: Step) => Step {
  const change = (expression: Expression): Expression =>
    mapOperands(replace(expression) ?? expression, change);
  return (step) => mapExpressions(step, change);
}

/** Gives each mention of a variable, at any depth, the variable that `replace` has for it. */
export function replaceVariables(body: Steps, replace: (use: VariableUse) => Variable | undefined): Steps {
  const inAction = eachExpression((use) => {
    if (use.kind !== "variable") return undefined;
    const variable = replace(use);
    return variable && { ...use, variable };
  });
  const inStep = (step: Step): Step => mapBodies(mapActions(step, inAction), inBody);
  const inBody = (steps: Steps): Steps => mapSteps(steps, inStep);
  return inBody(body);
}
