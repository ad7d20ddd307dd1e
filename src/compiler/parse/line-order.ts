import type { Diagnostic } from "../diagnostic.js";
import { diagnosticAt } from "./refusal.js";
import type { Statement } from "./syntax.js";

function commentOf(statement: Statement): Statement[] {
  const { kind, span, trailing } = statement;
  return kind === "comment"
    ? [statement]
    : trailing === undefined
      ? []
      : [{ kind: "comment", span, text: trailing }];
}

/** A listing as GW-BASIC loads it: in the order of its line numbers, where a later line replaces an earlier one. */
export function inLineOrder(flat: readonly Statement[], warnings: Diagnostic[]): Statement[] {
  let line: Statement[] = [];
  const lines = new Map([[-1, line]]);
  for (const statement of flat) {
    const number = statement.kind === "label" ? Number(statement.label.key) : NaN;
    if (!Number.isNaN(number)) {
      const replaced = lines.get(number) ?? [];
      const earlier = replaced.at(0)?.span;
      if (earlier) {
        const message = `Line ${number} is replaced by a later one of that number`;
        const hint = `As in GW-BASIC, only the one on line ${statement.span.line} of the file counts.`;
        warnings.push(diagnosticAt(earlier, "warning", { code: "replaced-line", message, hint }));
      }
      lines.set(number, (line = [statement, ...replaced.flatMap(commentOf)]));
    } else {
      line.push(statement);
    }
  }
  return [...lines].sort(([a], [b]) => a - b).flatMap(([, statements]) => statements);
}
