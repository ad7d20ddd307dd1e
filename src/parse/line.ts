import type { Diagnostic } from "../diagnostic.js";
import { labelUse } from "./control.js";
import { parseExpression } from "./expressions.js";
import { MAX_NESTING, pastLimit } from "./limits.js";
import type { Parser } from "./parser.js";
import { asRefusal, diagnosticAt } from "./refusal.js";
import { parseStatement } from "./statements.js";
import type { Arm, If, Statement } from "./syntax.js";

/** One line's statements. Each that could not be read is an `unsupported`, and has its error. */
export interface Line {
  readonly statements: Statement[];
  readonly errors: Diagnostic[];
}

const LINE_NUMBER = /\d+(?:\.\d+)?[!#&%]?/y;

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
    if (last && last.kind !== "label") last.trailing = parser.value;
    else statements.push({ kind: "comment", span: parser.tokenSpan(), text: parser.value });
    parser.advance();
  }
  return line;
}

function parseLabels(parser: Parser, statements: Statement[]): void {
  LINE_NUMBER.lastIndex = parser.start;
  if (parser.kind === "number" && LINE_NUMBER.test(parser.text)) {
    // A number token could take the E of `10E1=2` for an exponent.
    parser.end = LINE_NUMBER.lastIndex;
    const text = String(parseFloat(parser.text.slice(parser.start, parser.end)));
    const span = parser.tokenSpan();
    statements.push({ kind: "label", span, label: { text, key: text, span } });
    parser.advance();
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
    const start = (parser.statementStart = parser.mark());
    const isIf = parser.at("IF");
    try {
      const parsed = isIf ? parseIf(parser, line, depth) : parseStatement(parser);
      if (!parser.atStatementEnd() && !mayRunOn(parsed)) throw parser.expected("end-of-statement");
      if (Array.isArray(parsed)) for (const statement of parsed) into.push(statement);
      else into.push(parsed);
    } catch (thrown) {
      const refusal = asRefusal(thrown);
      parser.depth = 0;
      if (parser.start === start.start) parser.advance();
      while (!(isIf ? parser.atLineEnd() : parser.atStatementEnd())) parser.advance();
      const span = parser.spanFrom(start);
      const source = parser.text.slice(start.start, start.start + span.length);
      into.push({ kind: "unsupported", span, reason: `${refusal.message} in ${source}` });
      line.errors.push(diagnosticAt(refusal.span ?? span, "error", refusal));
    }
  }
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
  const { isListing } = parser.settings;
  if (isListing) parser.accept(",");
  if (!parser.at("GOTO") && !parser.at("GO")) parser.expect("THEN");
  const span = parser.span();
  const arm: Arm = { kind: "elseIf", span, condition, body: [] };
  const oneLine = depth > 0 || !parser.atLineEnd() || parser.at("REM");
  const impliedGoto = parser.kind === "number";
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
