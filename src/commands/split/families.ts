// Gathers each function with those that only it uses.
import { findComponents } from "../../compiler/model/cycles.js";
import type { Piece } from "./outline.js";

/** In lines. */
export interface Sizes {
  /** A family of this size deserves a module. */
  readonly enough: number;
  readonly most: number;
}

/** Functions that the rest of the program enters only by the first. */
export interface Family {
  readonly pieces: Piece[];
  size: number;
  readonly uses: Set<Family>;
}

/** A function, or several that call each other. */
interface Knot {
  readonly pieces: readonly Piece[];
  readonly callers: Set<Knot>;
  readonly order: number;
  /** The nearest knot that every way here leads through. */
  owner?: Knot;
  /** Its lines, with those of what it owns that is too small to stand alone. */
  weight: number;
}

export const sizeOf = (pieces: readonly Piece[]): number =>
  pieces.reduce((sum, { comments, lines }) => sum + comments.length + lines.length + 1, 0);

/** Callers come before what they call. */
function knotsOf(functions: readonly Piece[]): Knot[] {
  const byName = new Map(functions.map((piece) => [piece.name, piece]));
  const calleesOf = ({ mentions }: Piece): Piece[] => mentions.flatMap(({ name }) => byName.get(name) ?? []);
  const knots = findComponents(functions, calleesOf)
    .reverse()
    .map((pieces, order): Knot => ({ pieces, callers: new Set(), order, weight: sizeOf(pieces) }));
  const knotOf = new Map(knots.flatMap((knot) => knot.pieces.map((piece) => [piece, knot])));
  for (const [piece, knot] of knotOf) {
    for (const callee of calleesOf(piece))
      if (knotOf.get(callee) !== knot) knotOf.get(callee)!.callers.add(knot);
  }
  return knots;
}

function commonOwner(first: Knot | undefined, second: Knot | undefined): Knot | undefined {
  let [a, b] = [first, second];
  while (a && b && a !== b) [a, b] = a.order > b.order ? [a.owner, b] : [a, b.owner];
  return a === b ? a : undefined;
}

/** Each family comes after those that it uses, so there is no cycle among them. `main` takes nobody in. */
export function findFamilies(functions: readonly Piece[], { enough, most }: Sizes): Family[] {
  const knots = knotsOf(functions);
  for (const knot of knots) {
    if (knot.callers.size > 0)
      knot.owner = [...knot.callers].reduce<Knot | undefined>(commonOwner, [...knot.callers][0]);
  }
  for (const { owner, weight } of knots.toReversed()) if (owner && weight < enough) owner.weight += weight;

  const families: Family[] = [];
  const familyOf = new Map<Knot, Family>();
  for (const knot of knots) {
    const users = new Set(knot.callers.values().map((caller) => familyOf.get(caller)!));
    const size = sizeOf(knot.pieces);
    let [family] = users;
    const joins = users.size === 1 && family.pieces[0].name !== "main" && knot.weight < enough;
    if (!joins || family.size + size > most) {
      family = { pieces: [], size: 0, uses: new Set() };
      families.push(family);
      for (const user of users) user.uses.add(family);
    }
    for (const piece of knot.pieces) family.pieces.push(piece);
    family.size += size;
    familyOf.set(knot, family);
  }
  return families.reverse();
}
