import type { Variable } from "../../model/symbols.js";
import { isFixedString, isRecord } from "../../model/types.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { holderOf, variableValue } from "../expressions/locations.js";
import { eraseArrays } from "../expressions/plain-arrays.js";
import { blankValueOf } from "./variables.js";

/** What the targets of one chain of assignments may take up, so that it stays on its line. */
const CHAIN_WIDTH = 68;

function widthOf(target: Ts.Expression): number {
  if (target.kind === "member") return widthOf(target.object) + 1 + target.property.length;
  return target.kind === "identifier" ? target.name.length + " = ".length : 0;
}

/** `a = b = c = 0`, in as many lines as it takes. */
function chains(cx: Context, variables: readonly Variable[]): Ts.Statement[] {
  const lines: Variable[][] = [];
  let room = 0;
  for (const variable of variables) {
    const width = widthOf(variableValue(cx, variable));
    if (width > room) {
      lines.push([]);
      room = CHAIN_WIDTH;
    }
    lines[lines.length - 1].push(variable);
    room -= width;
  }
  return lines.map((line) =>
    ts.statement(
      line.reduceRight(
        (value, variable) => ts.assign(variableValue(cx, variable), value),
        blankValueOf(cx, line[0]),
      ),
    ),
  );
}

/** Statements that give these variables the values that they start with. */
export function resetVariables(cx: Context, variables: readonly Variable[]): Ts.Statement[] {
  const byBlank = new Map<string, Variable[]>();
  const arrays: Variable[] = [];
  const others: Ts.Statement[] = [];
  for (const variable of variables) {
    const { type } = variable;
    if (variable.array) {
      arrays.push(variable);
    } else if (isRecord(type)) {
      others.push(
        ts.statement(
          ts.call(cx.recordHelper(type, "copy"), [holderOf(cx, variable), blankValueOf(cx, variable)]),
        ),
      );
    } else if (isFixedString(type)) {
      others.push(ts.statement(ts.assign(variableValue(cx, variable), blankValueOf(cx, variable))));
    } else {
      const blank = cx.analysis.flags.has(variable) ? "flag" : type === "string" ? type : "number";
      if (byBlank.get(blank)?.push(variable) === undefined) byBlank.set(blank, [variable]);
    }
  }
  return [
    ...[...byBlank.values()].flatMap((alike) => chains(cx, alike)),
    ...others,
    ...eraseArrays(cx, arrays),
  ];
}

export const declareReset = (name: string, body: Ts.Statement[]): Ts.FunctionDeclaration =>
  ts.declareFunction(name, body, { exported: true, doc: ["Forgets everything, ready for a new run."] });
