import type { Diagnostic } from "../diagnostic.js";
import { labelUse } from "./control.js";
import { parseExpression } from "./expressions.js";
import { explainGwStatement } from "./gw-statements.js";
import { MAX_NESTING, pastLimit } from "./limits.js";
import type { Parser } from "./parser.js";
import { asRefusal, diagnosticAt } from "./refusal.js";
import { parseStatement } from "./statements.js";
import type { Arm, If, Statement } from "./syntax.js";

/** One line's statements. Each that could not be read is an `unreadable`, and has its error. */
export interface Line {
  readonly statements: Statement[];
  readonly errors: Diagnostic[];
}

/** Characters of an unreadable statement that its stand-in repeats. */
const MAX_QUOTED = 255;

/** Reads from a line's first token up to its end. */
export function parseLine(parser: Parser): Line {
  const line: Line = { statements: [], errors: [] };
  const { statements } = line;
  if (parser.kind === "lineEnd") {
    statements.push({ kind: "blank", span: parser.tokenSpan() });
    return line;
  }
  parseLabels(parser, statements);
  parseSequence(parser, statements, line, 0);
  if (parser.kind === "comment") {
    const last = statements.at(-1);
    if (last && last.kind !== "label" && last.trailing === undefined) last.trailing = parser.value;
    else statements.push({ kind: "comment", span: parser.tokenSpan(), text: parser.value });
    parser.advance();
  }
  return line;
}

function parseLabels(parser: Parser, statements: Statement[]): void {
  const number = parser.lineNumber();
  if (number) {
    statements.push({ kind: "label", span: number.span, label: number });
    if (parser.settings.isListing) return;
  }
  if (parser.kind === "name" && !parser.suffix && parser.isBefore(":")) {
    const label = parser.label();
    statements.push({ kind: "label", span: label.span, label });
  }
}

/** Reads statements to the line's end or, within `depth` one-line IFs, to an ELSE. */
function parseSequence(parser: Parser, into: Statement[], line: Line, depth: number): void {
  for (;;) {
    while (parser.accept(":"));
    if (parser.atLineEnd() || (depth > 0 && parser.at("ELSE"))) return;
    // GW-BASIC skips the rest of a line from an ELSE that has no IF.
    if (parser.at("ELSE") && !parser.settings.hasBlockIfs) return parser.readRestAsComment();
    const start = (parser.statementStart = parser.mark());
    const isIf = parser.at("IF");
    try {
      const parsed = isIf ? parseIf(parser, line, depth) : parseStatement(parser);
      if (parser.settings.isListing) skipAfterJump(parser, parsed);
      if (!parser.atStatementEnd() && !mayRunOn(parsed)) throw parser.expected("end-of-statement");
      if (Array.isArray(parsed)) for (const statement of parsed) into.push(statement);
      else into.push(parsed);
    } catch (thrown) {
      const refusal = asRefusal(thrown);
      parser.depth = 0;
      if (parser.start === start.start) parser.advance();
      while (!(isIf ? parser.atLineEnd() : parser.atStatementEnd())) parser.advance();
      const span = parser.spanFrom(start);
      const source = parser.text.slice(start.start, start.start + Math.min(span.length, MAX_QUOTED));
      const mayBeGwBasic = parser.settings.isListing && refusal.code === "syntax-error";
      const cause = (mayBeGwBasic && explainGwStatement(source)) || refusal;
      into.push({ kind: "unreadable", span, refusal: cause, source });
      line.errors.push(diagnosticAt(cause.span ?? span, "error", cause));
    }
  }
}

/** GW-BASIC never reads what follows a jump's line number, so authors put remarks there. */
function skipAfterJump(parser: Parser, parsed: Statement | Statement[]): void {
  if (Array.isArray(parsed) || (parsed.kind !== "goto" && parsed.kind !== "gosub")) return;
  const { start } = parser;
  while (!parser.atStatementEnd()) parser.advance();
  if (parser.start > start) parsed.trailing = ` ${parser.text.slice(start, parser.previousEnd)}`;
}

/** Whether another statement may follow with no colon. */
function mayRunOn(parsed: Statement | Statement[]): boolean {
  return (
    !Array.isArray(parsed) &&
    (parsed.kind === "else" || parsed.kind === "elseIf" || parsed.kind === "caseElse")
  );
}

function parseIf(parser: Parser, line: Line, depth: number): If {
  if (depth >= MAX_NESTING) throw pastLimit("nested IFs", MAX_NESTING);
  parser.advance();
  const condition = parseExpression(parser);
  const { isListing, hasBlockIfs } = parser.settings;
  if (isListing) parser.accept(",");
  const hasThen = !parser.at("GOTO") && !parser.at("GO");
  if (hasThen) parser.expect("THEN");
  const span = parser.span();
  const arm: Arm = { kind: "elseIf", span, condition, body: [] };
  const oneLine = depth > 0 || !hasBlockIfs || !parser.atLineEnd() || parser.at("REM");
  const impliedGoto = !hasThen || parser.kind === "number";
  const statement: If = { kind: "if", span, arms: [arm], otherwise: [], oneLine, impliedGoto };
  if (oneLine) {
    parseBranch(parser, arm.body, line, depth + 1);
    if (parser.accept("ELSE")) parseBranch(parser, statement.otherwise, line, depth + 1);
  }
  return statement;
}

function parseBranch(parser: Parser, into: Statement[], line: Line, depth: number): void {
  if (parser.kind === "number") {
    parser.statementStart = parser.mark();
    into.push(labelUse(parser, "goto", parser.label()));
  }
  parseSequence(parser, into, line, depth);
}
