// Gives modules their imports and exports.
import type { LoweredFile } from "../lower/lower-program.js";
import { importOf } from "../lower/output-file.js";
import * as ts from "../ts-tree/builders.js";
import type { Import, Statement } from "../ts-tree/nodes.js";
import { declaredNames, findReferences } from "./references.js";

export interface Module {
  /** Without an extension. */
  readonly name: string;
  body: Statement[];
}

/** A file and the modules that it has become, the first of which has its name. */
export interface Division {
  readonly file: LoweredFile;
  readonly modules: readonly Module[];
}

/** Where a name comes from. What lies outside the program has no declaration. */
interface Origin {
  readonly from: string;
  readonly typeOnly: boolean;
  readonly declaration?: Statement;
}

const specifierOf = ({ name }: { readonly name: string }): string => `./${name}.js`;

export const exported = (statement: Statement): Statement =>
  statement.kind === "declaration" || statement.kind === "function" || statement.kind === "interface"
    ? { ...statement, exported: true }
    : statement;

function declarationsIn({ modules }: Division): Map<string, Origin> {
  const origins = new Map<string, Origin>();
  for (const module of modules) {
    for (const declaration of module.body) {
      const origin = { from: specifierOf(module), typeOnly: declaration.kind === "interface", declaration };
      for (const name of declaredNames(declaration)) origins.set(name, origin);
    }
  }
  return origins;
}

/** The runtime first, and then the program's own modules by name. */
function importsOf(module: Module, needed: ReadonlyMap<string, Origin>): Import[] {
  const bySpecifier = Map.groupBy(needed, ([, { from }]) => from);
  bySpecifier.delete(specifierOf(module));
  const rank = (from: string): string => (from.startsWith("./") ? from.toLowerCase() : "");
  return [...bySpecifier]
    .sort(([a], [b]) => (rank(a) < rank(b) ? -1 : 1))
    .map(([from, names]) => importOf(from, new Map(names.map(([name, { typeOnly }]) => [name, typeOnly]))));
}

export function linkModules(divisions: readonly Division[]): Pick<LoweredFile, "name" | "statements">[] {
  const declared = new Map(
    divisions.map((division) => [specifierOf(division.file), declarationsIn(division)]),
  );
  const imports = new Map<Module, Import[]>();
  const usedAtHome = new Set<Statement | undefined>();
  const imported = new Set<Statement | undefined>();
  for (const { file, modules } of divisions) {
    const origins = new Map(declared.get(specifierOf(file)));
    for (const { from, names } of file.imports)
      for (const { name, typeOnly } of names)
        origins.set(name, declared.get(from)?.get(name) ?? { from, typeOnly });
    for (const module of modules) {
      const needed = new Map<string, Origin>();
      for (const statement of module.body) {
        for (const name of findReferences(statement).names) {
          const origin = origins.get(name);
          if (origin && origin.declaration !== statement) needed.set(name, origin);
        }
      }
      for (const { from, declaration } of needed.values())
        (from === specifierOf(module) ? usedAtHome : imported).add(declaration);
      imports.set(module, importsOf(module, needed));
    }
  }

  // A host looks for `reset` beside `main`.
  const [main] = divisions[0].modules;
  const resetFrom = declared.get(specifierOf(main))!.get("reset")?.from ?? specifierOf(main);
  if (resetFrom !== specifierOf(main))
    imports.get(main)!.push({ ...importOf(resetFrom, new Map([["reset", false]])), isReexport: true });

  // What nothing uses is kept for the reader. Exporting it satisfies `noUnusedLocals`.
  const internal = usedAtHome.difference(imported);
  return divisions.flatMap(({ file, modules }) =>
    modules.flatMap((module) => {
      const header = module === modules[0] ? file.sections.header : [];
      const body = module.body.map((statement) =>
        internal.has(statement) ? statement : exported(statement),
      );
      const statements = [...header, ts.blank(), ...imports.get(module)!, ts.blank(), ...body];
      return header.length + body.length > 0 ? { name: module.name, statements } : [];
    }),
  );
}
