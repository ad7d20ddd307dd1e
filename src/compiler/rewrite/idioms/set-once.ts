// What a program sets once, before any use, is declared so: `max = 9: DIM a(max)` gives a constant and a static array.
import type { Analysis } from "../../analyze/analyze-program.js";
import { convert, evaluate } from "../../bind/evaluate.js";
import { Refusal } from "../../parse/refusal.js";
import { type AccessListener, referencedVariable, walkOwn } from "../../model/accesses.js";
import type { Expression } from "../../model/expressions.js";
import { mapExpressions, mapOperands, mapPlaces, withField } from "../../model/map.js";
import type { Action, Assign, Dim } from "../../model/statements.js";
import type { Step } from "../../model/places.js";
import { forEachStep, mapBodies, mapSteps, type Steps } from "../../model/steps.js";
import type { Constant, Variable } from "../../model/symbols.js";
import type { Comments, Type } from "../../model/types.js";
import { someExpression } from "../../model/walk.js";
import type { Rewrite } from "../rewrite.js";
import { findFirstSteps } from "../setup-steps.js";

/** The DIM of a larger array stays where it is, since it may run out of memory. */
const MOST_ELEMENTS = 2 ** 17;

/** The variables that more than one statement gives a value, or a size; and those that some DIM's bounds read. */
function survey({ census, effects }: Analysis): { changing: Set<Variable>; sizing: Set<Variable> } {
  const [set, changing, sizing] = [new Set<Variable>(), new Set<Variable>(), new Set<Variable>()];
  const change = (variable: Variable): unknown => (set.has(variable) ? changing : set).add(variable);
  let step: Step;
  const listener: AccessListener = {
    read({ variable }) {
      if (step.kind === "dim") sizing.add(variable);
    },
    write(variable) {
      if (!variable.array || step.kind === "dim") change(variable);
    },
    builtin({ builtin, args }) {
      if (builtin.traits.reshapes)
        for (const array of args) if (array?.kind === "wholeArray") changing.add(array.variable);
    },
    call({ routine, args }) {
      args.forEach((argument, index) => {
        const variable = referencedVariable(argument);
        if (variable && !variable.array && effects.changesArgument(routine, index)) changing.add(variable);
      });
    },
  };
  for (const { body } of census.units.keys()) forEachStep(body, (each) => walkOwn((step = each), listener));
  for (const parameter of [...set, ...changing].filter(
    ({ array, storage }) => array && storage === "parameter",
  ))
    for (const array of census.users.keys())
      if (array.array && array.type === parameter.type) changing.add(array);
  return { changing, sizing };
}

/** The value of a constant expression, where it does not depend on how intermediate results are rounded. */
function exactValue(expression: Expression, type: Type): Constant["value"] | undefined {
  try {
    const value = evaluate(expression);
    const isInexact = (part: Expression): boolean => {
      const result = evaluate(part);
      return typeof result === "number" && !(Number.isInteger(result) && Math.abs(result) <= 2 ** 24);
    };
    if (value === undefined || typeof type !== "string") return undefined;
    const computes = someExpression(
      expression,
      (part) => part.kind === "binary" || (part.kind === "unary" && part.operator === "NOT"),
    );
    const compares = someExpression(
      expression,
      (part) => part.kind === "binary" && part.type !== "string" && part.left.type === "string",
    );
    return compares || (computes && someExpression(expression, isInexact)) ? undefined : convert(value, type);
  } catch (thrown) {
    if (thrown instanceof Refusal) return undefined;
    throw thrown;
  }
}

class Hoister {
  readonly constants = new Map<Variable, Constant>();
  readonly arrays = new Map<Variable, Variable>();
  /** The steps that have become declarations, each with the comments that it may still take. */
  readonly hoisted = new Map<Step, { leading: string[] }>();

  readonly replaced = (expression: Expression): Expression => {
    const inner = expression.kind === "copy" ? expression.operand : expression;
    const constant = inner.kind === "variable" ? this.constants.get(inner.variable) : undefined;
    if (constant) return { kind: "constant", type: constant.type, constant };
    const changed = mapOperands(expression, this.replaced);
    return changed.kind === "element" || changed.kind === "wholeArray"
      ? withField(changed, "variable", this.arrays.get(changed.variable) ?? changed.variable)
      : changed;
  };

  takeAssignment(step: Assign, variable: Variable): void {
    const expression = this.replaced(step.value);
    const value = step.inPlace ? undefined : exactValue(expression, variable.type);
    if (value === undefined) return;
    const { name, type } = variable;
    this.constants.set(variable, {
      name,
      type,
      value,
      expression,
      span: step.span,
      comments: this.hoist(step, variable),
    });
  }

  takeDim(step: Dim): void {
    const { variable } = step;
    const bounds = step.bounds.map(({ lower, upper }) => ({
      lower: lower && this.replaced(lower),
      upper: this.replaced(upper),
    }));
    const counts = bounds.map(({ lower, upper }) => {
      const [low, high] = [lower ? exactValue(lower, "integer") : 0, exactValue(upper, "integer")];
      return Number(high) - Number(low) + 1;
    });
    if (!counts.every((count) => count > 0) || counts.reduce((a, b) => a * b) > MOST_ELEMENTS) return;
    this.arrays.set(variable, { ...variable, array: { bounds }, comments: this.hoist(step, variable) });
  }

  readonly without = (steps: Steps): Steps => {
    const gone = new Set<Step>();
    // A comment goes along if the whole paragraph that it heads does.
    let first: { leading: string[] } | undefined;
    let endsParagraph = true;
    for (const step of steps.toReversed()) {
      const hoisted = this.hoisted.get(step.kind === "sequence" ? step.steps[0] : step);
      if (step.kind === "comment" && first && !step.closes) {
        first.leading.unshift(step.text);
        gone.add(step);
      } else if (!hoisted) {
        first = undefined;
      } else if (endsParagraph) {
        first = hoisted;
      }
      if (!hoisted) endsParagraph = step.kind === "comment" || step.kind === "blank";
    }
    return mapSteps(steps, (step) => (gone.has(step) ? [] : (this.kept(step) ?? [])));
  };

  private kept(step: Step): Step | undefined {
    if (this.hoisted.has(step)) return undefined;
    if (step.kind === "attempt") {
      const action = this.kept(step.action) as Action | undefined;
      return action && withField(step, "action", action);
    }
    if (step.kind !== "sequence") return mapBodies(mapExpressions(step, this.replaced), this.without);
    const actions = mapSteps(step.steps, (action) => this.kept(action) ?? []) as readonly Action[];
    if (actions.length > 0) return withField(step, "steps", actions);
    return step.trailing === undefined
      ? undefined
      : { kind: "comment", span: step.span, text: step.trailing };
  }

  private hoist(step: Step, { comments }: Variable): Comments {
    const notes = [comments?.trailing, step.trailing].filter((note) => note !== undefined);
    const taken = { trailing: notes.pop(), leading: [...(comments?.leading ?? []), ...notes] };
    this.hoisted.set(step, taken);
    return taken;
  }
}

export const setOnce: Rewrite = (analysis) => {
  const { program, census } = analysis;
  const [module, ...others] = program.modules;
  if (census.clears.size > 0) return analysis;
  const { changing, sizing } = survey(analysis);
  const own = new Set(module.main.variables).difference(new Set(module.common));
  const hoister = new Hoister();
  for (const step of findFirstSteps(analysis)) {
    const variable = step.kind === "dim" ? step.variable : referencedVariable(step.target)!;
    const users = census.users.get(variable)!;
    if (!own.has(variable) || changing.has(variable) || users.some((user) => user.module !== module))
      continue;
    if (step.kind === "dim") hoister.takeDim(step);
    // What one function keeps to itself is a `const` there already.
    else if ((users.length > 1 || sizing.has(variable)) && !analysis.aliases.isOpenToOthers(variable))
      hoister.takeAssignment(step, variable);
  }
  if (hoister.hoisted.size === 0) return analysis;

  const { constants, arrays } = hoister;
  const main = {
    ...module.main,
    constants: [...module.main.constants, ...constants.values()],
    variables: module.main.variables
      .filter((each) => !constants.has(each))
      .map((each) => arrays.get(each) ?? each),
  };
  const structured = mapPlaces(analysis.structured, ({ body }) => hoister.without(body));
  return {
    program: { ...program, modules: [{ ...module, main }, ...others] },
    structured: new Map(
      structured
        .entries()
        .map(([routine, each]) =>
          routine === module.main ? [main, { ...each, routine: main }] : [routine, each],
        ),
    ),
  };
};
