import type { Segment } from "../segments/segment.js";
import { layOut } from "../shape/layout.js";
import { Plan } from "../shape/plan.js";
import { polish } from "../shape/polish.js";
import { partition, type Region } from "../shape/region.js";
import { removeBlocks } from "../shape/remove-blocks.js";
import type { Steps } from "../../model/steps.js";
import { findCycles } from "../../model/cycles.js";
import { roomsIn, untangle } from "./split-points.js";

/** The code of one place. Its jumps to other places are still GOTOs. */
export interface Shaped {
  readonly root: Segment;
  readonly region: Region;
  readonly steps: Steps;
}

/** Each round of splitting costs a pass over the region. */
const MAX_ROUNDS = 6;
const MAX_ROOM_ROUNDS = 3;

function split(region: Region, starts: readonly Segment[]): readonly Region[] {
  const members = region.map(({ segment }) => segment);
  return partition(members, [members[0], ...starts]).regions;
}

function shapeAll(regions: readonly Region[], round: number, into: Shaped[]): void {
  for (const region of regions) {
    const [{ segment: root, latches }] = region;
    if (region.length === 1 && latches.length === 0) {
      into.push({ root, region, steps: polish(root.steps) });
      continue;
    }
    const plan = new Plan(region);
    const steps = plan.tooDeep.length > 0 ? undefined : removeBlocks(layOut(plan));
    let starts = plan.tooDeep;
    if (steps && round < MAX_ROUNDS) starts = untangle(region, steps);
    if (steps && starts.length === 0) into.push({ root, region, steps: polish(steps) });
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
  let places: Shaped[] = [];
  shapeAll(partition(segments, roots).regions, 0, places);
  // Each room that becomes a place may free others to.
  for (let round = 0, count = 1; round < MAX_ROOM_ROUNDS && places.length > count; round++) {
    const [scenes, earlier] = [findScenes(places), places];
    [places, count] = [[], places.length];
    for (const place of earlier) {
      const rooms = scenes.has(place.root) ? roomsIn(place.region) : [];
      if (rooms.length === 0) places.push(place);
      else shapeAll(split(place.region, rooms), 0, places);
    }
  }
  return places;
}
