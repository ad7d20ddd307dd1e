import { NEVER_RETURN } from "../ts-tree/never-return.js";
import type { Statement } from "../ts-tree/nodes.js";
import { forEachBody, isCode } from "../ts-tree/walk.js";
import type { OutputModule } from "./output-file.js";

function hasBreak(statements: readonly Statement[]): boolean {
  const bodies = [statements];
  const add = (body: Statement[]): number => bodies.push(body);
  for (const body of bodies) {
    for (const statement of body) {
      if (statement.kind === "break") return true;
      forEachBody(statement, add);
    }
  }
  return false;
}

/** Whether control may run off the end. It says no only where TypeScript does too. */
export function mayComplete(statements: readonly Statement[], file: OutputModule): boolean {
  const last = statements.findLast(isCode);
  switch (last?.kind) {
    case "return":
    case "break":
    case "continue":
      return false;
    case "expression": {
      const callee = last.expression.kind === "call" ? last.expression.callee : undefined;
      return !(
        callee?.kind === "identifier" &&
        NEVER_RETURN.has(callee.name) &&
        file.fromRuntime.has(callee.name)
      );
    }
    case "if":
      return mayComplete(last.consequent, file) || mayComplete(last.alternate, file);
    case "while":
      return last.test.kind !== "identifier" || last.test.name !== "true" || hasBreak(last.body);
    case "switch":
      return (
        last.cases.every(({ tests }) => tests.length > 0) ||
        last.cases.some(({ body }) => hasBreak(body) || mayComplete(body, file))
      );
    default:
      return true;
  }
}
