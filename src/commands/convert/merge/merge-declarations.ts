import { carryChanges, lineKeys } from "./carry.js";
import { type Conflict, isConflict, mergeTokens, type Piece } from "./merge-tokens.js";
import type { Names } from "./names.js";
import { areSame, type Declaration, isComments, type Sides, type Token, type Version } from "./version.js";

/** One declaration in each version that has it, and after the merge. */
export interface Merged extends Partial<Sides<Declaration>> {
  readonly id: string;
  readonly kind: Declaration["kind"];
  pieces: readonly Piece[];
  /** A side's text, if that side's changes of another declaration were carried here. */
  carried?: Partial<Conflict>;
  /** Why it conflicts, where the two texts do not show it. */
  reason?: string;
}

export const tokensIn = ({ pieces }: Merged): Token[] =>
  pieces.flatMap((piece) => (isConflict(piece) ? [...piece.user, ...piece.next] : piece.tokens));

export function markWhole(merged: Merged, reason: string): void {
  if (merged.pieces.some(isConflict)) return;
  merged.pieces = [{ user: merged.user?.tokens ?? [], next: merged.next?.tokens ?? [], ...merged.carried }];
  merged.reason = reason;
}

/** The id of the declaration that a token needs. */
export function declarationOf({ symbol }: Token, names: Names): string | undefined {
  const info = symbol === undefined ? undefined : names.info(names.root(symbol));
  return info?.kind === "top" ? info.declaration : undefined;
}

/** No pieces means that it is gone. */
function piecesOf({ base, user, next }: Partial<Sides<Declaration>>): Piece[] {
  const tokens = { base: base?.tokens ?? [], user: user?.tokens ?? [], next: next?.tokens ?? [] };
  if (!base || (user && next) || isComments(base)) return mergeTokens(tokens);
  const left = user ?? next;
  return !left || areSame(left.tokens, base.tokens) ? [] : [{ user: tokens.user, next: tokens.next }];
}

/** Settles a conflict that arose because one side moved lines to another function, and the other changed them. */
function followMovedLines(
  merged: Merged,
  all: ReadonlyMap<string, Merged>,
  baseKeys: readonly string[],
  names: Names,
): void {
  const { base } = merged;
  for (const [side, other] of [
    ["user", "next"],
    ["next", "user"],
  ] as const) {
    if (base?.kind !== "function" || !merged[side]) continue;
    const homes = new Map<Merged, readonly Token[]>([[merged, merged[other]?.tokens ?? []]]);
    for (const each of all.values())
      if (each[other] && !each.pieces.some(isConflict)) homes.set(each, tokensIn(each));
    const carried = carryChanges(base.tokens, merged[side].tokens, homes, baseKeys, names);
    if (!carried) continue;
    merged.pieces = merged[other] ? [{ tokens: merged[other].tokens }] : [];
    for (const [home, tokens] of carried) [home.pieces, home.carried] = [[{ tokens }], { [side]: tokens }];
    return;
  }
}

/** What one side removed stays if the other still uses it. That is a conflict unless it has no state. */
function restoreUsed(all: ReadonlyMap<string, Merged>, names: Names): void {
  const alive = new Set(all.values().filter(({ pieces }) => pieces.length > 0));
  for (const user of alive) {
    for (const token of tokensIn(user)) {
      const needed = all.get(declarationOf(token, names) ?? "");
      if (!needed || alive.has(needed)) continue;
      alive.add(needed);
      const tokens = needed.user?.tokens ?? [];
      const isObject = tokens.some(({ text }) => /^[([{]$/.test(text));
      const hasState = needed.kind === "variable" || (needed.kind === "constant" && isObject);
      if (!needed.user) markWhole(needed, "You removed this, and the new code uses it.");
      else if (hasState) markWhole(needed, "The new code no longer has this, and yours uses it.");
      else needed.pieces = [{ tokens }];
    }
  }
}

/** Finds what merges cleanly as text, and still does not fit. */
function misfitOf(
  merged: Merged,
  all: ReadonlyMap<string, Merged>,
  names: Names,
  versions: Sides<Version>,
): string | undefined {
  const declared = new Set(tokensIn(merged).flatMap(({ symbol, declares }) => (declares ? [symbol] : [])));
  for (const piece of merged.pieces) {
    if (isConflict(piece)) return undefined;
    for (const token of piece.tokens) {
      const { symbol, declares } = token;
      if (symbol === undefined || declares) continue;
      const [info, name] = [names.info(symbol), names.of(symbol)];
      if (info.kind === "local" && !declared.has(symbol))
        return `One side uses ${name}, which the other removed.`;
      if (!piece.side) continue;
      const other = piece.side === "user" ? "next" : "user";
      const field = info.kind === "member" ? info.property : symbol;
      const [had, has] = [versions.base, versions[other]].map(({ symbols }) => symbols.has(field));
      const home = names.info(field);
      if (
        home.kind === "property" &&
        had &&
        !has &&
        all.get(home.declaration)?.[other] &&
        info.kind === "member"
      )
        return `One side uses ${name}, which the other removed.`;
      const used = info.kind === "top" ? all.get(info.declaration) : undefined;
      if (!used?.base || !used[other] || used === merged) continue;
      const { signature } = used[other];
      if (signature !== used.base.signature && signature !== used[piece.side]?.signature)
        return `One side uses ${name}, whose type the other changed.`;
    }
  }
  return undefined;
}

/** Gives every declaration of any version, by id. */
export function mergeDeclarations(versions: Sides<Version>, names: Names): Map<string, Merged> {
  const all = new Map<string, Merged>();
  for (const side of ["base", "next", "user"] as const) {
    for (const each of versions[side].declarations) {
      const earlier = all.get(each.id);
      const kind = earlier?.next && earlier.base?.kind === each.kind ? earlier.kind : each.kind;
      all.set(each.id, { ...earlier, id: each.id, kind, pieces: [], [side]: each });
    }
  }
  for (const merged of all.values()) merged.pieces = piecesOf(merged);
  const baseKeys = versions.base.declarations.flatMap(({ tokens }) => lineKeys(tokens, names));
  for (const merged of all.values())
    if (merged.pieces.some(isConflict)) followMovedLines(merged, all, baseKeys, names);
  for (const merged of all.values()) {
    const reason = misfitOf(merged, all, names, versions);
    if (reason) markWhole(merged, reason);
  }
  restoreUsed(all, names);
  return all;
}
