import { type Builtin, parameterAt, type ParameterKind } from "../dialects/builtin.js";
import { FUNCTIONS } from "../dialects/qbasic/functions.js";
import { STATEMENTS } from "../dialects/qbasic/statements.js";
import {
  type BuiltinArguments,
  type BuiltinCall,
  type Expression,
  isLocation,
} from "../model/expressions.js";
import type { BuiltinStatement } from "../model/statements.js";
import { isRecord, isText, sizeOf, type Type } from "../model/types.js";
import { Refusal } from "../parse/refusal.js";
import type * as Syntax from "../parse/syntax.js";
import type { Binder } from "./binder.js";
import { divertedOutput } from "./diverted-output.js";
import { floatType, wholeNumber } from "./operators.js";
import { argumentCountMismatch, typeMismatch, variableRequired } from "./refusals.js";
import { emitSteps } from "./steps.js";

export function builtinCall(builtin: Builtin, args: BuiltinArguments): BuiltinCall {
  return { kind: "builtin", type: resultType(builtin, args), builtin, args };
}

function resultType({ result = "integer" }: Builtin, args: BuiltinArguments): Type {
  switch (result) {
    case "float":
      return floatType(args[0]?.type ?? "single");
    case "same":
      return args[0]?.type ?? "single";
    case "target":
      return args.find((argument) => argument?.kind === "layout")?.type ?? "single";
    default:
      return result;
  }
}

export function bindBuiltinCall(binder: Binder, { builtin, args }: Syntax.BuiltinCall): Expression {
  if (builtin.traits.printItem) {
    throw new Refusal("syntax-error", "Syntax error", `${builtin.key} can only be an item of a PRINT list.`);
  }
  if (builtin === FUNCTIONS.LEN && args.length === 1 && args[0])
    return bindLength(binder.expression(args[0]), args[0]);
  const form = binder.module.program.deviceReads.formOf(builtin);
  return builtinCall(form, bindBuiltinArguments(binder, form, args));
}

function bindLength(operand: Expression, syntax: Syntax.Expression): Expression {
  if (isText(operand.type)) return builtinCall(FUNCTIONS.LEN, [operand]);
  if (!isLocation(operand)) throw variableRequired(syntax);
  return wholeNumber(sizeOf(operand.type));
}

export function bindBuiltinStatement(
  binder: Binder,
  { builtin: written, args, span }: Syntax.BuiltinStatement,
): void {
  const builtin =
    written === STATEMENTS.WIDTH && args[0] && isText(binder.expression(args[0]).type)
      ? STATEMENTS["WIDTH/device"]
      : written;
  const bound =
    builtin.parameters.at(-1)?.kind === "fields"
      ? bindFieldList(binder, args)
      : bindBuiltinArguments(binder, builtin, args);
  const statement: BuiltinStatement = { kind: "builtin", span, builtin, args: bound };
  emitSteps(binder, divertedOutput(statement) ?? [statement]);
}

/** The file, then widths and variables by turns. */
function bindFieldList(binder: Binder, args: Syntax.Arguments): Expression[] {
  return args.map((syntax, index) => {
    if (syntax && (index === 0 || index % 2 === 1)) return binder.number(syntax);
    const target = binder.target(syntax);
    if (target.type !== "string") throw typeMismatch("a string of variable length", target.type, syntax);
    return target;
  });
}

/** `skipped` counts the first parameters, whose arguments the caller supplies. */
export function bindBuiltinArguments(
  binder: Binder,
  builtin: Builtin,
  args: Syntax.Arguments,
  skipped = 0,
): (Expression | undefined)[] {
  const { parameters } = builtin;
  const bound: (Expression | undefined)[] = [];
  for (let index = skipped; index < Math.max(parameters.length, args.length + skipped); index++) {
    const parameter = parameterAt(builtin, index);
    const syntax = args[index - skipped];
    if (syntax && parameter) bound.push(bindArgument(binder, parameter.kind, syntax));
    else if (syntax) throw argumentCountMismatch(`${builtin.keyword} takes at most ${parameters.length}.`);
    else if (parameter?.form === "required")
      throw argumentCountMismatch(`${builtin.keyword} needs its ${parameter.name}.`);
    else if (parameter && parameter.form !== "rest") bound.push(undefined);
  }
  while (bound.length > 0 && bound[bound.length - 1] === undefined) bound.pop();
  return bound;
}

function bindArgument(binder: Binder, kind: ParameterKind, syntax: Syntax.Expression): Expression {
  switch (kind) {
    case "number":
      return binder.number(syntax);
    case "string":
      return binder.text(syntax);
    case "array":
      return binder.array(syntax);
    case "location":
      return binder.target(syntax);
    default: {
      if (kind === "item" && syntax.kind === "builtin" && syntax.builtin.traits.printItem) {
        return builtinCall(syntax.builtin, bindBuiltinArguments(binder, syntax.builtin, syntax.args));
      }
      const value = binder.expression(syntax);
      if (isRecord(value.type)) throw typeMismatch("a number or a string", value.type, syntax);
      return value;
    }
  }
}
