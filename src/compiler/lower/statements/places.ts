// Going from one place to another, and back.
import type { Signature } from "../../analyze/signatures.js";
import { use } from "../../model/builders.js";
import type { Enter, Place, Transfer } from "../../model/places.js";
import type { Routine } from "../../model/program.js";
import type { Assign, OnError, OnEvent, Resume } from "../../model/statements.js";
import type { Variable } from "../../model/symbols.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context, ProgramContext } from "../context.js";
import { moduleName, underHandler } from "../expressions/attempts.js";
import { lowerArguments } from "../expressions/builtin-arguments.js";
import { callBuiltin } from "../expressions/builtin-functions.js";
import { holderOf, slotOf, variableValue } from "../expressions/locations.js";
import { valueFor } from "./assignment.js";
import { receiveAll } from "./sub-call.js";

const nameOf = (cx: Context, place: Place): Ts.Expression => ts.id(cx.names.of(place));

const signatureOf = (cx: Context, place: Place): Signature => cx.analysis.placement.signatures.of(place);

/** Runs a place and every scene that follows it. The result may be a promise. */
function run(cx: Context, place: Place): Ts.Expression {
  const { waiting } = cx.analysis;
  if (!waiting.returnsScene(place)) return ts.call(nameOf(cx, place));
  return cx.call(waiting.isAsyncRun(place) ? "runScenes" : "runScenesSync", nameOf(cx, place));
}

/** `given` has the assignments that stand in the call as arguments. */
function callOf(cx: Context, place: Place, given?: ReadonlyMap<Variable, Assign>): Ts.Expression {
  if (cx.analysis.waiting.returnsScene(place)) return run(cx, place);
  const args = signatureOf(cx, place).parameters.map((variable) => {
    const assign = given?.get(variable);
    return assign ? valueFor(cx, assign.target, assign.value) : holderOf(cx, variable);
  });
  return ts.call(nameOf(cx, place), args);
}

/** Runs a place, and stores those of its results that are wanted. */
function enter(
  cx: Context,
  place: Place,
  isWanted: (variable: Variable) => boolean,
  given?: ReadonlyMap<Variable, Assign>,
): Ts.Statement[] {
  const call = callOf(cx, place, given);
  const returned = signatureOf(cx, place).results.map((variable) => ({
    name: cx.names.of(variable),
    receiver: isWanted(variable) ? slotOf(cx, use(variable)) : undefined,
  }));
  return receiveAll(cx, cx.analysis.waiting.isAsyncRun(place) ? cx.await(call) : call, returned);
}

export function lowerEnter(cx: Context, step: Enter, given?: ReadonlyMap<Variable, Assign>): Ts.Statement[] {
  const { place, catchesJumps } = step;
  if (catchesJumps) return [ts.statement(cx.await(cx.call("gosub", nameOf(cx, place))))];
  return enter(cx, place, (variable) => cx.analysis.definitions.isReadAfterEnter(step, variable), given);
}

/** What a procedure gives back: its result, or the parameters that it has changed. */
export function resultsOf(cx: Context, { result, parameters }: Routine): Variable[] {
  return result
    ? [result]
    : parameters.filter((parameter) => cx.analysis.passing.modeOf(parameter) === "returned");
}

/** What the function that is being lowered gives back. */
export const ownResults = (cx: Context): Variable[] =>
  cx.unit!.place.role === "entry" ? resultsOf(cx, cx.unit!.routine) : signatureOf(cx, cx.unit!.place).results;

export function lowerLeave(cx: Context): Ts.Statement {
  const { place } = cx.unit!;
  cx.mayGiveNothing = true;
  if (cx.analysis.waiting.returnsScene(place)) return ts.returns(ts.UNDEFINED);
  const results = ownResults(cx).map((variable) => variableValue(cx, variable));
  return ts.returns(results.length > 1 ? ts.array(results) : results[0]);
}

export function lowerTransfer(cx: Context, { place, via }: Transfer): Ts.Statement[] {
  const { waiting, definitions } = cx.analysis;
  const from = cx.unit!.place;
  const enterAndLeave = (): Ts.Statement[] => [
    ...enter(cx, place, (variable) => definitions.isLiveOut(cx.unit!, variable)),
    lowerLeave(cx),
  ];
  if (from.role === "entry") return enterAndLeave();
  if (via === "scene") return [ts.returns(nameOf(cx, place))];
  const [own, { results }] = [ownResults(cx), signatureOf(cx, place)];
  const givesTheSame =
    waiting.returnsScene(from) === waiting.returnsScene(place) &&
    own.length === results.length &&
    own.every((variable, index) => variable === results[index]);
  if (!givesTheSame) return enterAndLeave();
  cx.mayGiveNothing = true;
  if (waiting.returnsScene(from)) return [ts.returns(ts.call(nameOf(cx, place)))];
  const call = callOf(cx, place);
  return [ts.returns(waiting.isAsync(place) ? cx.await(call) : call)];
}

export const lowerUnwind = (cx: Context, place: Place): Ts.Statement =>
  ts.statement(cx.call("jumpTo", nameOf(cx, place)));

/** How a handler resumes, if that is all there is to it, so that it needs no function of its own. */
export function soleResumption({ plainHandlers }: ProgramContext, handler: Place): string | undefined {
  const [only, ...others] = handler.body.filter(({ kind }) => kind !== "blank");
  const isBare = plainHandlers.has(handler) && others.length === 0 && handler.comments.length === 0;
  return isBare && only.kind === "resume" && only.trailing === undefined && typeof only.to === "string"
    ? only.to
    : undefined;
}

function lowerHandler(cx: Context, handler: Place): Ts.Expression {
  const how = soleResumption(cx.program, handler);
  if (how) return ts.arrow(ts.string(how));
  return cx.analysis.waiting.returnsScene(handler) ? ts.arrow(run(cx, handler)) : nameOf(cx, handler);
}

export function lowerOnError(cx: Context, { handler }: OnError<Place>): Ts.Statement {
  const module = moduleName(cx);
  return ts.statement(
    handler
      ? cx.call("onError", lowerHandler(cx, handler), ...module)
      : cx.call("stopTrappingErrors", ...module),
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
