import { parseExpression } from "./expressions.js";
import type { Parser } from "./parser.js";
import { Refusal } from "./refusal.js";
import { builtinStatement } from "./rule.js";
import type { Statement } from "./syntax.js";

const EDITOR = "works on the program's own text in GW-BASIC's editor";
const TANDY = "is for the sound chip of the PCjr and Tandy 1000";

/** What GW-BASIC and its kin accept, but has no meaning here. Each pattern is tried at a statement that did not parse. */
const UNTRANSLATABLE: readonly (readonly [pattern: RegExp, reason: string])[] = [
  [/^(SAVE|L?LIST|EDIT|DELETE|RENUM|AUTO|MERGE|CONT)\b/i, EDITOR],
  [/^(CHAIN MERGE)\b/i, EDITOR],
  [/^(CHAIN)\b.*,/i, "with a line number or ALL needs GW-BASIC"],
  [/^(NOISE)\b/i, TANDY],
  [/^(PLAY)\b.*,/i, `with several voices ${TANDY}`],
  [/^(DEF USR)/i, "calls machine code in GW-BASIC's own way"],
  [/^(PRINT ?@)/i, "belongs to TRS-80 BASIC"],
  [/^(LCOPY|MOTOR)\b/i, "is for hardware that is not modelled"],
];

/** A better reason than "Expected: …" for a statement of GW-BASIC's own. */
export function explainGwStatement(source: string): Refusal | undefined {
  for (const [pattern, reason] of UNTRANSLATABLE) {
    const keyword = pattern.exec(source)?.[1].toUpperCase();
    if (keyword) return new Refusal("unsupported-statement", `${keyword} ${reason}`, "Remove or replace it.");
  }
  return undefined;
}

/** Reads a statement that only GW-BASIC has, if one stands here and QBasic has its like. */
export function parseGwStatement(parser: Parser): Statement | undefined {
  if (parser.isBefore("=") || parser.isBefore("(")) return undefined;
  const keyword = parser.acceptOneOf(["LOAD", "RUN", "NEW", "SOUND", "BEEP"]);
  if (!keyword) return undefined;
  if (keyword === "NEW") return builtinStatement(parser, "END", []);
  if (keyword === "SOUND" || keyword === "BEEP") {
    // These choose between the speakers of a PCjr.
    if (parser.acceptOneOf(["ON", "OFF"])) return { kind: "directive", span: parser.span() };
  } else if (parser.kind === "string" || parser.kind === "name") {
    const file = parseExpression(parser);
    const hasRunOption = parser.accept(",");
    if (hasRunOption) parser.expect("R");
    const runs = hasRunOption || keyword === "RUN";
    return runs ? builtinStatement(parser, "RUN/file", [file]) : builtinStatement(parser, "END", []);
  }
  parser.rewind(parser.statementStart);
  return undefined;
}
