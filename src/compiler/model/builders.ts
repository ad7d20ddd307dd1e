// Makes nodes, so that the code that makes up a step reads like it.
import type { Builtin } from "../dialects/builtin.js";
import { STATEMENTS } from "../dialects/qbasic/statements.js";
import type { Span } from "../diagnostic.js";
import type { BinaryOperator, BuiltinArguments, Expression, Location } from "./expressions.js";
import type { Routine } from "./program.js";
import type { Assign, BuiltinStatement, StatementBase } from "./statements.js";
import type { Variable } from "./symbols.js";
import type { NumericType, Type } from "./types.js";

export function temporary(routine: Routine, name: string, type: Type, span: Span): Variable {
  return { name, type, storage: routine.kind === "main" ? "module" : "local", temporary: true, span };
}

export function use(variable: Variable): Location {
  return { kind: "variable", type: variable.type, variable };
}

export function integer(value: number): Expression {
  if (value < 0) return { kind: "unary", type: "integer", operator: "-", operand: integer(-value) };
  return { kind: "number", type: value > 32767 ? "long" : "integer", value };
}

export function number(value: number): Expression {
  if (value < 0) return { kind: "unary", type: "double", operator: "-", operand: number(-value) };
  return { kind: "number", type: "double", value };
}

export const word = (text: string): Expression => ({ kind: "word", type: "string", word: text });

export function binary(
  left: Expression,
  operator: BinaryOperator,
  right: Expression,
  type: NumericType = "integer",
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

export function assign(target: Location, value: Expression, span: Span): Assign {
  return { kind: "assign", span, target, value };
}

export function setFlag(flag: Variable, value: boolean, span: Span): Assign {
  return assign(use(flag), integer(value ? -1 : 0), span);
}

export function raise(code: number, { span, erl }: StatementBase): BuiltinStatement {
  return statement({ span, erl }, STATEMENTS.ERROR, integer(code));
}
