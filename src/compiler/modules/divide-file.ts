// Decides which declarations of a file go into which module.
import type { LoweredFile } from "../lower/lower-program.js";
import { constantCase, pascalCase } from "../lower/names/spelling.js";
import { printModule } from "../print/print-module.js";
import * as ts from "../ts-tree/builders.js";
import type { Declaration, Statement } from "../ts-tree/nodes.js";
import { type MeasuredFunction, sizeOf } from "./families.js";
import { groupFunctions } from "./groups.js";
import { exported, type Module } from "./link-modules.js";
import { declaredNames, findReferences } from "./references.js";
import { hasTooManyLoose, isLoose, scopeOf, shareVariables } from "./shared-state.js";

const kebabCase = (name: string): string => constantCase(name).toLowerCase().replaceAll("_", "-");

/** In lines, with a blank one after them. */
const printedSize = (statements: Statement[]): number =>
  printModule(statements, { language: "typescript", mappings: false }).text.split("\n").length;

/**
 * Gives nothing for a file within `mostLines`. The first module takes the file's place, and some may be empty.
 * `chosen` has the user's modules by function, which divide a file of any size. `nameModule` gives the first of some names that is free.
 */
export function divideFile(
  file: LoweredFile,
  mostLines: number,
  chosen: ReadonlyMap<string, string>,
  nameModule: (wishes: readonly string[]) => string,
): Module[] | undefined {
  const { name: stem, statements, sections } = file;
  const functions = sections.functions
    .filter((statement) => statement.kind === "function")
    .map((declaration) => {
      const { names, values, locals } = findReferences(declaration);
      return { declaration, size: printedSize([declaration]), uses: names, values, locals };
    });
  const placed = Map.groupBy(functions, ({ declaration }) => chosen.get(declaration.name)?.toLowerCase());
  const unplaced = placed.get(undefined) ?? [];
  if (
    unplaced.length === functions.length &&
    sizeOf(functions) <= mostLines &&
    printedSize(statements) <= mostLines
  )
    return undefined;

  const newModule = (...wishes: string[]): Module => ({ name: nameModule(wishes), body: [] });
  const entry: Module = { name: stem, body: sections.functions.filter(({ kind }) => kind !== "function") };
  const [types, constants, data, state] = ["types", "constants", "data", "state"].map((name) =>
    newModule(name),
  );
  types.body = sections.types.map(exported);
  constants.body = sections.constants.map(exported);
  data.body.push(...sections.data);
  const groups = new Map<Module, MeasuredFunction[]>();
  const add = (module: Module, members: MeasuredFunction[]): unknown =>
    groups.set(module, [...(groups.get(module) ?? []), ...members]);
  for (const [name, members] of placed) if (name) add(name === stem ? entry : newModule(name), members);
  for (const { names, functions: members } of groupFunctions(unplaced)) {
    const hasMain = members.some(({ declaration }) => declaration.name === "main");
    add(hasMain ? entry : newModule(...names.map(kebabCase)), members);
  }

  // A variable goes with its users if they are all in one module.
  const users = new Map<string | undefined, Module>();
  for (const [module, members] of groups) {
    for (const { uses } of members)
      for (const name of uses) users.set(name, (users.get(name) ?? module) === module ? module : state);
  }
  // CLEAR calls `reset`, which may then import from no module of functions without making a cycle.
  const { reset } = sections;
  const resetHome = (users.get(reset?.declaration.name) ?? entry) === entry ? entry : state;
  const homes = Map.groupBy(
    sections.variables,
    (variable) =>
      (resetHome === entry && !variable.exported && users.get(declaredNames(variable)[0])) || state,
  );
  // An imported `let` cannot be assigned, so those of `state` are always fields.
  const fields = new Set(
    [...homes].flatMap(([home, own]) => (home === state || hasTooManyLoose(own) ? own.filter(isLoose) : [])),
  );
  const unshared = (variables: Declaration[]): Declaration[] =>
    variables.filter((variable) => !fields.has(variable));

  const scope = scopeOf(file, functions);
  const shared = shareVariables(
    sections.variables.filter((variable) => fields.has(variable)),
    functions.flatMap(({ values }) => values),
    scope,
  );
  state.body.push(...shared.declarations);
  // Each module resets its own variables.
  const resets = new Map<Module, Statement[]>([[state, shared.resets]]);
  for (const [home, variables] of homes)
    resets.set(home, [...(resets.get(home) ?? []), ...reset!.resetVariables(unshared(variables))]);
  for (const [home, variables] of homes) home.body = home.body.concat(unshared(variables));
  for (const [home, members] of groups) for (const { declaration } of members) home.body.push(declaration);

  if (reset) {
    const body = [...resets].flatMap(([home, own]) => {
      if (home === resetHome || own.length === 0) return own;
      const name = scope.claim(`reset${pascalCase(home.name)}`, `reset${pascalCase(home.name)}State`);
      home.body.push(ts.declareFunction(name, own));
      return ts.statement(ts.call(ts.id(name)));
    });
    resetHome.body.push({ ...reset.declaration, body: [...body, ...reset.rest] });
  }
  return [...new Set([entry, types, constants, data, state, ...groups.keys()])];
}
