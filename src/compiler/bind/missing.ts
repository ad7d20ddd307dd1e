import type { Expression } from "../model/expressions.js";
import type { Routine } from "../model/program.js";
import type { Variable } from "../model/symbols.js";
import { isFixedString } from "../model/types.js";
import type { Declarator, Name } from "../parse/syntax.js";
import type { Binder } from "./binder.js";
import { draftRoutine } from "./draft.js";
import { resolveType } from "./records.js";

/** A procedure that has no source. What its DECLARE leaves open is taken from its first call. */
export function missingRoutine(
  binder: Binder,
  kind: "sub" | "function",
  used: Name,
  args: readonly Expression[],
): Routine {
  const { program, prototypes } = binder.module;
  const identity = `${kind} ${used.key}`;
  const known = program.missing.get(identity);
  if (known) return known;
  const prototype = prototypes.get(used.key);
  const { text, type, span } = prototype?.name ?? used;
  const routine = draftRoutine(kind, text, prototype?.span ?? span);
  if (kind === "function") routine.result = { name: text, type, storage: "result", span };
  routine.parameters =
    prototype?.parameters?.map((parameter, index) => declaredParameter(binder, parameter, args[index])) ??
    args.map((argument, index) => inferredParameter(`argument${index + 1}`, used, argument));
  program.missing.set(identity, routine);
  const hint =
    "It came from a library or another module. Add its source, or fill in the function that stands for it.";
  program.warn(used.span, "missing-procedure", `${kind.toUpperCase()} ${text} has no source`, hint);
  return routine;
}

function declaredParameter(
  binder: Binder,
  { name, bounds, as, byValue }: Declarator,
  argument: Expression | undefined,
): Variable {
  if (as === "any" && argument) return inferredParameter(name.text, name, argument);
  const type = (as === "any" ? undefined : resolveType(binder, as)) ?? name.type;
  return { name: name.text, type, storage: "parameter", array: bounds && {}, byValue, span: name.span };
}

function inferredParameter(name: string, { span }: Name, { kind, type }: Expression): Variable {
  const array = kind === "wholeArray" ? {} : undefined;
  return { name, type: isFixedString(type) && !array ? "string" : type, storage: "parameter", array, span };
}
