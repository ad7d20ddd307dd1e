// Formulas that are worked out with QBasic's 64 bits: precise`${hits} / ${shots} * 100`.
import { excludesZero } from "../../analyze/range.js";
import type { Mapping } from "../../dialects/builtin.js";
import type { Expression } from "../../model/expressions.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { noteBuiltin } from "./builtin-risks.js";

type Part = string | Ts.Expression;

const FUNCTION_NAMES: Partial<Record<Mapping, string>> = { abs: "abs", log: "log", sqrt: "sqr" };

const Precedence = { sum: 0, product: 1, operand: 2 } as const;

function partsOf(cx: Context, expression: Expression, around: number): Part[] {
  if (cx.analysis.precision.roundingOf(expression) !== "exact") {
    if (expression.kind === "unary") return ["-", ...partsOf(cx, expression.operand, Precedence.operand)];
    if (expression.kind === "builtin") {
      const { builtin, args } = expression;
      if (builtin.maps === "same") return partsOf(cx, args[0]!, around);
      const name = builtin.maps && FUNCTION_NAMES[builtin.maps];
      if (name) {
        const argument = partsOf(cx, args[0]!, Precedence.sum);
        noteBuiltin(cx, expression, expression);
        return [`${name}(`, ...argument, ")"];
      }
    } else if (expression.kind === "binary") {
      const { operator, left, right } = expression;
      const own = operator === "+" || operator === "-" ? Precedence.sum : Precedence.product;
      const parts = [...partsOf(cx, left, own), ` ${operator} `, ...partsOf(cx, right, own + 1)];
      if (operator === "/" && !excludesZero(cx.rangeOf(right))) cx.risk(expression);
      return own < around ? ["(", ...parts, ")"] : parts;
    }
  }
  const value = cx.number(expression);
  return [value.kind === "number" && !/^0[xo]/.test(value.text) ? value.text : value];
}

/** A number that is about to be cut, rounded to a whole one, or compared with one. */
export function nearWhole(cx: Context, expression: Expression): Ts.Expression {
  if (cx.options.loose || !cx.analysis.precision.needsAllBits(expression)) return cx.number(expression);
  return { kind: "tagged", tag: cx.file.runtime("precise"), parts: partsOf(cx, expression, Precedence.sum) };
}
