import type { BuiltinUse } from "../../model/accesses.js";
import { includes, range } from "../../analyze/range.js";
import type { Expression } from "../../model/expressions.js";
import { isNumeric } from "../../model/types.js";
import type { Context } from "../context.js";

function isInDomain(cx: Context, { builtin: { parameters }, args }: BuiltinUse): boolean {
  if (!parameters.some(({ domain }) => domain)) return false;
  return args.every((argument, index) => {
    if (!argument || !isNumeric(argument.type)) return true;
    const { domain } = parameters[index];
    return domain && includes(range(...domain, false), cx.rangeOf(argument));
  });
}

/** Tells the context whether a built-in changes anything, and whether it may fail. */
export function noteBuiltin(cx: Context, use: BuiltinUse, expression?: Expression): void {
  const { pure, reads, peeks, total } = use.builtin.traits;
  if (!pure && !reads && !peeks) cx.effects++;
  if (!total && !isInDomain(cx, use)) cx.risk(expression);
}
