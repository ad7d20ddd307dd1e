// Decides which module each merged declaration goes to, and in what order.
import { declarationOf, type Merged, tokensIn } from "./merge-declarations.js";
import type { Names } from "./names.js";
import { shareVariables } from "./shared-variables.js";
import { type Declaration, isComments, type Sides, type Version } from "./version.js";

/** For each module of the base that a version no longer has, the one that got most of its declarations. */
export function successors(
  all: Iterable<Merged>,
  side: "user" | "next",
  versions: Sides<Version>,
): Map<string, string> {
  const [main] = versions.next.modules.keys();
  const byFile = Map.groupBy(all, ({ base }) => base?.file);
  const gone = [...versions.base.modules.keys()].filter((file) => !versions[side].modules.has(file));
  return new Map(
    gone.map((file) => {
      const homes = Map.groupBy(
        byFile.get(file)!.flatMap((each) => each[side]?.file ?? []),
        (home) => home,
      );
      const [commonest] = [...homes.values()].sort((a, b) => b.length - a.length);
      return [file, commonest?.[0] ?? (side === "user" ? file : main)];
    }),
  );
}

function filesOf(
  all: ReadonlyMap<string, Merged>,
  versions: Sides<Version>,
  names: Names,
): Map<string, string> {
  const [ofUser, ofNext] = [
    successors(all.values(), "user", versions),
    successors(all.values(), "next", versions),
  ];
  const [main] = versions.next.modules.keys();
  const files = new Map<string, string>();
  for (const { id, base, user, next } of all.values()) {
    if (base && user && user.file !== base.file) files.set(id, ofNext.get(user.file) ?? user.file);
    else if (next) files.set(id, ofUser.get(next.file) ?? next.file);
  }
  for (const [file, own] of Map.groupBy(versions.user.declarations, (each) => each.file)) {
    const code = own.filter((each) => !isComments(each));
    let neighbour = code.map(({ id }) => files.get(id)).find(Boolean);
    const isOurs = versions.base.modules.has(file);
    for (const each of own) {
      if (files.has(each.id)) {
        if (!isComments(each)) neighbour = files.get(each.id);
        continue;
      }
      const home = ofNext.get(file) ?? file;
      // Only a variable's own module can assign it.
      const assigned = each.tokens
        .filter(({ assigns }) => assigns)
        .map((token) => all.get(declarationOf(token, names) ?? ""))
        .find((variable) => variable?.kind === "variable" && files.has(variable.id));
      if (!isOurs || isComments(each)) files.set(each.id, home);
      else if (assigned) files.set(each.id, files.get(assigned.id)!);
      else if (each.kind === "statement") files.set(each.id, ofNext.has(file) ? main : file);
      else if (each.kind === "function" && home === file) files.set(each.id, file);
      else files.set(each.id, neighbour ?? home);
    }
  }
  return files;
}

/** Adds what `order` lacks, each after what it follows in `other`. */
function interleaved(order: readonly string[], other: readonly string[]): string[] {
  const known = new Set(order);
  const following = new Map<string | undefined, string[]>();
  let last: string | undefined;
  for (const id of other) {
    if (known.has(id)) last = id;
    else following.getOrInsert(last, []).push(id);
  }
  return [...(following.get(undefined) ?? []), ...order.flatMap((id) => [id, ...(following.get(id) ?? [])])];
}

/** What runs while the module loads must come after the values that it reads. */
function inLoadOrder(list: readonly Merged[], names: Names): Merged[] {
  const waiting = new Map(list.map((each) => [each.id, each]));
  const ordered: Merged[] = [];
  function add(each: Merged): void {
    if (!waiting.delete(each.id)) return;
    for (const token of tokensIn(each)) {
      const needed = token.isEager ? waiting.get(declarationOf(token, names) ?? "") : undefined;
      if (needed && needed.kind !== "function" && needed.kind !== "type") add(needed);
    }
    ordered.push(each);
  }
  for (const each of list) add(each);
  return ordered;
}

/** The declarations that are left, by module. */
export function place(
  all: ReadonlyMap<string, Merged>,
  versions: Sides<Version>,
  names: Names,
): Map<string, Merged[]> {
  const files = filesOf(all, versions, names);
  const idsByFile = ({ declarations }: Version): Map<string | undefined, Declaration[]> =>
    Map.groupBy(declarations, ({ id }) => (all.get(id)!.pieces.length > 0 ? files.get(id) : undefined));
  const sides = [versions.base, versions.user, versions.next].map(idsByFile);
  const placed = new Map<string, Merged[]>();
  for (const file of new Set([...sides[2].keys(), ...sides[1].keys()])) {
    if (file === undefined) continue;
    const [base, user, next] = sides.map((side) => new Set(side.get(file)?.map(({ id }) => id)));
    const isReordered =
      [...base].filter((id) => user.has(id)).join() !== [...user].filter((id) => base.has(id)).join();
    const ids = isReordered ? interleaved([...user], [...next]) : interleaved([...next], [...user]);
    const rank = ({ kind }: Merged): number => Number(kind === "footer") - Number(kind === "header");
    const list = ids.map((id) => all.get(id)!).sort((a, b) => rank(a) - rank(b));
    placed.set(file, list);
  }
  shareVariables(placed, names);
  return new Map(
    [...placed].flatMap(([file, list]) => (list.length > 0 ? [[file, inLoadOrder(list, names)]] : [])),
  );
}
