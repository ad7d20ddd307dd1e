import type { Diagnostic } from "../diagnostic.js";
import { diagnosticAt } from "./refusal.js";
import type { Statement } from "./syntax.js";

/** A listing as GW-BASIC loads it: in the order of its line numbers, where a later line replaces an earlier one. */
export function inLineOrder(flat: readonly Statement[], warnings: Diagnostic[]): Statement[] {
  let line: Statement[] = [];
  const lines = new Map([[-1, line]]);
  for (const statement of flat) {
    const number = statement.kind === "label" ? Number(statement.label.key) : NaN;
    if (!Number.isNaN(number)) {
      const earlier = lines.get(number)?.[0].span;
      if (earlier) {
        const message = `Line ${number} is replaced by a later one of that number`;
        const hint = `As in GW-BASIC, only the one on line ${statement.span.line} of the file counts.`;
        warnings.push(diagnosticAt(earlier, "warning", { code: "replaced-line", message, hint }));
      }
      lines.set(number, (line = []));
    }
    line.push(statement);
  }
  return [...lines].sort(([a], [b]) => a - b).flatMap(([, statements]) => statements);
}
