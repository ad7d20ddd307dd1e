import type { Module } from "../model/program.js";
import * as ts from "../ts-tree/builders.js";
import type * as Ts from "../ts-tree/nodes.js";
import type { Context, ProgramContext } from "./context.js";
import { declareData } from "./declarations/data.js";
import { declareMissing, declarePlace, declareProcedure } from "./declarations/functions.js";
import { declareMain } from "./declarations/main.js";
import { declareReset, resetVariables } from "./declarations/reset.js";
import { declareConstant, declareVariable, initialValueOf } from "./declarations/variables.js";
import { routinesOf } from "./inventory.js";
import { Lowerer } from "./lowerer.js";
import type { OutputModule } from "./output-file.js";
import { comment, remarksOf } from "./remarks.js";

/** A file without its imports and types, which are known only when every file is lowered. */
export interface LoweredFile {
  readonly file: OutputModule;
  readonly header: readonly Ts.Statement[];
  /** A blank line goes between them. */
  readonly sections: readonly (readonly Ts.Statement[])[];
  /** The function that it exports to forget its state, if it has any. */
  readonly reset?: string;
}

function resetCalls(cx: Context, others: readonly LoweredFile[]): Ts.Statement[] {
  return others.flatMap(({ file, reset }) =>
    reset ? ts.statement(ts.call(ts.id(cx.file.use(file, reset)))) : [],
  );
}

/** The main module's `reset` also resets `others`. */
export function lowerModule(
  program: ProgramContext,
  module: Module,
  others: readonly LoweredFile[],
): LoweredFile {
  const { inventory, analysis, names } = program;
  const file = program.files.get(module)!;
  const cx = new Lowerer(program, file, module);
  const functions = [
    ...declareMain(program, module),
    ...inventory
      .unitsOf(module.main)
      .slice(1)
      .map((unit) => declarePlace(program, unit)),
    ...module.procedures.map((routine) => declareProcedure(program, routine)),
  ];
  const variables = routinesOf(module)
    .flatMap((routine) => inventory.variablesOf(routine))
    .filter((variable) => analysis.homeOf(variable) === "module");
  const data = declareData(cx, module);
  const resets = [...resetVariables(cx, variables), ...resetCalls(cx, others)];
  if (data) resets.push(ts.statement(ts.method(file.data(), "restore")));
  const isCleared = analysis.census.clears.size > 0 && module === analysis.program.modules[0];
  const reset = resets.length > 0 || isCleared ? names.resetOf(module) : undefined;
  const sections = [
    module.main.constants.map((constant) => declareConstant(cx, constant)),
    variables.map((variable) => declareVariable(cx, variable)),
    functions,
    data ? [data] : [],
    reset ? [declareReset(reset, resets)] : [],
  ];
  return { file, header: module.header.map(comment), sections, reset };
}

/** What several modules share: COMMON here, and later their types. */
export function lowerCommon(program: ProgramContext): LoweredFile {
  const { commonFile: file, inventory, names } = program;
  const cx = new Lowerer(program, file);
  if (inventory.common.length === 0) return { file, header: [], sections: [] };
  const properties = inventory.common.map((variable) => ({
    key: names.of(variable),
    value: initialValueOf(cx, variable),
    ...remarksOf(variable.comments),
  }));
  const common = ts.constant(names.common, { kind: "object", properties }, { exported: true });
  const reset = names.resetCommon;
  return {
    file,
    header: [],
    sections: [[common], [declareReset(reset, resetVariables(cx, inventory.common))]],
    reset,
  };
}

export function lowerMissing(program: ProgramContext): LoweredFile {
  const cx = new Lowerer(program, program.missingFile);
  const header = [
    comment("The program declares these procedures, but their source was not found. Write them here."),
  ];
  return {
    file: cx.file,
    header,
    sections: [program.analysis.program.missing.map((routine) => declareMissing(cx, routine))],
  };
}
