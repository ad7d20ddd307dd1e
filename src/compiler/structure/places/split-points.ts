// Where a place is best split into several.
import { isRemark } from "../../model/walk.js";
import { isLineNumber, type Segment } from "../segments/segment.js";
import type { Node, Region } from "../shape/region.js";
import { findTangles } from "../shape/tangles.js";
import { sizeOf, type Steps } from "../../model/steps.js";

const MAX_LABELS = 2;
const MAX_DEPTH = 7;
/** A label around no more statements than this is easy to follow. */
const LOCAL_LABEL_SIZE = 20;
/** What follows a longer block is better off as a function, if that takes no others. */
const LONG_BLOCK_SIZE = 40;
/** The fewest statements that are worth a function: with a name, run into from above, and with no name. */
const MIN_ROOM_SIZE = 2;
const MIN_SEQUEL_SIZE = 8;
const MIN_NAMELESS_SIZE = 16;

function segmentsBelowRoot(region: Region, matches: (node: Node) => boolean): Segment[] {
  return region.filter((node) => node.parent && matches(node)).map(({ segment }) => segment);
}

/** The segments that should start places of their own, for these steps to have fewer labels or less depth. */
export function untangle(region: Region, steps: Steps): Segment[] {
  const { labels, depth } = findTangles(steps);
  const wide =
    labels.size > MAX_LABELS ? [...labels].filter(([{ body }]) => sizeOf(body) > LOCAL_LABEL_SIZE) : [];
  const blamed = new Set(wide.flatMap(([, segments]) => [...segments]));
  const long = [...labels].filter(([{ kind, body }]) => kind === "block" && sizeOf(body) > LONG_BLOCK_SIZE);
  const farAway = new Set(long.flatMap(([, segments]) => [...segments]));
  const isFarTail = (node: Node): boolean => farAway.has(node.segment) && node.isClosed && !node.outerLoop;
  const own = segmentsBelowRoot(region, (node) => blamed.has(node.segment) || isFarTail(node));
  if (own.length > 0 || (wide.length <= MAX_LABELS && depth <= MAX_DEPTH)) return own;
  return segmentsBelowRoot(
    region,
    ({ segment, weight, isClosed, latches }) =>
      segment.label !== undefined && weight >= MIN_NAMELESS_SIZE && (isClosed || latches.length > 0),
  );
}

function isRoom({ segment: { label, steps, isRunInto }, weight, isClosed, entries }: Node): boolean {
  if (!label || !isClosed) return false;
  if (!isLineNumber(label) && !isRunInto) return weight >= MIN_ROOM_SIZE;
  if (!isLineNumber(label))
    return isRemark(steps[0]) ? weight >= MIN_SEQUEL_SIZE : entries.length > 1 && weight >= MIN_NAMELESS_SIZE;
  const isHeaded = steps[0].kind === "comment";
  return isRunInto
    ? isHeaded && weight >= MIN_NAMELESS_SIZE
    : weight >= (isHeaded ? MIN_SEQUEL_SIZE : MIN_NAMELESS_SIZE);
}

/** In a scene, labelled code that the author set apart, and that only goes on to other places, is a scene too. */
export function roomsIn(region: Region): Segment[] {
  return segmentsBelowRoot(region, isRoom);
}
