// Picks, for each kind of expression and each use of it, the code that lowers it.
import { holderIn, isLogical, isTruthValued, trueValueOf } from "../../analyze/booleans.js";
import { constantNumber } from "../../model/constant-value.js";
import { type Expression, type GuardedTest, isComparison } from "../../model/expressions.js";
import { isNumeric } from "../../model/types.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { asInteger, lowerArithmetic, lowerUnary } from "./arithmetic.js";
import { underHandler } from "./attempts.js";
import { lowerBuiltinCall } from "./builtin-functions.js";
import { lowerFunctionCall } from "./calls.js";
import { concatenate, partsOf } from "./concatenation.js";
import { binaryTest, differsFrom, isTruth, negatedIf } from "./conditions.js";
import { flagComparison, flagNumber, isFlag } from "./flags.js";
import { lowerConstant, lowerLiteral } from "./literals.js";
import { holderOf, readLocation } from "./locations.js";

/** The kinds that read alike whatever their type. */
function lowerOperand(cx: Context, expression: Expression): Ts.Expression {
  switch (expression.kind) {
    case "variable":
    case "element":
    case "field":
      return readLocation(cx, expression);
    case "constant":
      return lowerConstant(cx, expression);
    case "builtin":
      return lowerBuiltinCall(cx, expression);
    case "call":
      return lowerFunctionCall(cx, expression);
    case "copy":
      return cx.value(expression.operand);
    default:
      throw new Error(`A ${expression.kind} node stands where a value should`);
  }
}

export function lowerNumber(cx: Context, expression: Expression): Ts.Expression {
  switch (expression.kind) {
    case "number":
      return lowerLiteral(cx, expression);
    case "unary":
      return lowerUnary(cx, expression);
    case "binary": {
      const { operator } = expression;
      const isTest =
        isComparison(operator) || (isLogical(operator) && isTruthValued(expression, cx.analysis.flags));
      return isTest ? cx.call("truth", cx.test(expression)) : lowerArithmetic(cx, expression);
    }
    case "not":
    case "shortCircuit":
    case "guarded":
      return cx.call("truth", cx.test(expression));
    default: {
      const trueValue = trueValueOf(expression, cx.analysis.flags);
      return trueValue ? flagNumber(cx, expression, trueValue) : lowerOperand(cx, expression);
    }
  }
}

export function lowerText(cx: Context, expression: Expression): Ts.Expression {
  if (expression.kind === "string") return ts.string(expression.value);
  return expression.kind === "binary"
    ? concatenate(cx, partsOf(cx, expression))
    : lowerOperand(cx, expression);
}

export function lowerValue(cx: Context, expression: Expression): Ts.Expression {
  if (expression.kind === "wholeArray") return holderOf(cx, expression.variable);
  return isNumeric(expression.type) ? cx.number(expression) : cx.text(expression);
}

function guardedTest(
  cx: Context,
  { operand, fallback, erl, isArm }: GuardedTest,
  negate: boolean,
): Ts.Expression {
  const arm = isArm ? { answer: !negate } : undefined;
  const { code, attempt } = underHandler(cx, erl, () => cx.test(operand, negate), arm);
  return attempt ? ts.binary(attempt, "??", fallback === negate ? ts.FALSE : ts.TRUE) : code;
}

/** Any other constant is a switch that its author may want to flip, so it keeps its name. */
const isSpelledTruth = (expression: Expression): boolean =>
  expression.kind !== "constant" || /^(true|false)$/i.test(expression.constant.name);

export function lowerTest(cx: Context, expression: Expression, negate: boolean): Ts.Expression {
  if (expression.kind === "binary") {
    const test = flagComparison(cx, expression, negate) ?? binaryTest(cx, expression, negate);
    if (test) return test;
  } else if (expression.kind === "not") {
    return cx.test(expression.operand, !negate);
  } else if (expression.kind === "shortCircuit") {
    const { left, operator, right } = expression;
    return ts.binary(
      cx.test(left, negate),
      (operator === "and") === negate ? "||" : "&&",
      cx.test(right, negate),
    );
  } else if (expression.kind === "guarded") {
    return guardedTest(cx, expression, negate);
  } else if (expression.kind === "unary" && expression.operator === "NOT") {
    const { operand } = expression;
    return isTruth(cx, operand) ? cx.test(operand, !negate) : differsFrom(asInteger(cx, operand), -1, negate);
  } else if (expression.kind === "copy") {
    return cx.test(expression.operand, negate);
  } else if (isFlag(cx, holderIn(expression))) {
    return negatedIf(negate, lowerOperand(cx, expression));
  } else if (negate && expression.kind === "builtin" && isTruthValued(expression, cx.analysis.flags)) {
    return ts.unary("!", lowerOperand(cx, expression));
  }
  const known = isSpelledTruth(expression) ? constantNumber(expression) : undefined;
  if (known !== undefined) return (known === 0) === negate ? ts.TRUE : ts.FALSE;
  const isBits = expression.kind === "binary" && isLogical(expression.operator);
  return differsFrom(isBits ? lowerArithmetic(cx, expression) : cx.number(expression), 0, negate);
}
