// Gives planned modules their imports and exports, and makes files of them.
import type { OutputFile } from "../../compiler/transpile-types.js";
import type { Declaration } from "./declaration.js";
import { BLANK, fileOf, insert, type Line, plain, spaced } from "./lines.js";
import type { Outline } from "./outline.js";
import { type Module, stemOf } from "./plan-modules.js";

export interface Plan {
  readonly outline: Outline;
  readonly modules: readonly Module[];
}

/** Where a name now comes from. What lies outside the program has no declaration. */
interface Origin {
  readonly from: string;
  readonly isType?: boolean;
  readonly declaration?: Declaration;
}

const specifierOf = (name: string): string => `./${name}.js`;
const alphabetical = (a: string, b: string): number => (a.toLowerCase() < b.toLowerCase() ? -1 : 1);

/** For each old file, the origins of the names that it declared or imported. */
function findOrigins(plans: readonly Plan[]): Map<string, Origin>[] {
  const declared = plans.map(
    ({ modules }) =>
      new Map<string, Origin>(
        modules.flatMap(({ name, declarations }) =>
          declarations.map((declaration) => [
            declaration.name,
            { from: specifierOf(name), isType: declaration.isType, declaration },
          ]),
        ),
      ),
  );
  const siblings = new Map(
    plans.map(({ outline }, index) => [specifierOf(stemOf(outline)), declared[index]]),
  );
  return plans.map(({ outline: { imports } }, index) => {
    const origins = new Map(declared[index]);
    for (const [name, old] of imports) origins.set(name, siblings.get(old.from)?.get(name) ?? old);
    return origins;
  });
}

function importsOf(
  { name: own, declarations }: Module,
  origins: ReadonlyMap<string, Origin>,
): [string, Origin][] {
  return [...new Set(declarations.flatMap(({ uses }) => uses))]
    .sort(alphabetical)
    .map((name): [string, Origin] => [name, origins.get(name)!])
    .filter(([, { from }]) => from !== specifierOf(own));
}

/** The runtime first, and then the program's own modules by name. */
function importLines(imports: readonly [string, Origin][]): Line[] {
  const bySpecifier = new Map<string, string[]>();
  for (const [name, { from, isType }] of imports) {
    const text = isType ? `type ${name}` : name;
    if (bySpecifier.get(from)?.push(text) === undefined) bySpecifier.set(from, [text]);
  }
  const isOwn = (from: string): number => Number(from.startsWith("./"));
  return [...bySpecifier]
    .sort(([a], [b]) => isOwn(a) - isOwn(b) || alphabetical(a, b))
    .map(([from, names]) => plain(`import { ${names.join(", ")} } from ${JSON.stringify(from)};`));
}

function bodyLines({ declarations }: Module, wanted: ReadonlySet<Declaration | undefined>): Line[] {
  return declarations.flatMap((declaration, index) => {
    const [first, ...rest] = declaration.lines;
    const needsExport =
      (declaration.isExported || wanted.has(declaration)) && !first.text.startsWith("export ");
    const gap = index > 0 && (declaration.standsApart || declarations[index - 1].standsApart) ? [BLANK] : [];
    const head = needsExport ? insert(first, [{ offset: 0, text: "export " }]) : first;
    return [...gap, ...declaration.comments, head, ...rest];
  });
}

/** A host looks for `reset` beside `main`. */
function reexports({ name }: Module, origins: ReadonlyMap<string, Origin>): Line[] {
  const from = origins.get("reset")?.from ?? specifierOf(name);
  return from === specifierOf(name) ? [] : [plain(`export { reset } from ${JSON.stringify(from)};`)];
}

export function writeModules(plans: readonly Plan[]): OutputFile[] {
  const origins = findOrigins(plans);
  const imports = new Map(
    plans.flatMap(({ modules }, index) =>
      modules.map((module) => [module, importsOf(module, origins[index])]),
    ),
  );
  const wanted = new Set([...imports.values()].flat().map(([, { declaration }]) => declaration));
  // What nothing uses is kept for the reader. Exporting it satisfies `noUnusedLocals`.
  for (const { modules } of plans) {
    const all = modules.flatMap(({ declarations }) => declarations);
    const used = new Set(all.flatMap(({ name, uses }) => uses.filter((other) => other !== name)));
    for (const declaration of all) if (!used.has(declaration.name)) wanted.add(declaration);
  }
  return plans.flatMap(({ outline: { header, footer }, modules }, index) =>
    modules.flatMap((module) => {
      const [head, body] = [importLines(imports.get(module)!), bodyLines(module, wanted)];
      const passedOn = module === plans[0].modules[0] ? reexports(module, origins[index]) : [];
      const lines = spaced(module === modules[0] ? [header, head, passedOn, body, footer] : [head, body]);
      return lines.length > 0 ? [fileOf(`${module.name}.ts`, lines)] : [];
    }),
  );
}
