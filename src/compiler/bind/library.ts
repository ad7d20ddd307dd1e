import type { Builtin } from "../dialects/builtin.js";
import type { Expression } from "../model/expressions.js";
import { isNumeric, isRecord } from "../model/types.js";
import { word } from "../parse/expressions.js";
import { Refusal } from "../parse/refusal.js";
import type * as Syntax from "../parse/syntax.js";
import type { Binder } from "./binder.js";
import { bindBuiltinArguments } from "./builtins.js";
import { argumentCountMismatch, typeMismatch } from "./refusals.js";

/** Library procedures that only made a DOS program faster or smaller. */
const HARMLESS: ReadonlySet<string> = new Set(["FFIX", "RELFFIX"]);

export function isHarmless({ key }: Syntax.Name): boolean {
  return HARMLESS.has(key);
}

/** Binds a call to a procedure of one of the dialect's libraries, and tells whether it was one. */
export function bindLibraryCall(
  binder: Binder,
  name: Syntax.Name,
  written: readonly Syntax.Expression[],
  args: readonly Expression[],
): boolean {
  const builtin = binder.module.program.dialect.statements.get(`CALL ${name.key}`);
  if (!builtin) return false;
  const bound =
    builtin.parameters.at(-1)?.kind === "references"
      ? absoluteArguments(binder, written, args)
      : builtin.traits.callsDos
        ? interruptArguments(builtin, args)
        : bindBuiltinArguments(binder, builtin, written);
  binder.emit({ kind: "builtin", span: binder.span, builtin, args: bound });
  return true;
}

function withoutCopy(argument: Expression): Expression {
  return argument.kind === "copy" ? argument.operand : argument;
}

function numberFrom(argument: Expression): Expression {
  if (!isNumeric(argument.type) || argument.kind === "wholeArray")
    throw typeMismatch("a number", argument.type);
  return withoutCopy(argument);
}

/** BASIC has the code's offset last, and BYVAL in the call or in the DECLARE. */
function absoluteArguments(
  binder: Binder,
  written: readonly Syntax.Expression[],
  args: readonly Expression[],
): Expression[] {
  const offset = args.at(-1);
  if (!offset) throw argumentCountMismatch("ABSOLUTE needs the offset of the code.");
  const declared = binder.module.prototypes.get("ABSOLUTE")?.parameters;
  const passed = args.slice(0, -1).flatMap((argument, index) => {
    const byValue = written[index].kind === "byValue" || declared?.[index]?.byValue;
    return byValue ? [word("byval"), numberFrom(argument)] : [argument];
  });
  return [numberFrom(offset), ...passed];
}

function interruptArguments({ key, parameters }: Builtin, args: readonly Expression[]): Expression[] {
  const [number, ...registers] = args;
  const takesArrays = parameters[1].kind === "array";
  const holdsRegisters = ({ kind, type }: Expression): boolean =>
    takesArrays ? kind === "wholeArray" || kind === "element" : isRecord(type) && kind !== "wholeArray";
  if (registers.length === 2 && registers.every((argument) => holdsRegisters(withoutCopy(argument)))) {
    return [numberFrom(number), ...registers.map(withoutCopy)];
  }
  const hint = `It takes a number, and two ${takesArrays ? "arrays" : "records"} of registers.`;
  throw new Refusal("unsupported-arguments", `${key} with these arguments`, hint);
}
