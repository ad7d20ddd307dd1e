import { parseAssigned, parseExpression } from "./expressions.js";
import { MAX_PARAMETERS, pastLimit } from "./limits.js";
import type { Parser } from "./parser.js";
import { builtinStatement, type Rules } from "./rule.js";
import type { Bounds, Declarator, Name, Signature, SimpleType, Statement, TypeName } from "./syntax.js";

const TYPE_WORDS = new Map<string, SimpleType | "any">([
  ["INTEGER", "integer"],
  ["LONG", "long"],
  ["SINGLE", "single"],
  ["DOUBLE", "double"],
  ["STRING", "string"],
  ["ANY", "any"],
]);

function parseTypeName(parser: Parser): TypeName {
  const type = TYPE_WORDS.get(parser.word);
  if (!type) return { kind: "record", name: parser.name() };
  parser.advance();
  return type === "string" && parser.accept("*")
    ? { kind: "fixedString", length: parseExpression(parser) }
    : type;
}

function parseBounds(parser: Parser): Bounds {
  const first = parseExpression(parser);
  return parser.accept("TO")
    ? { lower: first, upper: parseExpression(parser) }
    : { lower: undefined, upper: first };
}

function finishDeclarator(parser: Parser, name: Name, byValue: boolean): Declarator {
  let bounds: Bounds[] | undefined;
  const closer = parser.accept("(") ? ")" : parser.accept("[") ? "]" : undefined;
  if (closer) {
    bounds = parser.at(closer) ? [] : parser.list(parseBounds);
    parser.expect(closer);
  }
  return { name, bounds, as: parser.accept("AS") ? parseTypeName(parser) : undefined, byValue };
}

function parseDeclarator(parser: Parser): Declarator {
  return finishDeclarator(parser, parser.name(), false);
}

function parseParameter(parser: Parser): Declarator {
  const byValue = parser.acceptOneOf(["BYVAL", "SEG"]) === "BYVAL";
  return finishDeclarator(parser, parser.name(), byValue);
}

/** A line between TYPE and END TYPE. */
export function parseRecordField(parser: Parser): Statement {
  const item = finishDeclarator(parser, parser.anyWord(), false);
  if (item.bounds) throw parser.expected("AS", "A field cannot be an array before BASIC 7.");
  if (!item.as)
    throw parser.expected("AS", "A TYPE holds only lines of the form `name AS type`, up to END TYPE.");
  return { kind: "field", span: parser.span(), item };
}

function parseSignature(parser: Parser, form: Signature["form"]): Signature {
  const name = parser.name();
  parser.accept("CDECL");
  if (parser.accept("ALIAS")) parseAlias(parser);
  if (!parser.accept("(")) return { form, name, parameters: undefined };
  const parameters = parser.at(")") ? [] : parser.list(parseParameter);
  if (parameters.length > MAX_PARAMETERS) throw pastLimit("parameters", MAX_PARAMETERS);
  parser.expect(")");
  return { form, name, parameters };
}

/** The linker's name for a procedure, which means nothing here. */
function parseAlias(parser: Parser): void {
  if (parser.kind !== "string") throw parser.expected("string");
  parser.advance();
}

function parseProcedure(parser: Parser, form: Signature["form"]): Statement {
  const signature = parseSignature(parser, form);
  const isStatic = parser.accept("STATIC");
  const value = form === "def" && parser.at("=") ? parseAssigned(parser) : undefined;
  return { kind: "procedure", span: parser.span(), ...signature, isStatic, value, body: [] };
}

function parseDef(parser: Parser): Statement {
  if (parser.accept("SEG"))
    return builtinStatement(parser, "DEF SEG", parser.at("=") ? [parseAssigned(parser)] : []);
  if (parser.kind !== "name" || !parser.key.startsWith("FN"))
    throw parser.expected("SEG or a name that starts with FN");
  return parseProcedure(parser, "def");
}

function parseDim(parser: Parser, kind: "dim" | "redim"): Statement {
  const shared = parser.accept("SHARED");
  const items = parser.list(parseDeclarator);
  return { kind, span: parser.span(), shared, afterDynamic: parser.settings.dynamic, items };
}

function parseCommon(parser: Parser): Statement {
  const shared = parser.accept("SHARED");
  let block = "";
  if (parser.accept("/")) {
    block = parser.anyWord().key;
    parser.expect("/");
  }
  const items = parser.list(parseDeclarator);
  return { kind: "common", span: parser.span(), shared, block, items };
}

function parseLetter(parser: Parser): number {
  if (parser.kind !== "name") throw parser.expected("letter");
  return parser.name().key.charCodeAt(0) - 65;
}

function parseDefaultType(parser: Parser, type: SimpleType): Statement {
  parser.list(() => {
    const first = parseLetter(parser);
    const last = parser.accept("-") ? parseLetter(parser) : first;
    const { defaultTypes, lateTypes, namedLabels } = parser.settings;
    for (let letter = Math.min(first, last); letter <= Math.max(first, last); letter++) {
      if (namedLabels.size > 0 && defaultTypes[letter] === "single") lateTypes[letter] ??= type;
      defaultTypes[letter] = type;
    }
  });
  return { kind: "directive", span: parser.span() };
}

function parseOption(parser: Parser): Statement {
  parser.expect("BASE");
  const base = parser.kind === "number" ? parser.number.value : undefined;
  if (base !== 0 && base !== 1) throw parser.expected("0 or 1");
  parser.advance();
  return { kind: "optionBase", span: parser.span(), base };
}

export const DECLARATION_RULES: Rules = {
  DIM: (parser) => parseDim(parser, "dim"),
  REDIM: (parser) => parseDim(parser, "redim"),
  COMMON: parseCommon,
  SHARED: (parser) => ({ kind: "shared", items: parser.list(parseDeclarator), span: parser.span() }),
  STATIC: (parser) => ({ kind: "static", items: parser.list(parseDeclarator), span: parser.span() }),
  CONST: (parser) => ({
    kind: "const",
    items: parser.list(() => ({ name: parser.name(), value: parseAssigned(parser) })),
    span: parser.span(),
  }),
  TYPE(parser) {
    const name = parser.name();
    parser.settings.inType = parser.atStatementEnd();
    return { kind: "type", span: parser.span(), name, body: [] };
  },
  DECLARE(parser) {
    const form = parser.expectOneOf(["SUB", "FUNCTION"]) === "SUB" ? "sub" : "function";
    return { kind: "declare", ...parseSignature(parser, form), span: parser.span() };
  },
  SUB: (parser) => parseProcedure(parser, "sub"),
  FUNCTION: (parser) => parseProcedure(parser, "function"),
  DEF: parseDef,
  DEFINT: (parser) => parseDefaultType(parser, "integer"),
  DEFLNG: (parser) => parseDefaultType(parser, "long"),
  DEFSNG: (parser) => parseDefaultType(parser, "single"),
  DEFDBL: (parser) => parseDefaultType(parser, "double"),
  DEFSTR: (parser) => parseDefaultType(parser, "string"),
  OPTION: parseOption,
};
