// TypeScript gives up on a function with about a thousand branches in a row (TS2563), so those go in parts.
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import { forEachBody, isCode, walkExpressions } from "../../ts-tree/walk.js";
import type { Context } from "../context.js";

const MOST_BRANCHES = 800;
const PART_LENGTH = 300;

function returns(statement: Ts.Statement): boolean {
  let found = statement.kind === "return";
  forEachBody(statement, (body) => (found ||= body.some(returns)));
  return found;
}

function awaits(statements: readonly Ts.Statement[]): boolean {
  let found = false;
  walkExpressions(statements, ({ kind }) => (found ||= kind === "await"));
  return found;
}

/** Moves long runs of a function's statements into inner functions. The last statement stays, as it may never end. */
export function cutLongBody(cx: Context, body: Ts.Statement[]): Ts.Statement[] {
  if (body.length < MOST_BRANCHES || body.filter(({ kind }) => kind === "if").length < MOST_BRANCHES)
    return body;
  const kept: Ts.Statement[] = [];
  const parts: Ts.Statement[] = [];
  let run: Ts.Statement[] = [];
  const last = body.findLastIndex(isCode);
  body.forEach((statement, index) => {
    if (index >= last || statement.kind === "declaration" || returns(statement)) {
      kept.push(...run, statement);
      run = [];
    } else if (run.push(statement) === PART_LENGTH) {
      const [name, async] = [cx.temporary("part"), awaits(run)];
      const call = ts.call(ts.id(name));
      kept.push(ts.statement(async ? cx.await(call) : call));
      parts.push(
        ts.blank(),
        ts.declareFunction(name, run, { async, returnType: async ? "Promise<void>" : "void" }),
      );
      run = [];
    }
  });
  return [...kept, ...parts];
}
