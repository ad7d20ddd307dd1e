import type { Unit } from "../../analyze/census.js";
import { branchesIntoItself } from "../../analyze/loop-bounds.js";
import type { Routine } from "../../model/program.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import { endOfCode, isCode } from "../../ts-tree/walk.js";
import { mayComplete } from "../completion.js";
import type { Context, ProgramContext } from "../context.js";
import { Lowerer } from "../lowerer.js";
import { docOf, remarksOf } from "../remarks.js";
import { lowerLeave, resultsOf } from "../statements/places.js";
import { valueTypeText } from "../types.js";
import { cutLongBody } from "./long-body.js";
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

/** The variables that one function of module-level code has to itself. */
export function ownVariables(cx: Context): Ts.Statement[] {
  const { inventory } = cx.program;
  const unit = cx.unit!;
  const unused =
    unit.place.role === "entry"
      ? inventory.variablesOf(unit.routine).filter((variable) => !inventory.firstUserOf(variable))
      : [];
  return [...unused, ...unit.variables]
    .filter((variable) => cx.analysis.homeOf(variable) === "function")
    .map((variable) => declareVariable(cx, variable, (inventory.firstUserOf(variable) ?? unit) === unit));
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
  return ts.declareFunction(name, [...cx.hoisted, ...cutLongBody(cx, body)], {
    async,
    returnType: async ? `Promise<${type}>` : type,
    span: place.span,
    ...rest,
  });
}

/** A place other than an entry. Those of a procedure stand inside it, and share its variables. */
export function declarePlace(program: ProgramContext, unit: Unit): Ts.Statement {
  const cx = contextFor(program, unit);
  const { place, routine } = unit;
  const body = cx.steps(place.body);
  const result = cx.analysis.waiting.returnsScene(place)
    ? "Scene"
    : program.plainHandlers.has(place)
      ? "Resume"
      : undefined;
  const completes = result !== undefined && mayComplete(body, cx.file);
  if (completes && result === "Scene") body.splice(endOfCode(body), 0, lowerLeave(cx));
  const type = result
    ? cx.file.runtimeType(result) + (completes || cx.mayGiveNothing ? " | undefined" : "")
    : "void";
  const doc = docOf(place.comments);
  // The listing's line can still be searched for, once the name no longer holds it.
  const line = place.label?.name ?? "";
  if (doc.length === 0 && /^\d/.test(line) && !cx.names.of(place).endsWith(line)) doc.push(`Line ${line}.`);
  if (place.role === "unreachable") doc.push("Nothing leads here.");
  return declareUnit(
    cx,
    cx.names.of(place),
    withDeclarations(routine.kind === "main" ? ownVariables(cx) : [], body),
    type,
    { doc },
  );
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

function returnTypeOf(cx: Context, routine: Routine): string {
  const types = resultsOf(cx, routine).map((variable) => valueTypeText(cx, variable));
  return types.length > 1 ? `[${types.join(", ")}]` : (types[0] ?? "void");
}

export function declareProcedure(program: ProgramContext, routine: Routine): Ts.Statement {
  const { inventory, analysis } = program;
  const [entry, ...others] = inventory.unitsOf(routine);
  const cx = contextFor(program, entry);
  const declarations: Ts.Statement[] = routine.constants.map((constant) => declareConstant(cx, constant));
  const parameters = lowerParameters(cx, routine, declarations);
  const locals = new Set([...(routine.result ? [routine.result] : []), ...inventory.variablesOf(routine)]);
  // A shared variable that carries no value in or out is as good as local.
  for (const { variables } of [entry, ...others])
    for (const variable of variables) if (variable.storage === "module") locals.add(variable);
  for (const variable of locals) {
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
    returnTypeOf(cx, routine),
    {
      parameters,
      exported: inventory.exported.has(routine),
      doc: docOf([...(routine.comments?.leading ?? []), ...entry.place.comments]),
      trailing,
      span: routine.span,
    },
  );
  for (const unit of others) declaration.body.push(ts.blank(), declarePlace(program, unit));
  return declaration;
}

/** A procedure that has no source, for the porter to fill in. */
export function declareMissing(cx: Context, routine: Routine): Ts.Statement {
  const parameters = lowerParameters(cx, routine, []);
  const body = [ts.statement(cx.call("missingProcedure", ts.string(routine.name)))];
  const doc = docOf(routine.comments?.leading);
  return ts.declareFunction(cx.names.of(routine), body, {
    parameters,
    async: true,
    returnType: `Promise<${returnTypeOf(cx, routine)}>`,
    exported: true,
    doc,
    span: routine.span,
  });
}
