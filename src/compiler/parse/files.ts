import {
  parseAssigned,
  parseExpression,
  parseFileNumber,
  parseFurther,
  parseOptional,
  parseReference,
  word,
} from "./expressions.js";
import { parseGetSprite, parsePutSprite } from "./graphics.js";
import type { Parser } from "./parser.js";
import { builtinStatement, type Rules } from "./rule.js";
import type { Expression, Statement } from "./syntax.js";

function parseAccess(parser: Parser): Expression {
  if (parser.expectOneOf(["READ", "WRITE"]) === "WRITE") return word("write");
  return word(parser.accept("WRITE") ? "readWrite" : "read");
}

function parseOpen(parser: Parser): Statement {
  const first = parseExpression(parser);
  if (parser.accept(",")) {
    const file = parseFileNumber(parser);
    return builtinStatement(parser, "OPEN/short", [first, file, parseFurther(parser), parseFurther(parser)]);
  }
  const mode = parser.accept("FOR")
    ? parser.expectOneOf(["INPUT", "OUTPUT", "APPEND", "RANDOM", "BINARY"])
    : "RANDOM";
  const access = parser.accept("ACCESS") ? parseAccess(parser) : undefined;
  const lock = parser.accept("SHARED")
    ? word("shared")
    : parser.accept("LOCK")
      ? parseAccess(parser)
      : undefined;
  parser.expect("AS");
  const file = parseFileNumber(parser);
  const length = parser.accept("LEN") ? parseAssigned(parser) : undefined;
  return builtinStatement(parser, "OPEN", [file, first, word(mode.toLowerCase()), length, access, lock]);
}

function parseField(parser: Parser): Statement {
  const file = parseFileNumber(parser);
  const parseItem = (): Expression[] => {
    const width = parseExpression(parser);
    parser.expect("AS");
    return [width, parseReference(parser)];
  };
  return builtinStatement(parser, "FIELD", [
    file,
    ...(parser.accept(",") ? parser.list(parseItem).flat() : []),
  ]);
}

/** Tells `GET (x, y)` from `GET (file), record`. */
function atPoint(parser: Parser): boolean {
  if (!parser.at("(")) return parser.at("STEP");
  const mark = parser.mark();
  parser.advance();
  parseExpression(parser);
  const isPair = parser.at(",");
  parser.rewind(mark);
  return isPair;
}

function parseGetOrPut(parser: Parser, kind: "get" | "put"): Statement {
  const file = parseFileNumber(parser);
  const position = parseFurther(parser);
  const variable = parseFurther(parser);
  if (variable) return { kind, span: parser.span(), file, position, variable };
  return builtinStatement(parser, kind === "get" ? "GET/buffer" : "PUT/buffer", [file, position]);
}

function parseLock(parser: Parser, key: "LOCK" | "UNLOCK"): Statement {
  const file = parseFileNumber(parser);
  const first = parser.accept(",") && !parser.at("TO") ? parseOptional(parser) : undefined;
  const last = parser.accept("TO") ? parseExpression(parser) : undefined;
  return builtinStatement(parser, key, [file, first, last]);
}

function parseRename(parser: Parser): Statement {
  const from = parseExpression(parser);
  parser.expect("AS");
  return builtinStatement(parser, "NAME", [from, parseExpression(parser)]);
}

export const FILE_RULES: Rules = {
  OPEN: parseOpen,
  FIELD: parseField,
  GET: (parser) => (atPoint(parser) ? parseGetSprite(parser) : parseGetOrPut(parser, "get")),
  PUT: (parser) => (atPoint(parser) ? parsePutSprite(parser) : parseGetOrPut(parser, "put")),
  LOCK: (parser) => parseLock(parser, "LOCK"),
  UNLOCK: (parser) => parseLock(parser, "UNLOCK"),
  NAME: parseRename,
};
