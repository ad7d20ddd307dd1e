import type { FunctionDeclaration } from "../ts-tree/nodes.js";
import { isCode, walkExpressions } from "../ts-tree/walk.js";

/** A function that only gives back what it awaits can give back the promise, and need not be `async`. */
export function handOnPromise(declaration: FunctionDeclaration): void {
  const { body } = declaration;
  const index = body.findIndex(isCode);
  const only = body[index];
  if (index !== body.findLastIndex(isCode) || only?.kind !== "return" || only.value?.kind !== "await") return;
  let awaits = 0;
  walkExpressions(body, ({ kind }) => kind === "await" && awaits++);
  if (awaits > 1) return;
  body[index] = { ...only, value: only.value.operand };
  Object.assign(declaration, { async: false });
}
