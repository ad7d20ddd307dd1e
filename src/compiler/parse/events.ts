import { STATEMENTS } from "../dialects/qbasic/statements.js";
import { parseExpression, parseFurther, parseParenthesized, word } from "./expressions.js";
import type { Parser } from "./parser.js";
import { builtinStatement, type Rules } from "./rule.js";
import type { Expression, Statement } from "./syntax.js";

const EVENTS = ["KEY", "TIMER", "PLAY", "STRIG", "PEN", "COM", "UEVENT"] as const;
const STATES = ["ON", "OFF", "STOP"] as const;

/** What follows ON, if it is an event trap. `ON TIMER MOD 2 GOTO` and `ON PLAY(0) + 1 GOSUB` are not. */
export function parseOnEvent(parser: Parser): Statement | undefined {
  const mark = parser.mark();
  const event = parser.acceptOneOf(EVENTS);
  if (!event) return undefined;
  const args = parser.at("(") ? [parseParenthesized(parser)] : [];
  if (!parser.accept("GOSUB")) {
    parser.rewind(mark);
    return undefined;
  }
  const label = parser.label();
  return { kind: "onEvent", span: parser.span(), builtin: STATEMENTS[`ON ${event}`], args, label };
}

function parseTrap(parser: Parser, event: (typeof EVENTS)[number], ...args: Expression[]): Statement {
  return builtinStatement(parser, `${event}/trap`, [...args, word(parser.expectOneOf(STATES).toLowerCase())]);
}

function atState(parser: Parser): boolean {
  return STATES.some((state) => parser.at(state));
}

function parseKey(parser: Parser): Statement {
  const display = parser.acceptOneOf(["ON", "OFF", "LIST"]);
  if (display) return builtinStatement(parser, "KEY/display", [word(display.toLowerCase())]);
  const key = parseExpression(parser);
  return atState(parser)
    ? parseTrap(parser, "KEY", key)
    : builtinStatement(parser, "KEY", [key, parseFurther(parser)]);
}

export const EVENT_RULES: Rules = {
  KEY: parseKey,
  PLAY: (parser) =>
    atState(parser) ? parseTrap(parser, "PLAY") : builtinStatement(parser, "PLAY", [parseExpression(parser)]),
  // A bare STRIG ON is accepted for older programs' sake, and does nothing.
  STRIG: (parser) =>
    parser.acceptOneOf(STATES)
      ? { kind: "directive", span: parser.span() }
      : parseTrap(parser, "STRIG", parseParenthesized(parser)),
  COM: (parser) => parseTrap(parser, "COM", parseParenthesized(parser)),
  TIMER: (parser) => parseTrap(parser, "TIMER"),
  PEN: (parser) => parseTrap(parser, "PEN"),
  UEVENT: (parser) => parseTrap(parser, "UEVENT"),
};
