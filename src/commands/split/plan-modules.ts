// Decides which declarations of a file go into which module.
import { Scope } from "../../compiler/lower/names/scope.js";
import { constantCase, pascalCase } from "../../compiler/lower/names/spelling.js";
import { type Declaration, declarationOf } from "./declaration.js";
import { divideReset, resetFunction } from "./divide-reset.js";
import { groupFunctions } from "./groups.js";
import { isReassigned, type Kinds, sortByKind } from "./kinds.js";
import type { Outline, Piece } from "./outline.js";
import { shareVariables } from "./shared-state.js";

export interface Module {
  /** Without an extension. */
  readonly name: string;
  readonly declarations: Declaration[];
}

/** Gives a module the first of these names that is free. */
export type NameModule = (wishes: readonly string[]) => string;

export const stemOf = ({ file }: Outline): string => file.name.replace(/\.ts$/, "");
const kebabCase = (name: string): string => constantCase(name).toLowerCase().replaceAll("_", "-");

export function keepWhole(outline: Outline): Module[] {
  const declarations = outline.pieces.map((piece) => declarationOf(piece, new Map()));
  return [{ name: stemOf(outline), declarations }];
}

/** A variable goes with its users if they are all in one module. */
function placeVariables(
  { variables }: Kinds,
  homes: ReadonlyMap<Piece, Module>,
  shared: Module,
): Map<string, Module> {
  const users = new Map<string, Module>();
  for (const [{ mentions }, home] of homes) {
    for (const { name } of mentions) users.set(name, (users.get(name) ?? home) === home ? home : shared);
  }
  return new Map(variables.map(({ name, isExported }) => [name, (!isExported && users.get(name)) || shared]));
}

/** The first module takes the file's place. Some may be empty. */
export function planModules(outline: Outline, nameModule: NameModule): Module[] {
  const kinds = sortByKind(outline);
  const { reset } = kinds;
  const newModule = (...wishes: string[]): Module => ({ name: nameModule(wishes), declarations: [] });
  const entry: Module = { name: stemOf(outline), declarations: [] };
  const [types, constants, data, state] = ["types", "constants", "data", "state"].map((name) =>
    newModule(name),
  );

  const homes = new Map<Piece, Module>();
  for (const { names, pieces } of groupFunctions(kinds.functions)) {
    const home = pieces.some(({ name }) => name === "main") ? entry : newModule(...names.map(kebabCase));
    for (const piece of pieces) homes.set(piece, home);
  }
  // CLEAR calls `reset`, which may then import from no module of functions without making a cycle.
  const isResetShared = homes
    .entries()
    .some(([{ mentions }, home]) => home !== entry && mentions.some(({ name }) => name === reset?.name));
  const variableHomes = placeVariables(kinds, isResetShared ? new Map() : homes, state);
  const scope = new Scope();
  for (const word of outline.words) scope.reserve(word);
  const fields = kinds.variables.filter(
    (piece) => isReassigned(piece) && variableHomes.get(piece.name) === state,
  );
  const { objects, holders } = shareVariables(fields, scope);

  const put = (home: Module, piece: Piece): number => home.declarations.push(declarationOf(piece, holders));
  for (const piece of kinds.types) put(types, { ...piece, isExported: true });
  for (const piece of kinds.constants) put(constants, { ...piece, isExported: true });
  for (const piece of kinds.data) put(data, piece);
  state.declarations.push(...objects);
  for (const piece of kinds.variables)
    if (!holders.has(piece.name)) put(variableHomes.get(piece.name)!, piece);
  for (const [piece, home] of homes) put(home, piece);

  if (reset) {
    const resetHome = isResetShared ? state : entry;
    const body = [...divideReset(reset, variableHomes, holders)].flatMap(([home = resetHome, statements]) => {
      if (home === resetHome) return statements;
      const name = scope.claim(`reset${pascalCase(home.name)}`, `reset${pascalCase(home.name)}State`);
      home.declarations.push(resetFunction(name, statements));
      return { text: `${name}();`, uses: [name] };
    });
    resetHome.declarations.push({
      ...resetFunction(reset.name, body),
      comments: reset.comments,
      isExported: true,
    });
  }
  return [...new Set([entry, types, constants, data, state, ...homes.values()])];
}
