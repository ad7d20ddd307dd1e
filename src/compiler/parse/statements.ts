import type { Builtin } from "../dialects/builtin.js";
import { CONSOLE_RULES } from "./console.js";
import { CONTROL_RULES, labelUse, parseJumpWord } from "./control.js";
import { DATA_RULES } from "./data.js";
import { DECLARATION_RULES, parseRecordField } from "./declarations.js";
import { EVENT_RULES } from "./events.js";
import { parseArgument, parseExpression, parseOptional, parseReference } from "./expressions.js";
import { FILE_RULES } from "./files.js";
import { GRAPHICS_RULES } from "./graphics.js";
import { parseGwStatement } from "./gw-statements.js";
import type { Parser } from "./parser.js";
import type { Rule } from "./rule.js";
import type { Expression, Statement } from "./syntax.js";

const RULES = new Map<string, Rule>(
  [
    CONSOLE_RULES,
    CONTROL_RULES,
    DATA_RULES,
    DECLARATION_RULES,
    EVENT_RULES,
    FILE_RULES,
    GRAPHICS_RULES,
  ].flatMap((rules) => Object.entries(rules)),
);

/** The keyword, then arguments with commas between. */
function plainRule(builtin: Builtin | undefined): Rule | undefined {
  if (!builtin) return undefined;
  return (parser) => {
    const args = parser.atStatementEnd() ? [] : parser.list(parsePlainArgument);
    return { kind: "builtin", span: parser.span(), builtin, args };
  };
}

function parsePlainArgument(parser: Parser): Expression | undefined {
  parser.accept("#");
  return parseOptional(parser);
}

/** Any statement but IF, which holds others and so is read with its line. */
export function parseStatement(parser: Parser): Statement | Statement[] {
  if (parser.settings.inType && !parser.at("END")) return parseRecordField(parser);
  const gwStatement = parser.settings.isListing && parseGwStatement(parser);
  if (gwStatement) return gwStatement;
  if (parser.kind === "name") return parseNamed(parser);
  const { kind, word, settings } = parser;
  const rule = kind === "keyword" && (RULES.get(word) ?? plainRule(settings.dialect.statements.get(word)));
  if (!rule) throw parser.expected("statement");
  parser.advance();
  return rule(parser);
}

/** An assignment, a call without CALL, or GO TO. */
function parseNamed(parser: Parser): Statement {
  const target = parseReference(parser);
  if (parser.accept("=")) {
    const value = parseExpression(parser);
    return { kind: "assign", span: parser.span(), target, value };
  }
  const isGo = target.key === "GO" && (parser.at("TO") || parser.at("SUB"));
  if (!isGo && (target.suffixed || parser.settings.isListing)) throw parser.expected("=");
  parser.rewind(parser.statementStart);
  if (isGo) return labelUse(parser, parseJumpWord(parser), parser.label());

  const name = parser.name();
  if (target.args && target.args.length > 1) {
    throw parser.expected("variable=expression", `Write CALL ${name.text}(…), or leave the parentheses out.`);
  }
  if (target.args?.length === 0 && parser.accept("(")) parser.expect(")");
  const args = parser.atStatementEnd() ? [] : parser.list(parseArgument);
  return { kind: "call", span: parser.span(), name, args, explicit: false };
}
