import type { Comments } from "../model/types.js";
import { isRemark } from "../model/walk.js";
import type * as Syntax from "../parse/syntax.js";
import type { Binder } from "./binder.js";

export function commentsOf(leading: readonly string[], trailing: string | undefined): Comments | undefined {
  return leading.length > 0 || trailing !== undefined ? { leading, trailing } : undefined;
}

/** Takes out the first block of comments, if only what leaves no code stands above it. */
export function splitHeader(body: readonly Syntax.Statement[]): {
  header: string[];
  rest: Syntax.Statement[];
} {
  const header: string[] = [];
  const kept: Syntax.Statement[] = [];
  let index = 0;
  for (; index < body.length; index++) {
    const statement = body[index];
    const { kind } = statement;
    const isLineNumber = kind === "label" && /^\d/.test(statement.label.key);
    const isSilent = kind === "blank" || kind === "declare" || kind === "directive";
    if (kind === "comment") header.push(statement.text);
    else if (isLineNumber || (isSilent && header.length === 0)) kept.push(statement);
    else break;
  }
  return { header, rest: kept.concat(body.slice(index)) };
}

/** Moves the comments just above the current statement, and the one beside it, out of the code. */
function takeComments(binder: Binder, from = startOfCommentsAbove(binder)): Comments | undefined {
  const { output, trailing } = binder;
  binder.trailing = undefined;
  if (from === output.length) return commentsOf([], trailing);
  const leading: string[] = [];
  for (const statement of output.splice(from)) {
    if (statement.kind === "comment") leading.push(statement.text);
    else if (statement.kind !== "blank") output.push(statement);
  }
  return commentsOf(leading, trailing);
}

function startOfCommentsAbove({ output }: Binder, end = output.length): number {
  let start = end;
  while (start > 0 && output[start - 1].kind === "comment") start--;
  return start;
}

export function attachComments(binder: Binder, declared: { comments?: Comments } | undefined): void {
  if (!declared || declared.comments) return;
  const comments = takeComments(binder);
  if (comments) declared.comments = comments;
}

/** The comments above DATA may be above its label too. */
export function takeDataComments(binder: Binder): Comments | undefined {
  const start = startOfCommentsAbove(binder);
  const above = binder.output[start - 1];
  const isOwnLabel =
    above?.kind === "label" && binder.span.line - above.span.line <= binder.output.length - start + 1;
  return takeComments(binder, isOwnLabel ? startOfCommentsAbove(binder, start - 1) : start);
}

/** All comments between two procedures belong to the second. */
export function takeProcedureComments(binder: Binder): Comments | undefined {
  const { output, afterProcedure } = binder;
  const isBetween =
    afterProcedure !== undefined &&
    afterProcedure <= output.length &&
    output.slice(afterProcedure).every(isRemark);
  return takeComments(binder, isBetween ? afterProcedure : undefined);
}
