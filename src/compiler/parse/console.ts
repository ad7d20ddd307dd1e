import { FUNCTIONS } from "../dialects/qbasic/functions.js";
import {
  builtinCall,
  flag,
  parseExpression,
  parseFileNumber,
  parseFurther,
  parseOptional,
  parseReference,
  word,
} from "./expressions.js";
import { parseLine } from "./graphics.js";
import type { Parser } from "./parser.js";
import { builtinStatement, type Rules } from "./rule.js";
import type { Expression, Statement } from "./syntax.js";

/** The `#1,` that turns a console statement to a file. */
function parseChannel(parser: Parser): Expression | undefined {
  if (!parser.at("#")) return undefined;
  const file = parseFileNumber(parser);
  if (!parser.atStatementEnd() && !parser.accept(";")) parser.expect(",");
  return file;
}

function isSpacing(item: Expression): boolean {
  return item.kind === "builtin" && item.builtin.traits.printItem;
}

/** Adds a PRINT list to `items`, and tells whether it leaves the line open. */
function parsePrintList(parser: Parser, items: Expression[]): boolean {
  let list = items;
  let staysOnLine = false;
  while (!parser.atStatementEnd()) {
    staysOnLine = true;
    if (parser.accept(";")) continue;
    if (parser.accept(",")) {
      // After USING a comma only separates.
      if (list === items) parser.append(list, word(","));
    } else if (list === items && parser.accept("USING")) {
      list = [parseExpression(parser)];
      items.push(builtinCall(FUNCTIONS["PRINT USING/items"], list));
      staysOnLine = false;
    } else {
      const item = parseExpression(parser);
      parser.append(list, item);
      staysOnLine = isSpacing(item);
    }
  }
  return staysOnLine;
}

function parsePrint(parser: Parser, key: "PRINT" | "LPRINT"): Statement {
  const file = key === "PRINT" ? parseChannel(parser) : undefined;
  const items = file ? [file] : [];
  const form = file ? "PRINT #" : key;
  return builtinStatement(parser, parsePrintList(parser, items) ? `${form}/inline` : form, items);
}

function parseWrite(parser: Parser): Statement {
  const file = parseChannel(parser);
  const items = file ? [file] : [];
  while (!parser.atStatementEnd()) {
    parser.append(items, parseExpression(parser));
    if (!parser.acceptOneOf([",", ";"])) break;
  }
  return builtinStatement(parser, file ? "WRITE #" : "WRITE", items);
}

interface Prompt {
  readonly sameLine: boolean;
  readonly text: string | undefined;
  readonly asks: boolean;
}

function parsePrompt(parser: Parser): Prompt {
  const sameLine = parser.accept(";");
  if (parser.kind !== "string") return { sameLine, text: undefined, asks: !parser.accept(",") };
  const text = parser.value;
  parser.advance();
  return { sameLine, text, asks: parser.expectOneOf([";", ","]) === ";" };
}

function parseInput(parser: Parser): Statement {
  const file = parseChannel(parser);
  const prompt = file ? undefined : parsePrompt(parser);
  const targets = parser.list(parseReference);
  if (!prompt) return { kind: "read", span: parser.span(), file, targets };
  const { sameLine, text = "", asks } = prompt;
  return { kind: "input", span: parser.span(), prompt: asks ? `${text}? ` : text, sameLine, targets };
}

function parseLineSource(parser: Parser): Expression {
  const file = parseChannel(parser);
  if (file) return builtinCall(FUNCTIONS["LINE INPUT #"], [file]);
  const { sameLine, text } = parsePrompt(parser);
  const prompt: Expression | undefined = text ? { kind: "string", type: "string", value: text } : undefined;
  return builtinCall(FUNCTIONS["LINE INPUT"], [prompt, flag(sameLine)]);
}

function parseLineInput(parser: Parser): Statement {
  const value = parseLineSource(parser);
  const target = parseReference(parser);
  return { kind: "assign", span: parser.span(), target, value };
}

function parseWidth(parser: Parser): Statement {
  if (parser.accept("LPRINT")) {
    const printer: Expression = { kind: "string", type: "string", value: "LPT1:" };
    return builtinStatement(parser, "WIDTH/device", [printer, parseExpression(parser)]);
  }
  const key = parser.accept("#") ? "WIDTH/file" : "WIDTH";
  return builtinStatement(parser, key, [parseOptional(parser), parseFurther(parser)]);
}

export const CONSOLE_RULES: Rules = {
  PRINT: (parser) => parsePrint(parser, "PRINT"),
  LPRINT: (parser) => parsePrint(parser, "LPRINT"),
  WRITE: parseWrite,
  INPUT: parseInput,
  LINE: (parser) => (parser.accept("INPUT") ? parseLineInput(parser) : parseLine(parser)),
  WIDTH: parseWidth,
};
