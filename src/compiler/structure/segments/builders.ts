// The few expressions and statements that structuring has to make up.
import { STATEMENTS } from "../../dialects/qbasic/statements.js";
import type { Span } from "../../diagnostic.js";
import type { BinaryOperator, Expression, Location } from "../../model/expressions.js";
import type { Routine } from "../../model/program.js";
import type { Assign, BuiltinStatement, StatementBase } from "../../model/statements.js";
import type { Variable } from "../../model/symbols.js";
import type { NumericType, Type } from "../../model/types.js";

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

export function binary(
  left: Expression,
  operator: BinaryOperator,
  right: Expression,
  type: NumericType = "integer",
): Expression {
  return { kind: "binary", type, operator, left, right };
}

export function assign(target: Location, value: Expression, span: Span): Assign {
  return { kind: "assign", span, target, value };
}

export function setFlag(flag: Variable, value: boolean, span: Span): Assign {
  return assign(use(flag), integer(value ? -1 : 0), span);
}

export function raise(code: number, { span, erl }: StatementBase): BuiltinStatement {
  return { kind: "builtin", span, erl, builtin: STATEMENTS.ERROR, args: [integer(code)] };
}

/** A copy with nodes of its own, since analyses key their tables by node. */
export function fresh<Node extends Expression>(node: Node): Node {
  const expression: Expression = node;
  const all = <Item extends Expression | undefined>(items: readonly Item[]): Item[] =>
    items.map((item) => item && fresh(item));
  switch (expression.kind) {
    case "binary":
      return { ...node, left: fresh(expression.left), right: fresh(expression.right) };
    case "unary":
    case "copy":
      return { ...node, operand: fresh(expression.operand) };
    case "field":
      return { ...node, record: fresh(expression.record) };
    case "element":
      return { ...node, subscripts: all(expression.subscripts) };
    case "call":
    case "builtin":
      return { ...node, args: all(expression.args) };
    default:
      return { ...node };
  }
}
