import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";

/** What the runtime knows this module's handler by. The main module needs no name. */
export function moduleName({ module, analysis, file }: Context): Ts.Expression[] {
  return module === analysis.program.modules[0] ? [] : [ts.string(file.name)];
}

/**
 * Lowers code that runs under ON ERROR. `attempt` is absent if nothing in it can fail. For the test of an ELSEIF or a
 * CASE, `arm` has the answer that takes it.
 */
export function underHandler<Code extends Ts.Expression | Ts.Statement[]>(
  cx: Context,
  erl: number | undefined,
  lower: () => Code,
  arm?: { readonly answer: boolean },
): { code: Code; attempt?: Ts.Expression } {
  const { isInAttempt, awaits, risks } = cx;
  const risksBefore = risks.length;
  cx.isInAttempt = true;
  const code = lower();
  cx.isInAttempt = isInAttempt;
  if (risks.length === risksBefore) return { code };
  const waits = cx.awaits > awaits;
  const action = arrowFor(code, waits);
  const tried = arm ? cx.call("armTest", action, ...(arm.answer ? [] : [ts.FALSE])) : action;
  const module = moduleName(cx);
  const args = [tried, ...(erl || module.length > 0 ? [ts.number(erl ?? 0)] : []), ...module];
  const isAsync = waits || cx.analysis.waiting.handlersWait;
  // The handler may do anything.
  cx.effects++;
  return {
    code,
    attempt: isAsync ? cx.await(cx.call("attemptAsync", ...args)) : cx.call("attempt", ...args),
  };
}

function arrowFor(code: Ts.Expression | Ts.Statement[], waits: boolean): Ts.Expression {
  if (!Array.isArray(code)) return ts.arrow(code, waits);
  const [first] = code;
  const isOneExpression = code.length === 1 && first.kind === "expression" && first.trailing === undefined;
  return ts.arrow(isOneExpression ? first.expression : code, waits);
}
