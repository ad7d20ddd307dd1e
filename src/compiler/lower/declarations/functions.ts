import type { Unit } from "../../analyze/census.js";
import { branchesIntoItself } from "../../analyze/loop-bounds.js";
import type { Routine } from "../../model/program.js";
import type { Variable } from "../../model/symbols.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import { endOfCode, isCode } from "../../ts-tree/walk.js";
import { mayComplete } from "../completion.js";
import type { Context, ProgramContext } from "../context.js";
import { Lowerer } from "../lowerer.js";
import { docOf, remarksOf } from "../remarks.js";
import { lowerLeave, ownResults, resultsOf } from "../statements/places.js";
import { holderTypeText, valueTypeText } from "../types.js";
import { declareConstant, declareVariable } from "./variables.js";

export const contextFor = (program: ProgramContext, unit: Unit): Context =>
  new Lowerer(program, program.files.get(unit.module)!, unit.module, unit);

/** Drops the `return` with which a function that gives nothing would end anyway. */
function dropFinalReturn(body: Ts.Statement[], mayBeEmpty = true): void {
  const index = body.findLastIndex(isCode);
  const last: Ts.Statement | undefined = body[index];
  if (last?.kind === "if") {
    dropFinalReturn(last.consequent, false);
    dropFinalReturn(last.alternate);
  } else if (last?.kind === "return") {
    const { value, span, trailing } = last;
    if (value) body[index] = { kind: "expression", expression: value, span, trailing };
    else if (mayBeEmpty || body.findIndex(isCode) < index) {
      body.splice(
        index,
        1,
        ...(trailing === undefined ? [] : [{ kind: "comment", text: trailing } as const]),
      );
    }
  }
}

/** A variable's comments go with its first user, or with the procedure if that declares it too. */
function hasComments({ program, analysis, unit }: Context, variable: Variable): boolean {
  const first = program.inventory.firstUserOf(variable) ?? unit;
  return (
    first === unit && (unit!.routine.kind === "main" || analysis.census.users.get(variable)?.length === 1)
  );
}

/** A flag with which one place of a procedure reports an exit to another. Each has its own. */
const isExitFlag = ({ analysis }: Context, variable: Variable): boolean =>
  variable.temporary === true && analysis.placement.passed.has(variable);

/** The variables that a function other than a procedure has to itself. */
export function ownVariables(cx: Context): Ts.Statement[] {
  const { inventory } = cx.program;
  const unit = cx.unit!;
  const unused =
    unit.place.role === "entry"
      ? inventory.variablesOf(unit.routine).filter((variable) => !inventory.firstUserOf(variable))
      : [];
  const { signatures, lifted } = cx.analysis.placement;
  const isClosure = unit.routine.kind !== "main" && !lifted.has(unit.place);
  const { parameters } = signatures.of(unit.place);
  return [...unused, ...signatures.variablesOf(unit)]
    .filter((variable) => !isClosure || isExitFlag(cx, variable))
    .filter((variable) => cx.analysis.homeOf(variable) === "function" && !parameters.includes(variable))
    .map((variable) => declareVariable(cx, variable, hasComments(cx, variable)));
}

/** Sets declarations apart from the code that follows. */
export const withDeclarations = (declarations: Ts.Statement[], body: Ts.Statement[]): Ts.Statement[] =>
  declarations.length > 0 ? [...declarations, ts.blank(), ...body] : body;

export function declareUnit(
  cx: Context,
  name: string,
  body: Ts.Statement[],
  type: string,
  rest: Partial<Ts.FunctionDeclaration>,
): Ts.FunctionDeclaration {
  const { place } = cx.unit!;
  const async = cx.analysis.waiting.isAsync(place);
  if (type === "void") dropFinalReturn(body);
  return ts.declareFunction(name, [...cx.hoisted, ...body], {
    async,
    returnType: async ? `Promise<${type}>` : type,
    span: place.span,
    ...rest,
  });
}

/** A place other than an entry. Those of a procedure that are not lifted stand inside it, and share its variables. */
export function declarePlace(program: ProgramContext, unit: Unit): Ts.Statement {
  const cx = contextFor(program, unit);
  const { place } = unit;
  const body = cx.steps(place.body);
  const result = cx.analysis.waiting.returnsScene(place)
    ? "Scene"
    : program.plainHandlers.has(place)
      ? "Resume"
      : undefined;
  const { parameters, results } = cx.analysis.placement.signatures.of(place);
  const completes = mayComplete(body, cx.file);
  if (completes && (result === "Scene" || results.length > 0))
    body.splice(endOfCode(body), 0, lowerLeave(cx));
  const type = result
    ? cx.file.runtimeType(result) + (completes || cx.mayGiveNothing ? " | undefined" : "")
    : returnTypeOf(cx);
  const doc = docOf(place.comments);
  // The listing's line can still be searched for, once the name no longer holds it.
  const line = place.label?.name ?? "";
  if (doc.length === 0 && /^\d/.test(line) && !cx.names.of(place).endsWith(line)) doc.push(`Line ${line}.`);
  if (place.role === "unreachable") doc.push("Nothing leads here.");
  return declareUnit(cx, cx.names.of(place), withDeclarations(ownVariables(cx), body), type, {
    doc,
    parameters: parameters.map((variable) => ({
      name: cx.names.of(variable),
      type: holderTypeText(cx, variable),
    })),
  });
}

/** `declarations` gets the parameters that are not passed, or that need a Ref once they have been. */
function lowerParameters(cx: Context, routine: Routine, declarations: Ts.Statement[]): Ts.Parameter[] {
  const { passing } = cx.analysis;
  return routine.parameters.flatMap((parameter) => {
    if (passing.isResultOnly(parameter, routine)) {
      declarations.push(declareVariable(cx, parameter));
      return [];
    }
    const [name, type] = [cx.names.of(parameter), valueTypeText(cx, parameter)];
    if (!passing.boxed.has(parameter)) return { name, type };
    const refType = parameter.byValue ? undefined : `${cx.file.runtimeType("Ref")}<${type}>`;
    if (refType && !passing.takesValuesToo(parameter)) return { name, type: refType };
    const given = cx.temporary(`${name}Given`);
    declarations.push(ts.constant(name, cx.call(refType ? "asRef" : "ref", ts.id(given))));
    return { name: given, type: refType ? `${type} | ${refType}` : type };
  });
}

function returnTypeOf(cx: Context, results = ownResults(cx)): string {
  const types = results.map((variable) => valueTypeText(cx, variable));
  return types.length > 1 ? `[${types.join(", ")}]` : (types[0] ?? "void");
}

/** A procedure, and after it the places that were lifted out of it. */
export function declareProcedure(program: ProgramContext, routine: Routine): Ts.Statement[] {
  const { inventory, analysis } = program;
  const [entry, ...others] = inventory.unitsOf(routine);
  const cx = contextFor(program, entry);
  const declarations: Ts.Statement[] = routine.constants.map((constant) => declareConstant(cx, constant));
  const parameters = lowerParameters(cx, routine, declarations);
  const locals = new Set([...(routine.result ? [routine.result] : []), ...inventory.variablesOf(routine)]);
  // A shared variable that carries no value in or out is as good as local.
  for (const { variables } of [entry, ...others])
    for (const variable of variables) if (variable.storage === "module") locals.add(variable);
  const { lifted, signatures } = analysis.placement;
  const held = new Set(
    [entry, ...others].flatMap((unit) => (lifted.has(unit.place) ? [] : [...signatures.variablesOf(unit)])),
  );
  for (const variable of locals) {
    const isLiftedAway = !held.has(variable) && analysis.census.users.get(variable)?.length === 1;
    if (isLiftedAway && variable !== routine.result) continue;
    const isFirstUser = (inventory.firstUserOf(variable) ?? entry).routine === routine;
    if (analysis.homeOf(variable) === "function")
      declarations.push(declareVariable(cx, variable, isFirstUser));
  }
  const body = cx.steps(entry.place.body);
  const isWatched = analysis.pacing.checking.has(entry) || analysis.waiting.isAsync(entry.place);
  if (!isWatched && branchesIntoItself(entry)) body.unshift(ts.statement(cx.call("heartbeat")));
  if (resultsOf(cx, routine).length > 0 && mayComplete(body, cx.file))
    body.splice(endOfCode(body), 0, lowerLeave(cx));
  const { trailing } = remarksOf(routine.comments);
  const declaration = declareUnit(
    cx,
    cx.names.of(routine),
    withDeclarations(declarations, body),
    returnTypeOf(cx),
    {
      parameters,
      exported: inventory.exported.has(routine),
      doc: docOf([...(routine.comments?.leading ?? []), ...entry.place.comments]),
      trailing,
      span: routine.span,
    },
  );
  const declared: Ts.Statement[] = [declaration];
  for (const unit of others) {
    if (lifted.has(unit.place)) declared.push(declarePlace(program, unit));
    else declaration.body.push(ts.blank(), declarePlace(program, unit));
  }
  return declared;
}

/** A procedure that has no source, for the porter to fill in. */
export function declareMissing(cx: Context, routine: Routine): Ts.Statement {
  const parameters = lowerParameters(cx, routine, []);
  const body = [ts.statement(cx.call("missingProcedure", ts.string(routine.name)))];
  const doc = docOf(routine.comments?.leading);
  return ts.declareFunction(cx.names.of(routine), body, {
    parameters,
    async: true,
    returnType: `Promise<${returnTypeOf(cx, resultsOf(cx, routine))}>`,
    exported: true,
    doc,
    span: routine.span,
  });
}
