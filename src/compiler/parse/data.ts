import { FUNCTIONS } from "../dialects/qbasic/functions.js";
import type { DataItem } from "../model/symbols.js";
import {
  parseAssigned,
  parseExpression,
  parseFurther,
  parseOptional,
  parseReference,
} from "./expressions.js";
import { labelUse } from "./control.js";
import type { Parser } from "./parser.js";
import { builtinStatement, type Rules } from "./rule.js";
import type { Statement } from "./syntax.js";

/** Up to a colon that is not between quotes, even those in the middle of an item. */
const DATA_TEXT = /[^":\n]*(?:"[^"\n]*"?[^":\n]*)*/y;
/** A quoted item, whose closing quote may be missing, or else anything up to a comma. */
const DATA_ITEM = /[ \t]*(?:"([^"]*)(?:"[ \t]*(?![^,'])|$)|([^,]*))/y;

/** DATA is not made of tokens, so it is read from the text after the keyword. */
function parseData(parser: Parser): Statement {
  const start = (DATA_TEXT.lastIndex = parser.previousEnd);
  const [text] = DATA_TEXT.exec(parser.text) ?? [""];
  const items: DataItem[] = [];
  let at = 0;
  do {
    DATA_ITEM.lastIndex = at;
    const match = DATA_ITEM.exec(text) ?? [];
    const quoted = match[1] !== undefined;
    items.push({ text: match[1] ?? match[2].trimEnd(), quoted });
    at = DATA_ITEM.lastIndex + 1;
  } while (text[at - 1] === ",");
  parser.rewind({ ...parser.statementStart, start: start + at - 1 });
  return { kind: "data", span: parser.span(), items };
}

function parseJustify(parser: Parser, key: "LSET/text" | "RSET/text"): Statement {
  const target = parseReference(parser);
  const args = [parseAssigned(parser)];
  return { kind: "overwrite", span: parser.span(), builtin: FUNCTIONS[key], target, args };
}

function parseMid(parser: Parser): Statement {
  parser.expect("(");
  const target = parseReference(parser);
  parser.expect(",");
  const start = parseExpression(parser);
  const count = parseFurther(parser);
  parser.expect(")");
  const args = [start, parseAssigned(parser), count];
  return { kind: "overwrite", span: parser.span(), builtin: FUNCTIONS["MID$/assign"], target, args };
}

export const DATA_RULES: Rules = {
  DATA: parseData,
  READ: (parser) => ({
    kind: "read",
    file: undefined,
    targets: parser.list(parseReference),
    span: parser.span(),
  }),
  RESTORE: (parser) => labelUse(parser, "restore", parser.optionalLabel()),
  LET: (parser) => ({
    kind: "assign",
    target: parseReference(parser),
    value: parseAssigned(parser),
    span: parser.span(),
  }),
  SWAP(parser) {
    const left = parseReference(parser);
    parser.expect(",");
    return { kind: "swap", left, right: parseReference(parser), span: parser.span() };
  },
  LSET: (parser) => parseJustify(parser, "LSET/text"),
  RSET: (parser) => parseJustify(parser, "RSET/text"),
  MID$: parseMid,
  DATE$: (parser) => builtinStatement(parser, "DATE$", [parseAssigned(parser)]),
  TIME$: (parser) => builtinStatement(parser, "TIME$", [parseAssigned(parser)]),
  RANDOMIZE(parser) {
    const seed = parseOptional(parser);
    return seed
      ? builtinStatement(parser, "RANDOMIZE", [seed])
      : builtinStatement(parser, "RANDOMIZE/ask", []);
  },
};
