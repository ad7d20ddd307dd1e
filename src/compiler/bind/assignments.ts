import type { Builtin } from "../dialects/builtin.js";
import { FUNCTIONS } from "../dialects/qbasic/functions.js";
import { STATEMENTS } from "../dialects/qbasic/statements.js";
import {
  type BuiltinArguments,
  type Expression,
  isLocation,
  isStringVariable,
  type Location,
} from "../model/expressions.js";
import type { Action, Assign } from "../model/statements.js";
import { isFixedString, isNumeric, isRecord, isText, type Type } from "../model/types.js";
import { someExpression } from "../model/walk.js";
import type * as Syntax from "../parse/syntax.js";
import type { Binder } from "./binder.js";
import { bindBuiltinArguments, builtinCall } from "./builtins.js";
import { wholeNumber } from "./operators.js";
import { bindTarget } from "./references.js";
import { copyOf, hasEffect, repeatable, repeatableLocation } from "./repeatable.js";
import { describeType, typeMismatch, variableRequired } from "./refusals.js";
import { emitSteps } from "./steps.js";

// Statements that store into variables. Most become assignments from built-ins.

export function assignment({ span }: Binder, target: Location, value: Expression): Assign {
  const { type } = target;
  if (type === value.type || (isNumeric(type) ? isNumeric(value.type) : isText(type) && isText(value.type))) {
    return { kind: "assign", span, target, value };
  }
  throw typeMismatch(
    isNumeric(type) ? "a number" : isText(type) ? "a string" : `a ${describeType(type)}`,
    value.type,
  );
}

function layoutOf(type: Type): Expression {
  return { kind: "layout", type };
}

function bindPlainTarget(binder: Binder, syntax: Syntax.Reference): Location {
  const target = bindTarget(binder, syntax);
  if (isRecord(target.type)) throw typeMismatch("a number or a string", target.type, syntax);
  return target;
}

export function bindInput(binder: Binder, { span, prompt, sameLine, targets }: Syntax.Input): void {
  binder.emit({
    kind: "input",
    span,
    prompt,
    sameLine,
    targets: targets.map((target) => bindPlainTarget(binder, target)),
  });
}

export function bindRead(binder: Binder, syntax: Syntax.Read): void {
  const steps: Action[] = [];
  let file = syntax.file && binder.number(syntax.file);
  const targets = syntax.targets.map((written) => bindPlainTarget(binder, written));
  if (file && targets.length > 1) file = repeatable(binder, file, "file", steps, targets.slice(0, -1));
  const { deviceReads } = binder.module.program;
  const source = file ? "INPUT #" : "READ";
  for (const target of targets) {
    const args = file ? [copyOf(file)] : [];
    const value = isText(target.type)
      ? builtinCall(deviceReads.formOf(FUNCTIONS[`${source}/string`]), args)
      : builtinCall(deviceReads.formOf(FUNCTIONS[`${source}/number`]), [...args, layoutOf(target.type)]);
    steps.push(assignment(binder, target, value));
  }
  emitSteps(binder, steps);
}

export function bindSwap(binder: Binder, first: Syntax.Reference, second: Syntax.Reference): void {
  const left = bindTarget(binder, first);
  const right = bindTarget(binder, second);
  if (left.type !== right.type && !(isText(left.type) && isText(right.type))) {
    throw typeMismatch(`another ${describeType(left.type)}`, right.type, second);
  }
  binder.emit({ kind: "swap", span: binder.span, left, right });
}

function emitBuiltin(binder: Binder, builtin: Builtin, args: BuiltinArguments): void {
  binder.emit({ kind: "builtin", span: binder.span, builtin, args });
}

export function bindOverwrite(binder: Binder, { builtin, target: written, args }: Syntax.Overwrite): void {
  const target = bindTarget(binder, written);
  if (isRecord(target.type) && builtin === FUNCTIONS["LSET/text"]) {
    const source = bindTarget(binder, args[0]);
    if (!isRecord(source.type)) throw typeMismatch("a record", source.type, args[0]);
    return emitBuiltin(binder, STATEMENTS["LSET/record"], [
      target,
      layoutOf(target.type),
      source,
      layoutOf(source.type),
    ]);
  }
  if (!isText(target.type)) throw typeMismatch("a string", target.type, written);
  const steps: Action[] = [];
  const values = [...bindBuiltinArguments(binder, builtin, args, 1)];
  // BASIC evaluates the start, the count and the text in that order, and the target's subscripts last.
  const mayChangeTarget =
    !isStringVariable(target) &&
    values.some((value) => value && someExpression(value, ({ kind }) => kind === "call"));
  if (mayChangeTarget || [target, values[2]].some((part) => part && someExpression(part, hasEffect))) {
    for (const index of [0, 2, 1]) {
      const value = values[index];
      if (value) values[index] = repeatable(binder, value, builtin.parameters[index + 1].name, steps);
    }
  }
  const place = repeatableLocation(binder, target, steps);
  const value = builtinCall(builtin, [copyOf(place), ...values]);
  emitSteps(binder, [...steps, { ...assignment(binder, place, value), inPlace: true }]);
}

export function bindGetOrPut(binder: Binder, syntax: Syntax.GetOrPut): void {
  const file = binder.number(syntax.file);
  const position = syntax.position ? [binder.number(syntax.position)] : [];
  const variable =
    syntax.kind === "put" ? binder.expression(syntax.variable) : bindTarget(binder, syntax.variable);
  if (!isLocation(variable)) throw variableRequired(syntax.variable);
  const { type } = variable;
  if (syntax.kind === "put" || isRecord(type)) {
    const builtin = STATEMENTS[syntax.kind === "put" ? "PUT/value" : "GET/record"];
    return emitBuiltin(binder, builtin, [file, variable, layoutOf(type), ...position]);
  }
  const steps: Action[] = [];
  const place = type === "string" ? repeatableLocation(binder, variable, steps) : variable;
  const [builtin, shape] = isFixedString(type)
    ? [FUNCTIONS["GET/fixed"], wholeNumber(type.length)]
    : type === "string"
      ? [FUNCTIONS["GET/string"], copyOf(place)]
      : [FUNCTIONS["GET/number"], layoutOf(type)];
  emitSteps(binder, [...steps, assignment(binder, place, builtinCall(builtin, [file, shape, ...position]))]);
}
