import type { Diagnostic } from "../diagnostic.js";
import type { Dialect } from "../dialects/dialect.js";
import type { Module, Program } from "../model/program.js";
import type { ModuleSyntax, Procedure } from "../parse/syntax.js";
import { forEachStatement } from "../parse/walk.js";
import { sizeUndimensioned } from "./arrays.js";
import { Binder, type Rules } from "./binder.js";
import { splitHeader } from "./comments.js";
import { declareConstants } from "./constants.js";
import { bindExpression } from "./expressions.js";
import { declareLabel, landingForMissingLines } from "./labels.js";
import { bindProcedureBody, declareProcedure, notePrototype } from "./procedures.js";
import { declareRecordType } from "./records.js";
import { bindArray, bindTarget } from "./references.js";
import { ModuleScope, ProgramScope } from "./scopes.js";
import { bindStatement } from "./statements.js";

const RULES: Rules = {
  statement: bindStatement,
  expression: bindExpression,
  array: bindArray,
  target: bindTarget,
};

/** Each pass covers all modules before the next starts, since any module may call any other. */
export function bindModules(
  modules: readonly ModuleSyntax[],
  dialect: Dialect,
  diagnostics: Diagnostic[],
  isCompiled: boolean,
): Program {
  const readsErl = modules.some((module) => module.readsErl);
  const program = new ProgramScope(dialect, diagnostics, readsErl, isCompiled);
  const mains = modules.map((syntax) => {
    const module = new ModuleScope(program, syntax);
    return new Binder(RULES, module, module.main);
  });
  mains.forEach(declareAhead);
  return { modules: mains.map(bindModule), missing: program.missingRoutines() };
}

/** What can be used above the place where it stands. */
function declareAhead(binder: Binder): void {
  const { module } = binder;
  const procedures: Procedure[] = [];
  forEachStatement(module.syntax.body, (statement, owner) => {
    switch (statement.kind) {
      case "label":
        return binder.check(statement.span, () => declareLabel(module, statement.label, owner));
      case "const":
        return owner ? undefined : binder.check(statement.span, () => declareConstants(binder, statement));
      case "type":
        return binder.check(statement.span, () => declareRecordType(binder, statement));
      case "declare":
        return notePrototype(module, statement);
      case "procedure":
        return void procedures.push(statement);
      default:
        return module.program.arraySurvey.note(statement, owner);
    }
  });
  for (const procedure of procedures) binder.check(procedure.span, () => declareProcedure(binder, procedure));
}

/** Module-level code comes first wherever it stands, as in QuickBASIC's editor. */
function bindModule(binder: Binder): Module {
  const { module } = binder;
  const { header, rest } = splitHeader(module.syntax.body);
  const main = module.main.routine;
  main.body = [...binder.body(rest), ...landingForMissingLines(module)];
  for (const [syntax, scope] of module.procedures) {
    module.lineNumber = 0;
    if (syntax.form !== "def") bindProcedureBody(binder.enter(scope), syntax);
  }
  sizeUndimensioned(module);
  return {
    file: module.syntax.file,
    header,
    recordTypes: module.ownRecordTypes,
    main,
    procedures: Array.from(module.procedures.values(), (scope) => scope.routine),
    data: module.data.groups(),
    common: module.commonBlock(""),
  };
}
