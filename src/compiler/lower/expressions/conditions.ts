import { constantTruth, isLogical, isOddOrZero, isTruthValued, trueValueOf } from "../../analyze/booleans.js";
import { constantNumber, constantText } from "../../model/constant-value.js";
import { includes, type Range, TRUTH } from "../../analyze/range.js";
import {
  type Binary,
  type ComparisonOperator,
  type Expression,
  isComparison,
  MIRRORED,
  OPPOSITE,
} from "../../model/expressions.js";
import { sameExpression } from "../../model/same-expression.js";
import { isText } from "../../model/types.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context, Risk } from "../context.js";
import { asInteger } from "./arithmetic.js";
import { needsConversion } from "./conversion.js";
import { nearWhole } from "./precise.js";
import { roughNumber } from "./literals.js";

const OPERATORS = { "=": "===", "<>": "!==", "<": "<", "<=": "<=", ">": ">", ">=": ">=" } as const;
/** `allOf` and `anyOf` take this many. */
const MOST_OPERANDS = 4;

export const negatedIf = (negate: boolean, test: Ts.Expression): Ts.Expression =>
  negate ? ts.unary("!", test) : test;

export const differsFrom = (value: Ts.Expression, other: number, negate: boolean): Ts.Expression =>
  ts.binary(value, negate ? "===" : "!==", ts.number(other));

export function isTruth(cx: Context, expression: Expression): boolean {
  return isTruthValued(expression, cx.analysis.flags) || includes(TRUTH, cx.rangeOf(expression));
}

/** Glyphs sort otherwise than their bytes, but all of them after ASCII. */
const isAscii = (expression: Expression): boolean => /^[\0-\x7f]*$/.test(constantText(expression) ?? "\x80");

/** Compares a subject, which is already lowered, with another value. */
export function compareWith(
  cx: Context,
  [subject, left]: readonly [Expression, Ts.Expression],
  operator: ComparisonOperator,
  other: Expression,
  lower: (other: Expression) => Ts.Expression,
): Ts.Expression {
  const isEquality = operator === "=" || operator === "<>";
  const right = lower(other);
  if (isEquality || !isText(subject.type) || isAscii(other) || isAscii(subject)) {
    return ts.binary(left, OPERATORS[operator], right);
  }
  return ts.binary(cx.call("compare", left, right), OPERATORS[operator], ts.number(0));
}

/** Whether no value of a subject tells a SINGLE literal from the decimal that its author wrote. */
function isComparedAlike(
  literal: Expression,
  { single, fractionBits }: Range,
  operator: ComparisonOperator,
): boolean {
  const digits = literal.kind === "unary" ? literal.operand : literal;
  const rounded = constantNumber(literal);
  if (digits.kind !== "number" || digits.type !== "single" || rounded === undefined) return false;
  const written = Math.sign(rounded) * digits.value;
  const unit = 2 ** -fractionBits;
  const nearest = [rounded, written].flatMap((value) => [
    Math.floor(value / unit) * unit,
    Math.ceil(value / unit) * unit,
  ]);
  const holds = (value: number, bound: number): boolean =>
    operator === "<>" ? value !== bound : operator.includes(value < bound ? "<" : value > bound ? ">" : "=");
  const candidates = unit > 0 ? nearest : single ? [rounded] : undefined;
  return candidates?.every((value) => holds(value, rounded) === holds(value, written)) ?? false;
}

function comparison(cx: Context, { left, right }: Binary, operator: ComparisonOperator): Ts.Expression {
  const truth = operator === "=" || operator === "<>" ? constantTruth(right) : undefined;
  if (truth !== undefined && constantNumber(left) === undefined && isTruthValued(left, cx.analysis.flags)) {
    return cx.test(left, truth !== (operator === "="));
  }
  const side = (own: Expression, other: Expression): Ts.Expression =>
    cx.analysis.precision.needsAllBits(own) && cx.rangeOf(other).integral
      ? nearWhole(cx, own)
      : isComparedAlike(own, cx.rangeOf(other), own === right ? operator : MIRRORED[operator])
        ? roughNumber(cx, own)
        : cx.value(own);
  return compareWith(cx, [left, side(left, right)], operator, right, () => side(right, left));
}

function isSameRisk(a: Risk, b: Risk): boolean {
  return (
    !!a.expression &&
    !!b.expression &&
    a.conversion === b.conversion &&
    sameExpression(a.expression, b.expression)
  );
}

/** Whether the operand of a logical operator, rounded, is non-zero. */
function operandTest(cx: Context, operand: Expression, negate: boolean): Ts.Expression {
  return !trueValueOf(operand, cx.analysis.flags) && needsConversion(cx, operand, "long")
    ? differsFrom(asInteger(cx, operand), 0, negate)
    : cx.test(operand, negate);
}

const operandsOf = (test: Ts.Expression, operator: Ts.BinaryOperator): Ts.Expression[] =>
  test.kind === "binary" && test.operator === operator
    ? [...operandsOf(test.left, operator), test.right]
    : [test];

/** BASIC evaluates both sides, so the second may be skipped only if it has no effect and no new way to fail. */
function junction(
  cx: Context,
  { left, right }: Binary,
  operator: "&&" | "||",
  negate: [boolean, boolean],
): Ts.Expression {
  const [start, effectsAtStart] = [cx.risks.length, cx.effects];
  const first = operandTest(cx, left, negate[0]);
  const middle = cx.risks.length;
  const effectsInMiddle = cx.effects;
  const second = operandTest(cx, right, negate[1]);
  const known = effectsInMiddle === effectsAtStart ? cx.risks.slice(start, middle) : [];
  const isSkippable =
    cx.effects === effectsInMiddle &&
    cx.risks.slice(middle).every((risk) => known.some((other) => isSameRisk(risk, other)));
  if (isSkippable) return ts.binary(first, operator, second);
  const name = operator === "&&" ? "allOf" : "anyOf";
  const isSame = first.kind === "call" && first.callee.kind === "identifier" && first.callee.name === name;
  const earlier = isSame ? first.args : operandsOf(first, operator);
  return earlier.length < MOST_OPERANDS ? cx.call(name, ...earlier, second) : cx.call(name, first, second);
}

/** A comparison, or a logical operator that can work on booleans. */
export function binaryTest(cx: Context, expression: Binary, negate: boolean): Ts.Expression | undefined {
  const { operator, left, right } = expression;
  if (isComparison(operator)) return comparison(cx, expression, negate ? OPPOSITE[operator] : operator);
  if (!isLogical(operator)) return undefined;
  if (operator === "OR") return junction(cx, expression, negate ? "&&" : "||", [negate, negate]);
  if (operator === "AND") {
    const isBoolean = isTruth(cx, right) || isTruth(cx, left) || isOddOrZero(expression, cx.analysis.flags);
    return isBoolean ? junction(cx, expression, negate ? "||" : "&&", [negate, negate]) : undefined;
  }
  if (!isTruth(cx, right) || !isTruth(cx, left)) return undefined;
  if (operator === "IMP") return junction(cx, expression, negate ? "&&" : "||", [!negate, negate]);
  return ts.binary(cx.test(left), (operator === "XOR") === negate ? "===" : "!==", cx.test(right));
}
