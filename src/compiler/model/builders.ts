// Makes nodes, so that a rewrite reads like what it gives.
import type { Builtin } from "../dialects/builtin.js";
import type { BinaryOperator, BuiltinArguments, Expression, Location } from "./expressions.js";
import type { Assign, BuiltinStatement, StatementBase } from "./statements.js";
import type { NumericType, Type } from "./types.js";

export function number(value: number): Expression {
  if (value < 0) return { kind: "unary", type: "double", operator: "-", operand: number(-value) };
  return { kind: "number", type: "double", value };
}

export const word = (text: string): Expression => ({ kind: "word", type: "string", word: text });

export function binary(
  left: Expression,
  operator: BinaryOperator,
  right: Expression,
  type: NumericType = "double",
): Expression {
  return { kind: "binary", type, operator, left, right };
}

export function call(builtin: Builtin, type: Type, ...args: BuiltinArguments): Expression {
  return { kind: "builtin", type, builtin, args };
}

/** `origin` is the step that it stands for, whose position and comment it keeps. */
export function statement(
  { span, trailing, erl }: StatementBase,
  builtin: Builtin,
  ...args: BuiltinArguments
): BuiltinStatement {
  return { kind: "builtin", span, trailing, erl, builtin, args };
}

export function assign({ span, trailing, erl }: StatementBase, target: Location, value: Expression): Assign {
  return { kind: "assign", span, trailing, erl, target, value };
}
