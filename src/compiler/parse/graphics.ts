import {
  flag,
  integer,
  parseExpression,
  parseFurther,
  parseOptional,
  parseReference,
  word,
} from "./expressions.js";
import type { Parser } from "./parser.js";
import { builtinStatement, type Rules } from "./rule.js";
import type { Expression, Statement } from "./syntax.js";

interface Point {
  readonly x: Expression;
  readonly y: Expression;
  readonly step: Expression | undefined;
}

function parsePoint(parser: Parser): Point {
  const step = flag(parser.accept("STEP"));
  parser.expect("(");
  const x = parseExpression(parser);
  parser.expect(",");
  const y = parseExpression(parser);
  parser.expect(")");
  return { x, y, step };
}

function parseSecondPoint(parser: Parser): Point {
  parser.expect("-");
  return parsePoint(parser);
}

/** Up to `count` further arguments, any of which may be left out. */
function parseTail(parser: Parser, count: number): (Expression | undefined)[] {
  const tail: (Expression | undefined)[] = [];
  while (tail.length < count) tail.push(parseFurther(parser));
  return tail;
}

export function parseLine(parser: Parser): Statement {
  const given = parser.at("-") ? undefined : parsePoint(parser);
  const to = parseSecondPoint(parser);
  const color = parseFurther(parser);
  const shape = parser.accept(",") ? parser.acceptOneOf(["B", "BF"]) : undefined;
  const isFilled = shape === "BF" || (shape === "B" && parser.accept("F"));
  const style = parseFurther(parser);
  if (!given && !shape) return builtinStatement(parser, "LINE/to", [to.x, to.y, color, style, to.step]);
  const from = given ?? { x: integer(0), y: integer(0), step: flag(true) };
  const common = [from.x, from.y, to.x, to.y, color];
  if (isFilled) return builtinStatement(parser, "LINE/filled", [...common, from.step, to.step]);
  return builtinStatement(parser, shape ? "LINE/box" : "LINE", [...common, style, from.step, to.step]);
}

export function parseGetSprite(parser: Parser): Statement {
  const from = parsePoint(parser);
  const to = parseSecondPoint(parser);
  parser.expect(",");
  const image = parseReference(parser);
  return builtinStatement(parser, "GET/sprite", [from.x, from.y, to.x, to.y, image, from.step, to.step]);
}

export function parsePutSprite(parser: Parser): Statement {
  const { x, y, step } = parsePoint(parser);
  parser.expect(",");
  const image = parseReference(parser);
  const verb = parser.accept(",") ? parser.expectOneOf(["PSET", "PRESET", "AND", "OR", "XOR"]) : undefined;
  return builtinStatement(parser, "PUT/sprite", [x, y, image, verb && word(verb.toLowerCase()), step]);
}

/** A point, then `count` arguments. */
function atPoint(parser: Parser, key: "PSET" | "PRESET" | "CIRCLE" | "PAINT", count: number): Statement {
  const { x, y, step } = parsePoint(parser);
  return builtinStatement(parser, key, [x, y, ...parseTail(parser, count), step]);
}

/** Nothing, or a rectangle and then `count` arguments. */
function withRectangle(parser: Parser, key: "VIEW" | "WINDOW", count: number): Statement {
  const screen = flag(parser.accept("SCREEN"));
  if (parser.atStatementEnd()) return builtinStatement(parser, key, []);
  const from = parsePoint(parser);
  const to = parseSecondPoint(parser);
  return builtinStatement(parser, key, [from.x, from.y, to.x, to.y, ...parseTail(parser, count), screen]);
}

function parseViewPrint(parser: Parser): Statement {
  const top = parseOptional(parser);
  if (top) parser.expect("TO");
  return builtinStatement(parser, "VIEW PRINT", top ? [top, parseExpression(parser)] : []);
}

export const GRAPHICS_RULES: Rules = {
  PSET: (parser) => atPoint(parser, "PSET", 1),
  PRESET: (parser) => atPoint(parser, "PRESET", 1),
  CIRCLE: (parser) => atPoint(parser, "CIRCLE", 5),
  PAINT: (parser) => atPoint(parser, "PAINT", 3),
  VIEW: (parser) => (parser.accept("PRINT") ? parseViewPrint(parser) : withRectangle(parser, "VIEW", 2)),
  WINDOW: (parser) => withRectangle(parser, "WINDOW", 0),
  PALETTE: (parser) =>
    parser.accept("USING")
      ? builtinStatement(parser, "PALETTE USING", [parseReference(parser)])
      : builtinStatement(parser, "PALETTE", [parseOptional(parser), parseFurther(parser)]),
};
