import type { Analysis } from "../analyze/analyze-program.js";
import { Does } from "../analyze/traits.js";
import { isLocation, rootOf } from "../model/expressions.js";
import type { Place } from "../model/places.js";
import type { Module } from "../model/program.js";
import type { Type } from "../model/types.js";
import type { Choices } from "../naming/choices.js";
import type { TranspileOptions } from "../transpile-types.js";
import * as ts from "../ts-tree/builders.js";
import type { Import, Statement } from "../ts-tree/nodes.js";
import type { ProgramContext } from "./context.js";
import { declareRecords } from "./declarations/records.js";
import { Inventory } from "./inventory.js";
import { lowerCommon, type LoweredModule, lowerMissing, lowerModule, type Sections } from "./lower-module.js";
import { Lowerer } from "./lowerer.js";
import { Names } from "./names/names.js";
import { Scope } from "./names/scope.js";
import { baseName } from "./names/spelling.js";
import { OutputModule } from "./output-file.js";

export interface LoweredFile {
  /** Without an extension. */
  readonly name: string;
  /** The whole file. `imports` and `sections` hold the same nodes. */
  readonly statements: Statement[];
  readonly imports: readonly Import[];
  readonly sections: Sections;
}

export interface LoweredProgram {
  /** The main module first. */
  readonly files: readonly LoweredFile[];
  readonly names: Names;
}

/** What follows a file's imports. */
export function bodyOf({ types, constants, variables, functions, data, reset }: Sections): Statement[] {
  return [types, constants, variables, functions, data, reset ? [reset.declaration] : []]
    .filter(({ length }) => length > 0)
    .flatMap((section) => [...section, ts.blank()]);
}

const stemOf = ({ file }: Module): string =>
  baseName(file)
    .toLowerCase()
    .replace(/[^\w-]+/g, "-") || "program";

/** The element types of the arrays that built-ins get hold of, which may want their bytes. */
function findPackedTypes({ census, program }: Analysis): Set<Type> {
  const types = new Set<Type>();
  // Only arrays of records come in two forms.
  if (program.modules.every(({ recordTypes }) => recordTypes.length === 0)) return types;
  for (const variable of census.addressed) if (variable.array) types.add(variable.type);
  for (const { use } of census.builtins) {
    if (use.builtin.traits.reads || use.builtin.traits.total) continue;
    use.args.forEach((argument, index) => {
      const isArray = use.builtin.parameters[index]?.kind === "array" || argument?.kind === "wholeArray";
      if (argument && isArray) types.add(isLocation(argument) ? rootOf(argument).type : argument.type);
    });
  }
  return types;
}

/** The handlers that only ON ERROR runs, and that do their own resuming. */
function findPlainHandlers({ census }: Analysis): Set<Place> {
  const plain = new Set(census.handlers);
  for (const place of [...census.traps, ...census.jumpTargets]) plain.delete(place);
  for (const { place, successors, tailJumps, traits } of census.units.values()) {
    for (const successor of successors) plain.delete(successor);
    if (tailJumps.length > 0 || !(traits & Does.resume)) plain.delete(place);
  }
  return plain;
}

function lowerWith(
  analysis: Analysis,
  inventory: Inventory,
  options: TranspileOptions,
  choices: Choices,
  imported: ReadonlySet<string>,
): LoweredProgram & { imported: string[] } {
  const { modules, missing } = analysis.program;
  const names = new Names(analysis, inventory, imported, choices);
  const stem = options.outputName ?? stemOf(modules[0]);
  const fileNames = new Scope();
  const fileFor = (part: string): OutputModule => new OutputModule(fileNames.claim(`${stem}-${part}`));
  const mainFile = new OutputModule(stem);
  const program: ProgramContext = {
    analysis,
    options,
    inventory,
    names,
    commonFile: modules.length > 1 || missing.length > 0 ? fileFor("common") : mainFile,
    missingFile: fileFor("missing"),
    files: new Map(
      modules.map((module, index) => [module, index === 0 ? mainFile : fileFor(stemOf(module))]),
    ),
    recordHelpers: new Map(),
    packedTypes: findPackedTypes(analysis),
    plainHandlers: findPlainHandlers(analysis),
  };
  const others = modules.slice(1).map((module) => lowerModule(program, module, []));
  if (program.commonFile !== mainFile) others.push(lowerCommon(program));
  if (missing.length > 0) others.push(lowerMissing(program));
  const lowered = [lowerModule(program, modules[0], others), ...others];
  const records = declareRecords(new Lowerer(program, program.commonFile), program.commonFile !== mainFile);

  const assemble = ({ file, ...own }: LoweredModule): LoweredFile[] => {
    const sections = file === program.commonFile ? { ...own, types: records } : own;
    const body = bodyOf(sections);
    if (body.length === 0 && own.header.length === 0) return [];
    const imports = file.imports(options.runtimeImport ?? "qb2ts/runtime");
    const statements = [...own.header, ts.blank(), ...imports, ts.blank(), ...body];
    return [{ name: file.name, statements, imports, sections }];
  };
  return {
    files: lowered.flatMap(assemble),
    names,
    imported: lowered.flatMap(({ file }) => [...file.fromRuntime.keys()]),
  };
}

export function lowerProgram(
  analysis: Analysis,
  options: TranspileOptions,
  choices: Choices,
): LoweredProgram {
  const inventory = new Inventory(analysis);
  const imported = new Set([...analysis.census.used].map(({ runtimeName }) => runtimeName));
  // Which helpers the code imports shows only once it is lowered. In the rare case of a clash, it is done again.
  for (;;) {
    const lowered = lowerWith(analysis, inventory, options, choices, imported);
    if (!lowered.imported.some((name) => lowered.names.all.has(name))) return lowered;
    for (const name of lowered.imported) imported.add(name);
  }
}
