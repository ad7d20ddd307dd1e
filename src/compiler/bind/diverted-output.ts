// INPUT$ makes the screen BASIC's current device again, so the rest of a PRINT # list that calls it misses the file.
import type { Builtin } from "../dialects/builtin.js";
import { STATEMENTS } from "../dialects/qbasic/statements.js";
import type { Expression } from "../model/expressions.js";
import type { BuiltinStatement } from "../model/statements.js";
import { someExpression } from "../model/walk.js";

/** For each statement, what prints the items before the call, and what shows the others. */
const DIVERSIONS = new Map<Builtin, readonly [before: Builtin, after: Builtin]>([
  [STATEMENTS["PRINT #"], [STATEMENTS["PRINT #/inline"], STATEMENTS.PRINT]],
  [STATEMENTS["PRINT #/inline"], [STATEMENTS["PRINT #/inline"], STATEMENTS["PRINT/inline"]]],
  [STATEMENTS.LPRINT, [STATEMENTS["LPRINT/inline"], STATEMENTS.PRINT]],
  [STATEMENTS["LPRINT/inline"], [STATEMENTS["LPRINT/inline"], STATEMENTS["PRINT/inline"]]],
  [STATEMENTS["WRITE #"], [STATEMENTS["PRINT #/inline"], STATEMENTS.WRITE]],
]);

const readsCharacters = (part: Expression): boolean =>
  part.kind === "builtin" && part.builtin.keyword === "INPUT$";

/** The two statements that one becomes, if it is diverted. */
export function divertedOutput(statement: BuiltinStatement): BuiltinStatement[] | undefined {
  const { builtin, args } = statement;
  const forms = DIVERSIONS.get(builtin);
  if (!forms) return undefined;
  const firstItem = builtin.parameters.length - 1;
  const cut = args.findIndex((item, at) => at >= firstItem && item && someExpression(item, readsCharacters));
  if (cut < 0 || (builtin === STATEMENTS["WRITE #"] && cut > firstItem)) return undefined;
  return [
    { ...statement, builtin: forms[0], args: args.slice(0, cut) },
    { ...statement, builtin: forms[1], args: args.slice(cut) },
  ];
}
