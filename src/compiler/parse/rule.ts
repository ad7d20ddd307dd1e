import { STATEMENTS } from "../dialects/qbasic/statements.js";
import type { Parser } from "./parser.js";
import type { Arguments, BuiltinStatement, Statement } from "./syntax.js";

/** Reads the rest of a statement whose first keyword has been read. `NEXT i, j` gives several. */
export type Rule = (parser: Parser) => Statement | Statement[];

/** Rules by first keyword. A built-in whose arguments are a plain list needs none. */
export type Rules = Readonly<Record<string, Rule>>;

export type StatementKey = keyof typeof STATEMENTS;

export function builtinStatement(parser: Parser, key: StatementKey, args: Arguments): BuiltinStatement {
  return { kind: "builtin", span: parser.span(), builtin: STATEMENTS[key], args };
}
