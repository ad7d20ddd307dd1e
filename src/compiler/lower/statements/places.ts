// Going from one place to another, and back.
import type { Enter, Place, Transfer } from "../../model/places.js";
import type { Routine } from "../../model/program.js";
import type { OnError, OnEvent, Resume } from "../../model/statements.js";
import type { Variable } from "../../model/symbols.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { moduleName, underHandler } from "../expressions/attempts.js";
import { lowerArguments } from "../expressions/builtin-arguments.js";
import { callBuiltin } from "../expressions/builtin-functions.js";
import { variableValue } from "../expressions/locations.js";

const nameOf = (cx: Context, place: Place): Ts.Expression => ts.id(cx.names.of(place));

/** Runs a place and every scene that follows it. The result may be a promise. */
function run(cx: Context, place: Place): Ts.Expression {
  const { waiting } = cx.analysis;
  if (!waiting.returnsScene(place)) return ts.call(nameOf(cx, place));
  return cx.call(waiting.isAsyncRun(place) ? "runScenes" : "runScenesSync", nameOf(cx, place));
}

export function lowerEnter(
  cx: Context,
  { place, catchesJumps }: Pick<Enter, "place" | "catchesJumps">,
): Ts.Statement {
  if (catchesJumps) return ts.statement(cx.await(cx.call("gosub", nameOf(cx, place))));
  return ts.statement(cx.analysis.waiting.isAsyncRun(place) ? cx.await(run(cx, place)) : run(cx, place));
}

/** What a procedure gives back: its result, or the parameters that it has changed. */
export function resultsOf(cx: Context, { result, parameters }: Routine): Variable[] {
  return result
    ? [result]
    : parameters.filter((parameter) => cx.analysis.passing.modeOf(parameter) === "returned");
}

export function lowerLeave(cx: Context): Ts.Statement {
  const { place } = cx.unit!;
  if (place.role !== "entry") {
    cx.mayGiveNothing = true;
    return ts.returns(cx.analysis.waiting.returnsScene(place) ? ts.UNDEFINED : undefined);
  }
  const results = resultsOf(cx, cx.unit!.routine).map((variable) => variableValue(cx, variable));
  return ts.returns(results.length > 1 ? ts.array(results) : results[0]);
}

export function lowerTransfer(cx: Context, { place, via }: Transfer): Ts.Statement[] {
  const { waiting } = cx.analysis;
  const from = cx.unit!.place;
  if (from.role === "entry") return [lowerEnter(cx, { place }), lowerLeave(cx)];
  if (via === "scene") return [ts.returns(nameOf(cx, place))];
  if (waiting.returnsScene(from) && !waiting.returnsScene(place))
    return [lowerEnter(cx, { place }), lowerLeave(cx)];
  cx.mayGiveNothing = true;
  const call = ts.call(nameOf(cx, place));
  if (waiting.returnsScene(from)) return [ts.returns(call)];
  return [ts.returns(waiting.isAsync(place) ? cx.await(call) : call)];
}

export const lowerUnwind = (cx: Context, place: Place): Ts.Statement =>
  ts.statement(cx.call("jumpTo", nameOf(cx, place)));

export function lowerOnError(cx: Context, { handler }: OnError<Place>): Ts.Statement {
  const isScene = handler && cx.analysis.waiting.returnsScene(handler);
  return ts.statement(
    cx.call(
      "onError",
      !handler ? ts.UNDEFINED : isScene ? ts.arrow(run(cx, handler)) : nameOf(cx, handler),
      ...moduleName(cx),
    ),
  );
}

export function lowerOnEvent(cx: Context, step: OnEvent<Place>): Ts.Statement {
  const handler = step.handler ? nameOf(cx, step.handler) : ts.UNDEFINED;
  const lower = (): Ts.Expression => callBuiltin(cx, step, [...lowerArguments(cx, step), handler]);
  if (cx.analysis.census.handlers.size === 0) return ts.statement(lower());
  const { code, attempt } = underHandler(cx, step.erl, lower);
  return ts.statement(attempt ?? code);
}

export function lowerResume(cx: Context, { to }: Resume<Place>): Ts.Statement {
  if (typeof to !== "string") return ts.statement(cx.call("resumeAt", nameOf(cx, to)));
  const how = ts.string(to);
  return cx.program.plainHandlers.has(cx.unit!.place)
    ? ts.returns(how)
    : ts.statement(cx.call("resume", how));
}
