import { type Expression, isLocation } from "../model/expressions.js";
import type { Routine } from "../model/program.js";
import type { Variable } from "../model/symbols.js";
import { isNumeric, isRecord, isText } from "../model/types.js";
import { Refusal } from "../parse/refusal.js";
import type { Call, Name, Reference } from "../parse/syntax.js";
import type * as Syntax from "../parse/syntax.js";
import type { Binder } from "./binder.js";
import { bindLibraryCall, isHarmless } from "./library.js";
import { missingRoutine } from "./missing.js";
import { suffixFits } from "./name-table.js";
import { sameType } from "./records.js";
import { argumentCountMismatch, describeType, duplicateDefinition } from "./refusals.js";

/** The call that a name stands for, if it is a function's. */
export function bindFunctionCall(binder: Binder, reference: Reference): Expression | undefined {
  const { module } = binder;
  const { key } = reference;
  const prototype = module.prototypes.get(key);
  const defined = module.program.procedures.get(key);
  const isVisible =
    defined?.routine.kind === "function" && (prototype !== undefined || defined.module === module);
  let routine: Routine | undefined = isVisible ? defined.routine : findDefinition(binder, reference);
  const mayBeIncluded = module.syntax.lacksInclude && reference.args !== undefined && !reference.fields;
  if (!routine && prototype?.form !== "function" && !mayBeIncluded) return undefined;
  const args = bindArguments(binder, reference.args ?? []);
  routine ??= missingRoutine(binder, "function", reference, args);
  const type = routine.result?.type ?? reference.type;
  if (!suffixFits(reference, type))
    throw duplicateDefinition(reference, `a ${describeType(type)} function`, routine.span);
  return { kind: "call", type, routine, args: matchArguments(binder, routine, reference, args) };
}

function findDefinition({ module }: Binder, name: Name): Routine | undefined {
  if (!name.key.startsWith("FN")) return undefined;
  const scope = module.definitions.get(name.key)?.find(({ routine }) => routine.result?.type === name.type);
  if (scope) return scope.routine;
  const hint = `A name that starts with FN calls a DEF FN, and there is no DEF ${name.text}.`;
  throw new Refusal("undefined-function", "Function not defined", hint, name.span);
}

export function bindSubCall(binder: Binder, { name, args: written, explicit, span }: Call): void {
  const { module } = binder;
  const defined = module.program.procedures.get(name.key)?.routine;
  const prototype = module.prototypes.get(name.key);
  if ((defined?.kind ?? prototype?.form) === "function") {
    const hint = `${name.text} is a FUNCTION. Assign its result to a variable.`;
    throw new Refusal("duplicate-definition", "Duplicate definition", hint, name.span);
  }
  const args = bindArguments(binder, written);
  if (!defined) {
    if (isHarmless(name) || bindLibraryCall(binder, name, written, args)) return;
    if (!prototype && !explicit && !module.syntax.lacksInclude) {
      const hint = `${name.text} is no statement, and no SUB of that name is defined or declared.`;
      throw new Refusal("syntax-unknown-statement", "Syntax error", hint, name.span);
    }
  }
  const routine = defined ?? missingRoutine(binder, "sub", name, args);
  binder.emit({ kind: "call", span, routine, args: matchArguments(binder, routine, name, args) });
}

function bindArguments(binder: Binder, written: readonly Syntax.Expression[]): Expression[] {
  return written.map((syntax) => {
    if (syntax.kind === "reference" && syntax.args?.length === 0) return binder.array(syntax);
    const isCopied = syntax.kind === "parentheses" || syntax.kind === "byValue";
    const operand = binder.expression(isCopied ? syntax.operand : syntax);
    return isCopied && isLocation(operand) ? { kind: "copy", type: operand.type, operand } : operand;
  });
}

function matchArguments(binder: Binder, routine: Routine, name: Name, args: Expression[]): Expression[] {
  const { parameters } = routine;
  if (args.length !== parameters.length) {
    const hint = `${routine.name} takes ${parameters.length}, and is given ${args.length}.`;
    throw linkersFault(binder, name, argumentCountMismatch(hint, name.span));
  }
  return args.map((argument, index) => {
    const parameter = parameters[index];
    if (fits(argument, parameter))
      return parameter.byValue && argument.kind === "copy" ? argument.operand : argument;
    const wanted = describeType(parameter.type) + (parameter.array ? "()" : "");
    const given = describeType(argument.type) + (argument.kind === "wholeArray" ? "()" : "");
    const remedy =
      isNumeric(argument.type) && isNumeric(parameter.type) && isLocation(argument) && !parameter.array
        ? " Parentheses around it pass a converted copy."
        : "";
    const hint = `${parameter.name} of ${routine.name} is ${wanted}, and is given ${given}.${remedy}`;
    throw linkersFault(
      binder,
      name,
      new Refusal("parameter-type", "Parameter type mismatch", hint, name.span),
    );
  });
}

function fits(argument: Expression, parameter: Variable): boolean {
  const { type } = parameter;
  if (parameter.array || argument.kind === "wholeArray") {
    return parameter.array !== undefined && argument.kind === "wholeArray" && sameType(argument.type, type);
  }
  if (isText(type)) return isText(argument.type);
  const isExact = isRecord(type) || (isLocation(argument) && !parameter.byValue);
  return isExact ? argument.type === type : isNumeric(argument.type);
}

/** Nothing checks a call into another module or a library against the procedure itself, so a mismatch is legal. */
function linkersFault({ module }: Binder, name: Name, refusal: Refusal): Refusal {
  const isOwn =
    module.definitions.has(name.key) || module.program.procedures.get(name.key)?.module === module;
  return isOwn ? refusal : new Refusal("unsupported-arguments", refusal.message, refusal.hint, refusal.span);
}
