import {
  type Binary,
  type BinaryOperator,
  type Expression,
  isComparison,
  type NumberLiteral,
} from "../model/expressions.js";
import { isNumeric, isRecord, isText, type NumericType, type Type } from "../model/types.js";
import { typeMismatch } from "./refusals.js";

/** The type of `/`, `^`, SQR and their kin. */
export function floatType(type: Type): NumericType {
  return type === "long" || type === "double" ? "double" : "single";
}

/** The type that `\`, MOD and the logical operators round an operand to. */
export function integralType(type: Type): NumericType {
  return type === "integer" ? "integer" : "long";
}

/** The narrowest type that holds both exactly. */
function widerType(left: NumericType, right: NumericType): NumericType {
  if (left === right || right === "integer") return left;
  return left === "integer" ? right : "double";
}

function numericResult(operator: BinaryOperator, left: NumericType, right: NumericType): NumericType {
  const wider = widerType(left, right);
  switch (operator) {
    case "+":
    case "-":
    case "*":
      return wider;
    case "/":
    case "^":
      return floatType(wider);
    default:
      return isComparison(operator) ? "integer" : integralType(wider);
  }
}

function resultType(operator: BinaryOperator, left: Type, right: Type): Binary["type"] {
  if (isNumeric(left)) {
    if (isNumeric(right)) return numericResult(operator, left, right);
    throw typeMismatch(`a number after ${operator}`, right);
  }
  if (isRecord(left) || (operator !== "+" && !isComparison(operator))) {
    throw typeMismatch(`a number before ${operator}`, left);
  }
  if (!isText(right)) throw typeMismatch(`a string after ${operator}`, right);
  return operator === "+" ? "string" : "integer";
}

export function binary(left: Expression, operator: BinaryOperator, right: Expression): Binary {
  return { kind: "binary", type: resultType(operator, left.type, right.type), operator, left, right };
}

export function negation(operand: Expression): Expression {
  return { kind: "not", type: "integer", operand };
}

export function wholeNumber(value: number): NumberLiteral {
  return { kind: "number", type: value > 32767 ? "long" : "integer", value };
}
