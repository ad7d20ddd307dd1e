// The three-way merge of a program: its last generated modules, the user's, and the new ones.
import { format, type Options } from "prettier";
import { inTermsOf } from "./match.js";
import { declarationOf, markWhole, mergeDeclarations, type Merged, tokensIn } from "./merge-declarations.js";
import { importedModules, plainText } from "./module-text.js";
import { Names } from "./names.js";
import { place, successors } from "./place.js";
import { type Binding, printDeclaration, printImports } from "./print-merged.js";
import { VersionReader } from "./read-version.js";
import type { Layout, Modules, Sides, Version } from "./version.js";

export { UnreadableModule } from "./read-version.js";

/** Works out the imports and exports of declarations in their new places, and marks those that cannot have theirs. */
class Links {
  readonly bindings = new Map<string, Map<string, Binding>>();
  readonly #imported = new Set<string>();

  constructor(placed: ReadonlyMap<string, Merged[]>, names: Names, { base, user }: Sides<Version>) {
    const homes = new Map(
      [...placed].flatMap(([file, list]) => list.map((each) => [each.id, { file, each }])),
    );
    for (const [file, list] of placed) {
      const bindings = this.bindings.getOrInsert(file, new Map());
      const bindImport = (symbol: string): void => {
        const info = names.info(symbol);
        if (info.kind === "import") bindings.set(info.name, { ...info.imported, local: info.name });
      };
      user.spareImports.get(file)?.forEach(bindImport);
      for (const each of list) {
        for (const token of tokensIn(each)) {
          if (token.symbol === undefined) continue;
          bindImport(token.symbol);
          const home = homes.get(declarationOf(token, names) ?? "");
          const name = names.of(names.root(token.symbol));
          if (token.through && token.through !== home?.file)
            markWhole(each, `${name} has left ${token.through}.`);
          if (!home || home.file === file) continue;
          this.#imported.add(home.each.id);
          if (
            token.assigns &&
            home.each.kind === "variable" &&
            !names.boxed.has(token.symbol) &&
            names.root(token.symbol) === token.symbol
          )
            markWhole(each, `This assigns ${name}, which only ${home.file} can do.`);
          if (token.through) continue;
          const [from, local] = [`./${home.file.replace(/\.ts$/, ".js")}`, token.alias ?? name];
          bindings.set(local, { from, name, local, isType: home.each.kind === "type" });
        }
        const gone = importedModules(file, each.user?.text ?? "").find(
          (name) => base.modules.has(name) && !placed.has(name),
        );
        if (gone) markWhole(each, `${gone} is no longer there.`);
      }
    }
  }

  isExported({ id, base, user, next }: Merged): boolean {
    // A default export keeps its keyword among its tokens.
    if (user?.tokens.find(({ isComment }) => !isComment)?.text === "export") return false;
    const chosen = user && user.isExported !== base?.isExported ? user : (next ?? user);
    return this.#imported.has(id) || chosen!.isExported;
  }
}

/** Whether a version's module has just these declarations, and imports just these names. */
function isAsIn(
  version: Version,
  file: string,
  texts: readonly string[],
  bindings: readonly Binding[],
): boolean {
  const own = version.declarations.filter((each) => each.file === file && each.text !== "");
  if (!version.modules.has(file) || own.map(({ text }) => text).join("\n") !== texts.join("\n")) return false;
  const sources = new Set(importedModules(file, version.modules.get(file)!));
  const homes = new Map(version.declarations.map((each) => [each.id, each.file]));
  const imports = new Set(
    own.flatMap(({ tokens }) =>
      tokens.flatMap(({ symbol = "", alias }) => {
        const used = version.symbols.get(symbol);
        const info = used?.kind === "member" ? version.symbols.get(used.owner) : used;
        return info?.kind === "top"
          ? [`${homes.get(info.declaration)} ${info.name} ${alias ?? info.name}`]
          : [];
      }),
    ),
  );
  return bindings.every(({ from, name, local }) => {
    const home = from.slice(2).replace(/\.js$/, ".ts");
    return (
      !from.startsWith("./") ||
      from.startsWith("./../") ||
      (name === "*" || name === "default" ? sources.has(home) : imports.has(`${home} ${name} ${local}`))
    );
  });
}

/**
 * Gives the program's modules after the merge, with markers where the two sides conflict.
 * A module that comes out as one side has it is that side's very text.
 */
export async function mergeModules(
  modules: Sides<Modules>,
  options: Options = {},
): Promise<Map<string, string>> {
  const layout: Layout = (text, more) =>
    format(text, { ...options, ...more, endOfLine: "lf", parser: "typescript" });
  const reader = new VersionReader(layout);
  const base = await reader.read(modules.base);
  const user = inTermsOf(base, await reader.read(modules.user), "user");
  const next = inTermsOf(base, await reader.read(modules.next), "next");
  const versions = { base, user, next };
  const names = new Names(versions);
  const all = mergeDeclarations(versions, names);
  const placed = place(all, versions, names);
  for (const list of placed.values()) {
    names.keepApart(list.flatMap(tokensIn), "module");
    for (const each of list) names.keepApart(tokensIn(each), "declaration");
  }
  const links = new Links(placed, names, versions);
  const heirs = successors(all.values(), "next", versions);
  const merged = new Map<string, string>();
  for (const [file, list] of placed) {
    const texts: string[] = [];
    for (const each of list) texts.push(await printDeclaration(each, links.isExported(each), names, layout));
    const bindings = [...links.bindings.get(file)!.values()];
    const comments = [...user.importComments].flatMap(([from, own]) =>
      (heirs.get(from) ?? from) === file ? own : [],
    );
    const isUnedited = plainText(modules.user.get(file) ?? "") === plainText(modules.base.get(file) ?? "");
    const hasOwnImports = comments.length + (user.spareImports.get(file)?.length ?? 0) > 0;
    const candidates = hasOwnImports ? [] : isUnedited ? [next, user] : [user, next];
    const same = candidates.find((version) => isAsIn(version, file, texts, bindings));
    merged.set(
      file,
      same?.modules.get(file) ??
        moduleText(list, texts, await layout(printImports(file, bindings, comments))),
    );
  }
  // A file of the user's that declares nothing.
  for (const [file, text] of modules.user)
    if (
      !merged.has(file) &&
      !user.declarations.some((each) => each.file === file && each.tokens.length > 0) &&
      !modules.base.has(file)
    )
      merged.set(file, text);
  return merged;
}

function moduleText(list: readonly Merged[], texts: readonly string[], imports: string): string {
  const headers = list.filter(({ kind }) => kind === "header").length;
  const body = list.slice(headers).map(({ base, user, next }, index) => {
    const chosen = user && user.followsBlankLine !== base?.followsBlankLine ? user : (next ?? user);
    return `${chosen!.followsBlankLine ? "\n" : ""}${texts[headers + index]}\n`;
  });
  const parts = [...texts.slice(0, headers), imports, body.join("")].map((part) => part.trim());
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
