// Decides which functions share a module.
import { type Family, findFamilies, sizeOf, type Sizes } from "./families.js";
import type { Piece } from "./outline.js";
import { NO_TOPIC, topicOf } from "./topics.js";

export interface Group {
  /** What it could be called, the best first. */
  readonly names: readonly string[];
  /** In their old order. */
  readonly pieces: readonly Piece[];
}

interface Shelf {
  readonly topic?: string;
  readonly families: Family[];
  readonly uses: Set<Shelf>;
  size: number;
}

/** Functions that call each other stay together, so that imports form no cycle, up to this many lines. */
const LARGEST_CYCLE = 1000;

function sizesFor(functions: readonly Piece[]): Sizes {
  const enough = Math.min(120, sizeOf(functions) / 6);
  return { enough, most: enough * 4 };
}

/** Whether importing these shelves would put `shelf` in a cycle. */
function leadsBack(shelves: ReadonlySet<Shelf>, shelf: Shelf): boolean {
  const reached = shelves.difference(new Set([shelf]));
  for (const { uses } of reached) for (const used of uses) reached.add(used);
  return reached.has(shelf);
}

/** The topics of the families that are too small for a module. A topic with little in it is none. */
function topicsOf(families: readonly Family[], { enough }: Sizes): Map<Family, string> {
  const small = families.filter(({ size, pieces }) => size < enough && pieces[0].name !== "main");
  const topics = new Map(small.map((family) => [family, topicOf(family.pieces)]));
  const totals = new Map<string, number>();
  for (const [{ size }, topic] of topics) totals.set(topic, (totals.get(topic) ?? 0) + size);
  for (const [family, topic] of topics) if (totals.get(topic)! < enough / 2) topics.set(family, NO_TOPIC);
  return topics;
}

function shelve(families: readonly Family[], sizes: Sizes): Shelf[] {
  const topics = topicsOf(families, sizes);
  const shelfOf = new Map<Family, Shelf>();
  const latest = new Map<string | undefined, Shelf>();
  for (const family of families) {
    const topic = topics.get(family);
    const uses = new Set(family.uses.values().map((used) => shelfOf.get(used)!));
    let shelf = topic === undefined ? undefined : latest.get(topic);
    if (!shelf || shelf.size + family.size > sizes.most || leadsBack(uses, shelf)) {
      shelf = { topic, families: [], uses: new Set(), size: 0 };
      latest.set(topic, shelf);
    }
    shelf.families.push(family);
    shelf.size += family.size;
    for (const used of uses) if (used !== shelf) shelf.uses.add(used);
    shelfOf.set(family, shelf);
  }
  return [...new Set(shelfOf.values())];
}

/** The cycle that this makes is harmless: nothing in these modules calls a function while they load. */
function cutUp(pieces: readonly Piece[]): Group[] {
  const groups: { names: string[]; pieces: Piece[] }[] = [];
  let room = 0;
  for (const piece of pieces) {
    if (room <= 0) {
      groups.push({ names: [piece.name], pieces: [] });
      room = LARGEST_CYCLE / 2;
    }
    groups.at(-1)!.pieces.push(piece);
    room -= sizeOf([piece]);
  }
  return groups;
}

function namesOf({ topic, families }: Shelf): string[] {
  const { pieces } = families.reduce((largest, family) => (family.size > largest.size ? family : largest));
  if (topic !== undefined && families.length > 1) return [topic, pieces[0].name];
  const isScene = ({ mentions }: Piece): boolean => mentions.some(({ name }) => name === "Scene");
  return pieces.filter(isScene).length > 2 ? ["scenes", pieces[0].name] : [pieces[0].name];
}

/** A function goes with those that only it uses. What is then still small goes with others on its topic. */
export function groupFunctions(functions: readonly Piece[]): Group[] {
  const sizes = sizesFor(functions);
  return shelve(findFamilies(functions, sizes), sizes).flatMap((shelf) => {
    const pieces = shelf.families.flatMap((family) => family.pieces).sort((a, b) => a.node.pos - b.node.pos);
    return shelf.size > LARGEST_CYCLE ? cutUp(pieces) : [{ names: namesOf(shelf), pieces }];
  });
}
