import { referencedVariable } from "../../model/accesses.js";
import { eraseArrays } from "../expressions/plain-arrays.js";
import type { Builtin } from "../../dialects/builtin.js";
import { STATEMENTS } from "../../dialects/qbasic/statements.js";
import { type Expression, isLocation, type Location } from "../../model/expressions.js";
import type { BuiltinStatement } from "../../model/statements.js";
import { isNumeric } from "../../model/types.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { inMemory } from "../expressions/builtin-arguments.js";
import { callBuiltin } from "../expressions/builtin-functions.js";
import { stored } from "../expressions/conversion.js";
import { address } from "../expressions/literals.js";
import { refTo, sliceFrom, variableValue } from "../expressions/locations.js";
import { layoutOf } from "../types.js";
import { inlineFormOf, lowerPrint } from "./printing.js";

/** Gives nothing where the plain call will do. */
type Special = (
  cx: Context,
  step: BuiltinStatement,
  args: readonly Expression[],
) => Ts.Expression | undefined;

function machineArgument(cx: Context, argument: Expression, byValue: boolean): Ts.Expression {
  const { type } = argument;
  if (argument.kind === "wholeArray") return cx.value(argument);
  if (byValue) {
    const value = stored(cx, argument, type);
    return isNumeric(type) && type !== "integer" ? cx.call("byVal", value, layoutOf(cx, type)) : value;
  }
  if (!isLocation(argument))
    return cx.call("byRef", cx.call("ref", stored(cx, argument, type)), layoutOf(cx, type));
  return argument.kind === "element" ? sliceFrom(cx, argument) : cx.call("byRef", ...inMemory(cx, argument));
}

const callAbsolute: Special = (cx, step, [offset, ...rest]) => {
  const args = rest.flatMap((argument, index) =>
    argument.kind === "word" ? [] : machineArgument(cx, argument, rest[index - 1]?.kind === "word"),
  );
  return callBuiltin(cx, step, [address(cx, offset), ...args]);
};

const callInterrupt: Special = (cx, step, [number, ...registers]) => {
  const holders = registers.map((holder) =>
    holder.kind === "element" && isNumeric(holder.type) ? sliceFrom(cx, holder) : cx.value(holder),
  );
  return callBuiltin(cx, step, [cx.number(number), ...holders]);
};

const field: Special = (cx, step, [file, ...parts]) => {
  const pairs = parts.flatMap((width, index) =>
    index % 2 === 0 ? ts.array([cx.number(width), refTo(cx, parts[index + 1] as Location)]) : [],
  );
  return callBuiltin(cx, step, [cx.number(file), ...pairs]);
};

const chain: Special = (cx, step, [name]) => {
  const common = cx.analysis.program.modules[0].common.map((variable) => variableValue(cx, variable));
  return callBuiltin(cx, step, [cx.text(name), ...common]);
};

const SPECIALS = new Map<Builtin, Special>([
  [STATEMENTS["CALL ABSOLUTE"], callAbsolute],
  [STATEMENTS["CALL INTERRUPT"], callInterrupt],
  [STATEMENTS["CALL INTERRUPTX"], callInterrupt],
  [STATEMENTS.FIELD, field],
  [STATEMENTS.CHAIN, chain],
]);

export function lowerBuiltinStatement(cx: Context, step: BuiltinStatement): Ts.Statement[] {
  if (inlineFormOf(step.builtin)) return lowerPrint(cx, step);
  if (step.builtin === STATEMENTS.ERASE) {
    cx.effects++;
    return eraseArrays(
      cx,
      step.args.map((array) => referencedVariable(array!)!),
    );
  }
  const special = SPECIALS.get(step.builtin)?.(cx, step, step.args as readonly Expression[]);
  const call = ts.statement(special ?? callBuiltin(cx, step));
  if (!cx.analysis.census.clears.has(step)) return [call];
  const [mainFile] = cx.program.files.values();
  return [ts.statement(ts.call(ts.id(cx.file.use(mainFile, "reset")))), call];
}
