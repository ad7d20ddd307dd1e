import { isLineNumber, type Segment } from "../segment.js";
import { Layout } from "../shape/layout.js";
import { polish } from "../shape/polish.js";
import { type Node, partition, type Region } from "../shape/region.js";
import { removeBlocks } from "../shape/remove-blocks.js";
import { findTangles } from "../shape/tangles.js";
import { append, sizeOf, type Steps } from "../steps.js";
import { findCycles } from "./cycles.js";

/** The code of one place. Its jumps to other places are still GOTOs. */
export interface Shaped {
  readonly root: Segment;
  readonly region: Region;
  readonly steps: Steps;
}

const MAX_LABELS = 1;
const MAX_DEPTH = 7;
/** A label around no more than this is easy to follow. */
const LOCAL_LABEL_SIZE = 20;
/** Each round of splitting costs a pass over the region. */
const MAX_ROUNDS = 6;
/** Less than this is not worth a function of its own. */
const MIN_ROOM_SIZE = 4;
const MIN_NAMELESS_SIZE = 16;

function hasName({ segment: { label, steps } }: Node): boolean {
  return label !== undefined && (!isLineNumber(label) || steps[0].kind === "comment");
}

/** The segments that should start places of their own to make these steps readable. */
function untangle(region: Region, steps: Steps): Segment[] {
  const { labels, depth } = findTangles(steps);
  const members = new Set(region.slice(1).map(({ segment }) => segment));
  const wide = [...labels].filter(([{ body }]) => sizeOf(body) > LOCAL_LABEL_SIZE);
  const chosen = labels.size > MAX_LABELS ? wide.flatMap(([, segments]) => [...segments]) : [];
  const own = chosen.filter((segment) => members.has(segment));
  if (own.length > 0 || (chosen.length === 0 && depth <= MAX_DEPTH)) return own;
  const isSeam = (node: Node): boolean =>
    node.segment.label !== undefined && node.weight >= MIN_NAMELESS_SIZE;
  const seams = region.slice(1).filter((node) => isSeam(node) && (node.isClosed || node.latches.length > 0));
  return seams.map(({ segment }) => segment);
}

/** In a scene, code that only a GOTO leads to, and that never comes back, is a room of its own. */
function roomsIn(region: Region): Segment[] {
  const isRoom = (node: Node): boolean => {
    const { segment, entries, weight, isClosed } = node;
    if (!segment.label || !isClosed || weight < (hasName(node) ? MIN_ROOM_SIZE : MIN_NAMELESS_SIZE))
      return false;
    const fallsIn = entries.some(
      (entry) =>
        entry.segment.order === segment.order - 1 && entry.segment.steps.at(-1)?.span === segment.span,
    );
    return !fallsIn || (hasName(node) && weight >= MIN_NAMELESS_SIZE);
  };
  return region
    .slice(1)
    .filter(isRoom)
    .map(({ segment }) => segment);
}

function split(region: Region, starts: readonly Segment[]): readonly Region[] {
  const members = region.map(({ segment }) => segment);
  return partition(members, [members[0], ...starts]).regions;
}

function shapeAll(regions: readonly Region[], round: number, into: Shaped[]): void {
  for (const region of regions) {
    const layout = new Layout(region);
    const steps = layout.tooDeep.length > 0 ? undefined : removeBlocks(layout.steps());
    let starts = layout.tooDeep;
    if (steps && round < MAX_ROUNDS && region.length > 1) starts = untangle(region, steps);
    if (steps && starts.length === 0) into.push({ root: region[0].segment, region, steps: polish(steps) });
    else shapeAll(split(region, starts), round + 1, into);
  }
}

export function findScenes(places: readonly Shaped[]): Map<Segment, number> {
  const exits = new Map<Segment, Segment[]>(places.map(({ root }) => [root, []]));
  for (const { root, region } of places) {
    const targets = region.flatMap(({ segment }) => segment.successors);
    exits.set(
      root,
      targets.filter((target) => target !== root && exits.has(target)),
    );
  }
  return findCycles(exits.keys(), (root) => exits.get(root)!);
}

/** Divides what the roots lead to into places, as few as read well, and structures each. */
export function choosePlaces(segments: readonly Segment[], roots: readonly Segment[]): Shaped[] {
  const first: Shaped[] = [];
  shapeAll(partition(segments, roots).regions, 0, first);
  const scenes = findScenes(first);
  const places: Shaped[] = [];
  for (const place of first) {
    const rooms = scenes.has(place.root) ? roomsIn(place.region) : [];
    if (rooms.length === 0) append(places, [place]);
    else shapeAll(split(place.region, rooms), 0, places);
  }
  return places;
}
