import { routinesIn } from "../model/walk.js";
import { typeOfEmpty } from "./expressions/plain-arrays.js";
import type { Module } from "../model/program.js";
import type { Variable } from "../model/symbols.js";
import * as ts from "../ts-tree/builders.js";
import type * as Ts from "../ts-tree/nodes.js";
import type { Context, ProgramContext } from "./context.js";
import { declareData } from "./declarations/data.js";
import { declareMissing, declarePlace, declareProcedure } from "./declarations/functions.js";
import { declareMain } from "./declarations/main.js";
import { declareReset, resetVariables } from "./declarations/reset.js";
import { declareConstant, declareVariable, initialValueOf } from "./declarations/variables.js";
import { Lowerer } from "./lowerer.js";
import type { OutputModule } from "./output-file.js";
import { comment, remarksOf } from "./remarks.js";
import { soleResumption } from "./statements/places.js";

/** The function that forgets a file's state, with what it takes to write it again for some of the variables. */
export interface Reset {
  readonly declaration: Ts.FunctionDeclaration;
  readonly resetVariables: (variables: readonly Ts.Declaration[]) => Ts.Statement[];
  /** What it does after resetting the variables. */
  readonly rest: readonly Ts.Statement[];
}

/** A file's statements, apart from its imports, by what they are for. */
export interface Sections {
  readonly header: readonly Ts.Statement[];
  /** Interfaces, with the functions and layouts that belong to them. */
  readonly types: readonly Ts.Statement[];
  readonly constants: readonly Ts.Statement[];
  readonly variables: readonly Ts.Declaration[];
  readonly functions: readonly Ts.Statement[];
  readonly data: readonly Ts.Statement[];
  readonly reset?: Reset;
}

/** A file without its imports and types, which are known only when every file is lowered. */
export interface LoweredModule extends Sections {
  readonly file: OutputModule;
}

const EMPTY: Sections = { header: [], types: [], constants: [], variables: [], functions: [], data: [] };

function lowerReset(
  cx: Context,
  name: string,
  held: ReadonlyMap<Ts.Declaration, readonly Variable[]>,
  rest: readonly Ts.Statement[] = [],
): Reset {
  const resetSome = (declarations: readonly Ts.Declaration[]): Ts.Statement[] =>
    resetVariables(
      cx,
      declarations.flatMap((declaration) => held.get(declaration)!),
    );
  return {
    declaration: declareReset(name, [...resetSome([...held.keys()]), ...rest]),
    resetVariables: resetSome,
    rest,
  };
}

/** The main module's `reset` also resets `others`. */
export function lowerModule(
  program: ProgramContext,
  module: Module,
  others: readonly LoweredModule[],
): LoweredModule {
  const { inventory, analysis, names } = program;
  const file = program.files.get(module)!;
  const cx = new Lowerer(program, file, module);
  const functions = [
    ...declareMain(program, module),
    ...inventory
      .unitsOf(module.main)
      .slice(1)
      .filter(({ place }) => !soleResumption(program, place))
      .map((unit) => declarePlace(program, unit)),
    ...module.procedures.flatMap((routine) => declareProcedure(program, routine)),
  ];
  const variables = routinesIn(module)
    .flatMap((routine) => inventory.variablesOf(routine))
    .filter((variable) => analysis.homeOf(variable) === "module");
  const data = declareData(cx, module);
  const rest = others.flatMap(({ file: home, reset }) =>
    reset ? ts.statement(ts.call(ts.id(file.use(home, reset.declaration.name)))) : [],
  );
  if (file.usesData) rest.push(ts.statement(ts.method(file.data(), "restore")));
  const isCleared = analysis.census.clears.size > 0 && module === analysis.program.modules[0];
  const held = new Map(variables.map((variable) => [declareVariable(cx, variable), [variable]]));
  return {
    file,
    header: module.header.map(comment),
    types: [],
    constants: module.main.constants.map((constant) => declareConstant(cx, constant)),
    variables: [...held.keys()],
    functions,
    data,
    reset:
      held.size + rest.length > 0 || isCleared
        ? lowerReset(cx, names.resetOf(module), held, rest)
        : undefined,
  };
}

/** What several modules share: COMMON here, and later their types. */
export function lowerCommon(program: ProgramContext): LoweredModule {
  const { commonFile: file, inventory, names } = program;
  const cx = new Lowerer(program, file);
  if (inventory.common.length === 0) return { ...EMPTY, file };
  const properties = inventory.common.map((variable): Ts.Property => {
    const [operand, type] = [initialValueOf(cx, variable), typeOfEmpty(cx, variable)];
    const value: Ts.Expression = type ? { kind: "as", operand, type } : operand;
    return { key: names.of(variable), value, ...remarksOf(variable.comments) };
  });
  const common = ts.constant(names.common, { kind: "object", properties }, { exported: true });
  const reset = lowerReset(cx, names.resetCommon, new Map([[common, inventory.common]]));
  return { ...EMPTY, file, variables: [common], reset };
}

export function lowerMissing(program: ProgramContext): LoweredModule {
  const cx = new Lowerer(program, program.missingFile);
  const header = [
    comment("The program declares these procedures, but their source was not found. Write them here."),
  ];
  const functions = program.analysis.program.missing.map((routine) => declareMissing(cx, routine));
  return { ...EMPTY, file: cx.file, header, functions };
}
