import type { BuiltinUse } from "../../model/accesses.js";
import { includes, range } from "../../analyze/range.js";
import type { Expression } from "../../model/expressions.js";
import { isNumeric } from "../../model/types.js";
import type { Context } from "../context.js";
import { screensIn } from "../../analyze/machine-state.js";

function isInDomain(cx: Context, { builtin: { parameters }, args }: BuiltinUse): boolean {
  if (!parameters.some(({ domain }) => domain)) return false;
  return args.every((argument, index) => {
    if (!argument || !isNumeric(argument.type)) return true;
    const { domain } = parameters[index];
    return domain && includes(range(...domain, false), cx.rangeOf(argument));
  });
}

/** Whether its arguments are legal on every screen that the program can have here. */
function suitsScreen(cx: Context, { builtin: { parameters, domainsOn }, args }: BuiltinUse): boolean {
  if (!domainsOn || !cx.machine) return false;
  const given = args.flatMap((argument, index) =>
    argument && isNumeric(argument.type)
      ? { name: parameters[index].name, values: cx.rangeOf(argument) }
      : [],
  );
  const least = new Map(given.map(({ name, values }) => [name, values.low]));
  return screensIn(cx.machine).every((screen) => {
    const domains = domainsOn(screen, least);
    return (
      domains &&
      given.every(({ name, values }) => domains[name] && includes(range(...domains[name], false), values))
    );
  });
}

/** Tells the context whether a built-in changes anything, and whether it may fail. */
export function noteBuiltin(cx: Context, use: BuiltinUse, expression?: Expression): void {
  const { pure, reads, peeks, total } = use.builtin.traits;
  if (!pure && !reads && !peeks) cx.effects++;
  if (!total && !isInDomain(cx, use) && !suitsScreen(cx, use)) cx.risk(expression);
}
