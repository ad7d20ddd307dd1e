import { Refusal } from "../parse/refusal.js";
import type { Declare, Procedure } from "../parse/syntax.js";
import type { Binder } from "./binder.js";
import { takeProcedureComments } from "./comments.js";
import { draftRoutine } from "./draft.js";
import { resolveType } from "./records.js";
import { variableUse } from "./references.js";
import { duplicateDefinition } from "./refusals.js";
import { type ModuleScope, RoutineScope } from "./scopes.js";
import { assignment } from "./assignments.js";
import { declareVariable, requireModuleLevel } from "./variables.js";

export function notePrototype(module: ModuleScope, syntax: Declare): void {
  module.prototypes.set(syntax.name.key, syntax);
}

/** Makes a procedure's name and parameters known, ahead of every body. */
export function declareProcedure(binder: Binder, syntax: Procedure): void {
  const { module } = binder;
  const { form, name, span } = syntax;
  const routine = draftRoutine(form, name.text, span);
  const scope = new RoutineScope(module, routine, syntax);
  if (form !== "sub")
    routine.result = { name: name.text, type: name.type, storage: "result", span: name.span };
  for (const parameter of syntax.parameters ?? []) {
    const as = resolveType(binder, parameter.as);
    const { variable } = declareVariable(
      scope,
      parameter.name,
      parameter.bounds !== undefined,
      as,
      "parameter",
    );
    if (form === "def" || parameter.byValue) variable.byValue = true;
  }
  if (form === "def") declareDefinition(scope, syntax);
  else {
    const earlier = module.program.procedures.get(name.key)?.routine;
    if (earlier) throw duplicateDefinition(name, `a ${earlier.kind.toUpperCase()}`, earlier.span);
    module.program.procedures.set(name.key, scope);
  }
  module.procedures.set(syntax, scope);
}

function declareDefinition(scope: RoutineScope, { name }: Procedure): void {
  const { definitions, syntax } = scope.module;
  const namesakes = definitions.get(name.key) ?? [];
  const earlier = namesakes.find(({ routine }) => routine.result?.type === name.type)?.routine;
  if (earlier && syntax.isListing) {
    throw new Refusal(
      "unsupported-redefinition",
      `${name.text} is defined a second time`,
      "Give each DEF its own name.",
    );
  }
  if (earlier) throw duplicateDefinition(name, "a function", earlier.span);
  definitions.set(name.key, [...namesakes, scope]);
}

/** A procedure where it stands among module-level code. Only a DEF FN shares the variables made so far. */
export function passProcedure(binder: Binder, syntax: Procedure): void {
  requireModuleLevel(binder, syntax.form.toUpperCase());
  const scope = binder.module.procedures.get(syntax);
  if (!scope) {
    // Its declaration was refused. Only a DEF is a statement that control reaches.
    const reason = `${syntax.name.text} cannot be defined`;
    if (syntax.form === "def") binder.emit({ kind: "unsupported", span: syntax.span, reason });
    return;
  }
  scope.routine.comments = takeProcedureComments(binder);
  if (syntax.form === "def") bindProcedureBody(binder.enter(scope), syntax);
  else binder.afterProcedure = binder.output.length;
}

export function bindProcedureBody(binder: Binder, { body, value, span }: Procedure): void {
  const { routine } = binder.scope;
  const { result } = routine;
  routine.body =
    value && result
      ? binder.collect(() =>
          binder.attempt(span, () =>
            binder.emit(assignment(binder, variableUse(result), binder.expression(value))),
          ),
        )
      : binder.body(body);
}
