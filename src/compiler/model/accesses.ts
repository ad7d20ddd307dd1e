import { type Builtin, type Parameter, parameterAt } from "../dialects/builtin.js";
import {
  type BuiltinArguments,
  type Expression,
  type FunctionCall,
  isLocation,
  isStringVariable,
  type Location,
  rootOf,
} from "./expressions.js";
import type { Step } from "./places.js";
import type { SubCall } from "./statements.js";
import type { Variable } from "./symbols.js";

export type CallSite = FunctionCall | SubCall;

export interface BuiltinUse {
  readonly builtin: Builtin;
  readonly args: BuiltinArguments;
}

/** Hears, in order of evaluation, what a statement or expression touches. */
export interface AccessListener {
  read(use: Expression & { readonly variable: Variable }): void;
  /** `whole` when nothing of the old value is left. A built-in that writes, and DIM, have no `target`. */
  write(variable: Variable, whole: boolean, target?: Location): void;
  builtin(use: BuiltinUse): void;
  call(site: CallSite): void;
}

/** The variable that an argument lets its receiver change. */
export function referencedVariable(argument: Expression): Variable | undefined {
  if (argument.kind === "wholeArray") return argument.variable;
  return isLocation(argument) ? rootOf(argument).variable : undefined;
}

const isAddressed = ({ kind }: Parameter): boolean =>
  kind === "location" || kind === "fields" || kind === "references";

/** The arguments of a built-in that the runtime keeps hold of, or reaches by address. */
export function addressedArguments({ builtin, args }: BuiltinUse): readonly Location[] {
  if (!builtin.parameters.some(isAddressed)) return NO_LOCATIONS;
  return args.filter((argument, index): argument is Location => {
    const kind = argument && isLocation(argument) && parameterAt(builtin, index)?.kind;
    if (kind === "fields") return argument!.type === "string";
    return kind === "references" ? args[index - 1]?.kind !== "word" : kind === "location";
  });
}

const NO_LOCATIONS: readonly Location[] = [];

function walkAll(expressions: BuiltinArguments, listener: AccessListener): void {
  for (const expression of expressions) if (expression) walkExpression(expression, listener);
}

/** A string variable is read only when its operator runs. */
function walkOperands(operands: BuiltinArguments, listener: AccessListener): void {
  for (const operand of operands)
    if (operand && !isStringVariable(operand)) walkExpression(operand, listener);
  for (const operand of operands) if (operand && isStringVariable(operand)) listener.read(operand);
}

const mayBeWritten = (parameter: Parameter): boolean => parameter.isFilled || isAddressed(parameter);

function walkWrites(use: BuiltinUse, listener: AccessListener): void {
  for (const location of addressedArguments(use)) listener.write(rootOf(location).variable, false);
  for (const [index, argument] of use.args.entries()) {
    const variable = argument && parameterAt(use.builtin, index)?.isFilled && referencedVariable(argument);
    if (variable) listener.write(variable, false);
  }
}

function walkBuiltin(use: BuiltinUse, listener: AccessListener): void {
  walkOperands(use.args, listener);
  if (use.builtin.parameters.some(mayBeWritten)) walkWrites(use, listener);
  listener.builtin(use);
}

export function walkExpression(expression: Expression, listener: AccessListener): void {
  switch (expression.kind) {
    case "number":
    case "string":
      return;
    case "variable":
    case "wholeArray":
      return listener.read(expression);
    case "binary":
    case "shortCircuit":
      if (isStringVariable(expression.left))
        return walkOperands([expression.left, expression.right], listener);
      walkExpression(expression.left, listener);
      return walkExpression(expression.right, listener);
    case "element":
      walkAll(expression.subscripts, listener);
      return listener.read(expression);
    case "builtin":
      return walkBuiltin(expression, listener);
    case "field":
      return walkExpression(expression.record, listener);
    case "call":
      walkAll(expression.args, listener);
      return listener.call(expression);
    case "unary":
    case "copy":
    case "not":
    case "guarded":
      return walkExpression(expression.operand, listener);
    default:
  }
}

function walkTarget(target: Location, listener: AccessListener): void {
  const root = rootOf(target);
  if (root.kind === "element") walkAll(root.subscripts, listener);
  listener.write(root.variable, target.kind === "variable", root);
}

/** Walks what a step does itself, leaving out the steps inside it. */
export function walkOwn(step: Step, listener: AccessListener): void {
  switch (step.kind) {
    case "assign":
      walkExpression(step.value, listener);
      return walkTarget(step.target, listener);
    case "builtin":
    case "onEvent":
      return walkBuiltin(step, listener);
    case "if":
      return walkExpression(step.condition, listener);
    case "call":
      walkAll(step.args, listener);
      return listener.call(step);
    case "for":
      walkAll([step.start, step.limit, step.step], listener);
      return walkTarget(step.counter, listener);
    case "loop":
      return step.test && walkExpression(step.test.condition, listener);
    case "select":
      walkExpression(step.selector, listener);
      for (const { tests } of step.cases) {
        for (const test of tests)
          walkAll(test.kind === "range" ? [test.low, test.high] : [test.value], listener);
      }
      return;
    case "alias":
      return walkExpression(step.element, listener);
    case "input":
      for (const target of step.targets) walkTarget(target, listener);
      return;
    case "swap":
      walkAll([step.left, step.right], listener);
      walkTarget(step.left, listener);
      return walkTarget(step.right, listener);
    case "dim":
      for (const { lower, upper } of step.bounds) walkAll([lower, upper], listener);
      return listener.write(step.variable, false);
    default:
  }
}
