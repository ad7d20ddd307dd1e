import type { Statement } from "../ts-tree/nodes.js";
import { forEachBody } from "../ts-tree/walk.js";
import { handOnPromise } from "./hand-on-promise.js";
import { placeDeclarations } from "./place-declarations.js";
import { returnDirectly } from "./return-directly.js";
import { widenNarrowedTypes } from "./widen.js";

/** Turns lowered code into what a person would write and strict TypeScript accepts. It changes the tree in place. */
export function tidyModule(statements: Statement[]): Statement[] {
  tidyFunctions(statements);
  widenNarrowedTypes(statements);
  return statements;
}

function tidyFunctions(statements: Statement[]): void {
  for (const statement of statements) {
    if (statement.kind !== "function") continue;
    forEachBody(statement, tidyFunctions);
    returnDirectly(statement);
    placeDeclarations(statement);
    handOnPromise(statement);
  }
}
