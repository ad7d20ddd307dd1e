import type { Procedure, Statement } from "./syntax.js";

type Visit = (statement: Statement, owner: Procedure | undefined) => void;

/** Visits statements at every depth in the order of the text, each with the procedure that it lies in. */
export function forEachStatement(body: readonly Statement[], visit: Visit, owner?: Procedure): void {
  for (const statement of body) {
    visit(statement, owner);
    switch (statement.kind) {
      case "if":
        for (const arm of statement.arms) forEachStatement(arm.body, visit, owner);
        forEachStatement(statement.otherwise, visit, owner);
        break;
      case "select":
        for (const arm of statement.cases) forEachStatement(arm.body, visit, owner);
        forEachStatement(statement.otherwise, visit, owner);
        break;
      case "for":
      case "do":
      case "while":
        forEachStatement(statement.body, visit, owner);
        break;
      case "procedure":
        forEachStatement(statement.body, visit, statement);
        break;
      default:
    }
  }
}
