import type { Builtin } from "../dialects/builtin.js";
import { FUNCTIONS } from "../dialects/qbasic/functions.js";
import type { BinaryOperator, Word } from "../model/expressions.js";
import { MAX_CHAIN, MAX_NESTING, MAX_ROW, pastLimit } from "./limits.js";
import { fitsItsType } from "./numbers.js";
import type { Parser } from "./parser.js";
import { Refusal } from "./refusal.js";
import type { Arguments, BuiltinCall, Expression, Reference } from "./syntax.js";

const NOT_LEVEL = 6;
const NEGATION_LEVEL = 12;
const LEVELS = new Map<string, number>(
  [
    ["IMP"],
    ["EQV"],
    ["XOR"],
    ["OR"],
    ["AND"],
    [],
    ["=", "<>", "<", "<=", ">", ">="],
    ["+", "-"],
    ["MOD"],
    ["\\"],
    ["*", "/"],
    [],
    ["^"],
  ].flatMap((operators, index) => operators.map((operator) => [operator, index + 1] as const)),
);

export function word(text: string): Word {
  return { kind: "word", type: "string", word: text };
}

export function flag(isSet: boolean): Word | undefined {
  return isSet ? word("true") : undefined;
}

export function integer(value: number): Expression {
  return { kind: "number", type: "integer", value };
}

export function builtinCall(builtin: Builtin, args: Arguments): BuiltinCall {
  return { kind: "builtin", builtin, args };
}

export function parseExpression(parser: Parser): Expression {
  if (parser.depth === 0) parser.operators = 0;
  return parseAbove(parser, 0);
}

/** An expression, or nothing where a comma or the statement's end comes first. */
export function parseOptional(parser: Parser): Expression | undefined {
  return parser.at(",") || parser.atStatementEnd() ? undefined : parseExpression(parser);
}

/** The argument after the next comma, if there is one. */
export function parseFurther(parser: Parser): Expression | undefined {
  return parser.accept(",") ? parseOptional(parser) : undefined;
}

/** An expression that may have a file number's `#` before it. */
export function parseFileNumber(parser: Parser): Expression {
  parser.accept("#");
  return parseExpression(parser);
}

/** `= value` */
export function parseAssigned(parser: Parser): Expression {
  parser.expect("=");
  return parseExpression(parser);
}

export function parseParenthesized(parser: Parser): Expression {
  parser.expect("(");
  const expression = parseExpression(parser);
  parser.expect(")");
  return expression;
}

export function parseArgument(parser: Parser): Expression {
  if (!parser.settings.isListing) {
    if (parser.accept("BYVAL")) return { kind: "byValue", operand: parseExpression(parser) };
    parser.accept("SEG");
  }
  return parseExpression(parser);
}

/** A list in parentheses, which may be empty. */
export function parseArguments(parser: Parser, parseItem = parseArgument): Expression[] | undefined {
  const closer = parser.accept("(") ? ")" : parser.accept("[") ? "]" : undefined;
  if (!closer) return undefined;
  const args = parser.at(closer) ? [] : parser.list(parseItem);
  parser.expect(closer);
  return args;
}

export function parseReference(parser: Parser): Reference {
  if (parser.kind !== "name") throw parser.expected("variable");
  const { text, key, type, suffixed, span } = parser.anyWord();
  const args = parseArguments(parser);
  const fields = parser.accept(".") ? parser.anyWord() : undefined;
  return { kind: "reference", text, key, type, suffixed, span, args, fields };
}

/** An expression whose operators all bind tighter than `level`. */
function parseAbove(parser: Parser, level: number): Expression {
  if (++parser.depth > MAX_NESTING * 2) throw pastLimit("nested parentheses", MAX_NESTING);
  let left = parseOperand(parser);
  let row = 0;
  while (parser.kind === "symbol" || parser.kind === "keyword") {
    const operatorLevel = LEVELS.get(parser.word) ?? 0;
    if (operatorLevel <= level) break;
    if (++parser.operators > MAX_CHAIN) throw pastLimit("operators in one expression", MAX_CHAIN);
    const operator = parser.word as BinaryOperator;
    if (operator !== "+" && ++row > MAX_ROW) throw pastLimit("operators other than + in a row", MAX_ROW);
    parser.advance();
    left = { kind: "binary", operator, left, right: parseAbove(parser, operatorLevel) };
  }
  parser.depth--;
  return left;
}

function parseOperand(parser: Parser): Expression {
  switch (parser.kind) {
    case "name":
      return parseReference(parser);
    case "number":
      return parseNumber(parser);
    case "string": {
      const { value } = parser;
      parser.advance();
      return { kind: "string", type: "string", value };
    }
    case "keyword":
      if (parser.accept("NOT"))
        return { kind: "unary", operator: "NOT", operand: parseAbove(parser, NOT_LEVEL) };
      return parseFunction(parser);
    default:
      if (parser.accept("-"))
        return { kind: "unary", operator: "-", operand: parseAbove(parser, NEGATION_LEVEL) };
      if (parser.accept("+")) return parseAbove(parser, NEGATION_LEVEL);
      if (!parser.at("(")) throw parser.expected("expression");
      return { kind: "parentheses", operand: parseParenthesized(parser) };
  }
}

function parseNumber(parser: Parser): Expression {
  const literal = parser.number;
  if (!fitsItsType(literal)) {
    const hint = `The number is too large for ${literal.type.toUpperCase()}.`;
    throw new Refusal("syntax-number", "Illegal number", hint, parser.tokenSpan());
  }
  parser.advance();
  return literal;
}

function parseFunction(parser: Parser): Expression {
  const builtin = parser.settings.dialect.functions.get(parser.word);
  if (!builtin) throw parser.expected("expression");
  if (builtin === FUNCTIONS.ERL) parser.settings.readsErl = true;
  parser.advance();
  const [first] = builtin.parameters;
  if (first?.form === "required" && !parser.at("(")) throw parser.expected("(");
  const args = (first && parseArguments(parser, parseFileNumber)) ?? [];
  // File 0 is the keyboard.
  if (builtin === FUNCTIONS.INPUT$ && args[1]?.kind === "number" && args[1].value === 0)
    return builtinCall(builtin, args.slice(0, 1));
  const form = builtin.forms
    .values()
    .find((form) => form.traits.overload && form.parameters.length === args.length);
  return builtinCall(form ?? builtin, args);
}
