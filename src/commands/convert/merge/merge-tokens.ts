import { diff3MergeRegions } from "node-diff3";
import { linesOf } from "./match.js";
import { areSame, keyOf, type Sides, type Token } from "./version.js";

export interface Conflict {
  readonly user: readonly Token[];
  readonly next: readonly Token[];
}

/** A stretch of a merged declaration, with the side that alone has it, or a conflict. */
export type Piece = { readonly tokens: readonly Token[]; readonly side?: "user" | "next" } | Conflict;

export const isConflict = (piece: Piece): piece is Conflict => !("tokens" in piece);

/** Merges runs of tokens. What neither side changed keeps the user's spacing. */
function mergeRuns(
  runs: Sides<readonly (readonly Token[])[]>,
  settle: (sides: Sides<Token[]>) => Piece[],
): Piece[] {
  const keys = (side: keyof typeof runs): string[] => runs[side].map((run) => run.map(keyOf).join(" "));
  const part = (side: keyof typeof runs, start: number, length: number): Token[] =>
    runs[side].slice(start, start + length).flat();
  const userKeys = keys("user");
  let userAt = 0;
  return diff3MergeRegions(userKeys, keys("base"), keys("next")).flatMap((region): Piece[] => {
    if (!region.stable) {
      userAt = region.aStart + region.aLength;
      const [user, next] = [
        part("user", region.aStart, region.aLength),
        part("next", region.bStart, region.bLength),
      ];
      if (areSame(user, next)) return [{ tokens: user }];
      return settle({ user, next, base: part("base", region.oStart, region.oLength) });
    }
    const { buffer, bufferStart, bufferLength, bufferContent } = region;
    if (buffer === "b") return [{ tokens: part("next", bufferStart, bufferLength), side: "next" }];
    // The user's text has more than the stable runs where the other side replaced something.
    const isHere = (start: number): boolean =>
      bufferContent.every((key, index) => userKeys[start + index] === key);
    let start = buffer === "a" ? bufferStart : userAt;
    while (!isHere(start)) start++;
    userAt = start + bufferLength;
    return [{ tokens: part("user", start, bufferLength), side: buffer === "a" ? "user" : undefined }];
  });
}

const isOnlyComments = (tokens: readonly Token[]): boolean => tokens.every(({ isComment }) => isComment);

/** A comment that the user added stands in nobody's way. */
function settleComments({ base, user, next }: Sides<Token[]>): Piece[] {
  const known = new Set(base.map(keyOf));
  const isAdded = (token: Token): boolean => token.isComment === true && !known.has(keyOf(token));
  const rest = user.filter((token) => !isAdded(token));
  if (!areSame(rest, base)) return [{ user, next }];
  const [comments, code]: Piece[] = [{ tokens: user.filter(isAdded) }, { tokens: next, side: "next" }];
  return base.length === 0 || isAdded(user[0]) ? [comments, code] : [code, comments];
}

/** One side only added lines, just before or after those that the other changed. */
function settleNeighbours(sides: Sides<Token[]>): Piece[] | undefined {
  const { length } = sides.base;
  for (const [side, other] of [
    ["user", "next"],
    ["next", "user"],
  ] as const) {
    const [tokens, changed]: [Token[], Piece] = [sides[side], { tokens: sides[other], side: other }];
    if (sides[other].length === 0) continue;
    if (areSame(tokens.slice(0, length), sides.base))
      return [changed, { tokens: tokens.slice(length), side }];
    if (areSame(tokens.slice(-length), sides.base))
      return [{ tokens: tokens.slice(0, -length), side }, changed];
  }
  return undefined;
}

/** Lines that both sides touched are merged token by token, and conflict whole if that fails. */
function settleLines(sides: Sides<Token[]>): Piece[] {
  const { base, user, next } = sides;
  if (base.length === 0) return isOnlyComments(user) ? settleComments(sides) : [{ user, next }];
  const single = (tokens: readonly Token[]): Token[][] => tokens.map((token) => [token]);
  const pieces = mergeRuns({ base: single(base), user: single(user), next: single(next) }, settleComments);
  return pieces.some(isConflict) ? (settleNeighbours(sides) ?? settleComments(sides)) : pieces;
}

export function mergeTokens({ base, user, next }: Sides<readonly Token[]>): Piece[] {
  return mergeRuns({ base: linesOf(base), user: linesOf(user), next: linesOf(next) }, settleLines);
}
