import { FUNCTIONS } from "../dialects/qbasic/functions.js";
import type { Expression } from "./expressions.js";

/** The value of a literal or a CONST, with any sign before it. */
export function constantNumber(expression: Expression | undefined): number | undefined {
  switch (expression?.kind) {
    case "number":
      return expression.type === "single" ? Math.fround(expression.value) : expression.value;
    case "constant":
      return typeof expression.constant.value === "number" ? expression.constant.value : undefined;
    case "unary": {
      const operand = expression.operator === "-" ? constantNumber(expression.operand) : undefined;
      return operand === undefined ? undefined : 0 - operand;
    }
    default:
      return undefined;
  }
}

/** The value of literals, CONSTs and CHR$ of ASCII codes, joined by +. */
export function constantText(expression: Expression | undefined): string | undefined {
  switch (expression?.kind) {
    case "string":
      return expression.value;
    case "constant":
      return typeof expression.constant.value === "string" ? expression.constant.value : undefined;
    case "builtin": {
      const code = expression.builtin === FUNCTIONS.CHR$ ? constantNumber(expression.args[0]) : undefined;
      return code !== undefined && code === (code & 127) ? String.fromCharCode(code) : undefined;
    }
    case "binary": {
      const right = expression.type === "string" ? constantText(expression.right) : undefined;
      const left = right === undefined ? undefined : constantText(expression.left);
      return left === undefined ? undefined : left + right;
    }
    default:
      return undefined;
  }
}
