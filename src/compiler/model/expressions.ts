import type { Builtin } from "../dialects/builtin.js";
import type { Routine } from "./program.js";
import type { Constant, Variable } from "./symbols.js";
import type { NumericType, RecordField, Type } from "./types.js";

// Every node carries its BASIC type. Conversions between numeric types are implied, never written out.
// Analyses key tables by node, so a node stands in one place only, except in statements copied whole.

export interface NumberLiteral {
  readonly kind: "number";
  readonly type: NumericType;
  /** As written: a SINGLE .1 is 0.1 here. Negative only for hexadecimal and octal. */
  readonly value: number;
  readonly radix?: 8 | 16;
}

export interface StringLiteral {
  readonly kind: "string";
  readonly type: "string";
  readonly value: string;
}

export interface ConstantUse {
  readonly kind: "constant";
  readonly type: Type;
  readonly constant: Constant;
}

export interface VariableUse {
  readonly kind: "variable";
  readonly type: Type;
  readonly variable: Variable;
}

export interface Element {
  readonly kind: "element";
  readonly type: Type;
  readonly variable: Variable;
  readonly subscripts: readonly Expression[];
}

export interface Field {
  readonly kind: "field";
  readonly type: Type;
  readonly record: Location;
  readonly field: RecordField;
}

/** Something that can be assigned, or passed by reference. */
export type Location = VariableUse | Element | Field;

/** `a()` as an argument, or the bare `a` of PUT, UBOUND or ERASE. */
export interface WholeArray {
  readonly kind: "wholeArray";
  readonly type: Type;
  readonly variable: Variable;
}

export interface Unary {
  readonly kind: "unary";
  readonly type: NumericType;
  readonly operator: "-" | "NOT";
  readonly operand: Expression;
}

export type ArithmeticOperator = "+" | "-" | "*" | "/" | "\\" | "MOD" | "^";
export type ComparisonOperator = "=" | "<>" | "<" | "<=" | ">" | ">=";
export type BitwiseOperator = "AND" | "OR" | "XOR" | "EQV" | "IMP";
export type BinaryOperator = ArithmeticOperator | ComparisonOperator | BitwiseOperator;

export interface Binary {
  readonly kind: "binary";
  readonly type: NumericType | "string";
  readonly operator: BinaryOperator;
  readonly left: Expression;
  readonly right: Expression;
}

/** A location in parentheses as a procedure's argument, which passes a copy. Other parentheses leave no node. */
export interface Copy {
  readonly kind: "copy";
  readonly type: Type;
  readonly operand: Location;
}

/** A FUNCTION or DEF FN call. An argument that is a Location is passed by reference, unless its parameter is by value. */
export interface FunctionCall {
  readonly kind: "call";
  readonly type: Type;
  readonly routine: Routine;
  readonly args: readonly Expression[];
}

/** Arguments stand in the order of the built-in's parameters, with `undefined` for those left out. */
export type BuiltinArguments = readonly (Expression | undefined)[];

export interface BuiltinCall {
  readonly kind: "builtin";
  readonly type: Type;
  readonly builtin: Builtin;
  readonly args: BuiltinArguments;
}

/** The argument of a `word` parameter, such as "xor" or "input"; "true" for a `flag`; "," in a PRINT list. */
export interface Word {
  readonly kind: "word";
  readonly type: "string";
  readonly word: string;
}

/** The argument of a `layout` parameter: stands for its own type. */
export interface TypeArgument {
  readonly kind: "layout";
  readonly type: Type;
}

/** True when the operand is 0. UNTIL and reversed branches use it; BASIC's NOT is bitwise. */
export interface Negation {
  readonly kind: "not";
  readonly type: "integer";
  readonly operand: Expression;
}

/** Joins two tests, and skips the second when the first decides. BASIC has no such operator. */
export interface ShortCircuit {
  readonly kind: "shortCircuit";
  readonly type: "integer";
  readonly operator: "and" | "or";
  readonly left: Expression;
  readonly right: Expression;
}

/** A test that runs under a resuming error handler, and counts as `fallback` after RESUME NEXT. Only structuring makes it. */
export interface GuardedTest {
  readonly kind: "guarded";
  readonly type: "integer";
  readonly operand: Expression;
  readonly fallback: boolean;
  /** It is an ELSEIF or a CASE, where RESUME leaves the whole construct. */
  readonly isArm?: boolean;
  readonly erl?: number;
}

export type Expression =
  | NumberLiteral
  | StringLiteral
  | ConstantUse
  | Location
  | WholeArray
  | Unary
  | Binary
  | Copy
  | FunctionCall
  | BuiltinCall
  | Word
  | TypeArgument
  | Negation
  | ShortCircuit
  | GuardedTest;

export function isLocation(expression: Expression): expression is Location {
  const { kind } = expression;
  return kind === "variable" || kind === "element" || kind === "field";
}

/** The variable or array element that a location lies in. */
export function rootOf(location: Location): VariableUse | Element {
  return location.kind === "field" ? rootOf(location.record) : location;
}

export function isComparison(operator: BinaryOperator): operator is ComparisonOperator {
  const first = operator[0];
  return first === "=" || first === "<" || first === ">";
}

export const isStringVariable = (
  expression: Expression,
): expression is VariableUse & { readonly type: "string" } =>
  expression.kind === "variable" && expression.type === "string";

export const OPPOSITE: Readonly<Record<ComparisonOperator, ComparisonOperator>> = {
  "=": "<>",
  "<>": "=",
  "<": ">=",
  "<=": ">",
  ">": "<=",
  ">=": "<",
};

/** For the same comparison with its sides swapped. */
export const MIRRORED: typeof OPPOSITE = { "=": "=", "<>": "<>", "<": ">", "<=": ">=", ">": "<", ">=": "<=" };
