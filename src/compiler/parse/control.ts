import type { ComparisonOperator } from "../model/expressions.js";
import { parseOnEvent } from "./events.js";
import {
  parseArguments,
  parseAssigned,
  parseExpression,
  parseOptional,
  parseReference,
} from "./expressions.js";
import type { Parser } from "./parser.js";
import { Refusal } from "./refusal.js";
import { builtinStatement, type Rules } from "./rule.js";
import type { CaseTest, LabelName, LabelUse, Statement, Test } from "./syntax.js";

const COMPARISONS: readonly ComparisonOperator[] = ["=", "<>", "<", "<=", ">", ">="];

export function labelUse(parser: Parser, kind: LabelUse["kind"], label: LabelName | undefined): Statement {
  return { kind, span: parser.span(), label };
}

/** GOTO or GOSUB, in one word or two. */
export function parseJumpWord(parser: Parser): "goto" | "gosub" {
  const jump = parser.accept("GO")
    ? parser.expectOneOf(["TO", "SUB"])
    : parser.expectOneOf(["GOTO", "GOSUB"]);
  return jump.endsWith("TO") ? "goto" : "gosub";
}

function parseFor(parser: Parser): Statement {
  const counter = parseReference(parser);
  const start = parseAssigned(parser);
  parser.expect("TO");
  const limit = parseExpression(parser);
  const step = parser.accept("STEP") ? parseExpression(parser) : undefined;
  return { kind: "for", span: parser.span(), counter, start, limit, step, body: [] };
}

function parseNext(parser: Parser): Statement[] {
  const counters = parser.atStatementEnd() ? [undefined] : parser.list(parseReference);
  return counters.map((counter) => ({ kind: "next", span: parser.span(), counter }));
}

function parseTest(parser: Parser, until: boolean): Test {
  return { condition: parseExpression(parser), until, span: parser.span() };
}

function parseOptionalTest(parser: Parser): Test | undefined {
  const keyword = parser.acceptOneOf(["WHILE", "UNTIL"]);
  return keyword && parseTest(parser, keyword === "UNTIL");
}

function parseCaseTest(parser: Parser): CaseTest {
  const operator = parser.accept("IS") ? parser.expectOneOf(COMPARISONS) : parser.acceptOneOf(COMPARISONS);
  const value = parseExpression(parser);
  if (!operator && parser.accept("TO")) return { operator: "TO", value, high: parseExpression(parser) };
  return { operator: operator ?? "=", value };
}

function parseOn(parser: Parser): Statement {
  if (parser.accept("ERROR")) {
    if (parser.accept("GO")) parser.expect("TO");
    else parser.expect("GOTO");
    return labelUse(parser, "onError", parser.label());
  }
  const trap = parseOnEvent(parser);
  if (trap) return trap;
  const index = parseExpression(parser);
  const jump = parseJumpWord(parser);
  const labels = parser.list(() => (parser.at(",") ? undefined : parser.optionalLabel()));
  return { kind: "computedJump", span: parser.span(), jump, index, labels };
}

function parseEnd(parser: Parser): Statement {
  const block = parser.acceptOneOf(["IF", "SELECT", "SUB", "FUNCTION", "TYPE", "DEF"]);
  if (block === "TYPE") parser.settings.inType = false;
  return block ? { kind: "end", span: parser.span(), block } : builtinStatement(parser, "END", []);
}

function parseRun(parser: Parser): Statement {
  if (parser.kind === "number") return labelUse(parser, "run", parser.label());
  const file = parseOptional(parser);
  return file ? builtinStatement(parser, "RUN/file", [file]) : builtinStatement(parser, "RUN", []);
}

function parseCall(parser: Parser): Statement {
  const name = parser.name();
  const args = parseArguments(parser) ?? [];
  return { kind: "call", span: parser.span(), name, args, explicit: true };
}

function parseChain(parser: Parser): Statement {
  const span = parser.tokenSpan();
  const args = parser.at("MERGE") ? undefined : [parseExpression(parser)];
  if (args && !parser.at(",")) return builtinStatement(parser, "CHAIN", args);
  const hint = "QuickBASIC's CHAIN takes only a file name, and passes variables through COMMON.";
  throw new Refusal("syntax-error", "CHAIN with MERGE, ALL or a line number is GW-BASIC's", hint, span);
}

export const CONTROL_RULES: Rules = {
  FOR: parseFor,
  NEXT: parseNext,
  WHILE: (parser) => ({ kind: "while", top: parseTest(parser, false), span: parser.span(), body: [] }),
  WEND: (parser) => ({ kind: "wend", span: parser.span() }),
  DO: (parser) => ({ kind: "do", top: parseOptionalTest(parser), span: parser.span(), body: [] }),
  LOOP: (parser) => ({ kind: "loop", bottom: parseOptionalTest(parser), span: parser.span() }),
  ELSEIF(parser) {
    const condition = parseExpression(parser);
    parser.expect("THEN");
    return { kind: "elseIf", span: parser.span(), condition, body: [] };
  },
  ELSE: (parser) => ({ kind: "else", span: parser.span() }),
  ENDIF: (parser) => ({ kind: "end", span: parser.span(), block: "IF" }),
  SELECT(parser) {
    parser.expect("CASE");
    return {
      kind: "select",
      selector: parseExpression(parser),
      span: parser.span(),
      cases: [],
      otherwise: [],
    };
  },
  CASE: (parser) =>
    parser.accept("ELSE")
      ? { kind: "caseElse", span: parser.span() }
      : { kind: "case", tests: parser.list(parseCaseTest), span: parser.span(), body: [] },
  END: parseEnd,
  EXIT: (parser) => ({
    kind: "exit",
    block: parser.expectOneOf(["FOR", "DO", "SUB", "FUNCTION", "DEF"]),
    span: parser.span(),
  }),
  GOTO: (parser) => labelUse(parser, "goto", parser.label()),
  GOSUB: (parser) => labelUse(parser, "gosub", parser.label()),
  RETURN: (parser) => labelUse(parser, "return", parser.optionalLabel()),
  RESUME: (parser) =>
    parser.accept("NEXT")
      ? { kind: "resumeNext", span: parser.span() }
      : labelUse(parser, "resume", parser.optionalLabel()),
  ON: parseOn,
  RUN: parseRun,
  CHAIN: parseChain,
  CALL: parseCall,
  CALLS: parseCall,
  CLEAR(parser) {
    // Its arguments size DOS's memory.
    parser.list(parseOptional);
    return builtinStatement(parser, "CLEAR", []);
  },
};
