// Decides which functions share a module.
import { type Family, findFamilies, type MeasuredFunction, nameOf, sizeOf, type Sizes } from "./families.js";
import { NO_TOPIC, topicOf } from "./topics.js";

export interface Group {
  /** What it could be called, the best first. */
  readonly names: readonly string[];
  /** In the order of the undivided file. */
  readonly functions: MeasuredFunction[];
}

/** One large family, or small ones on a topic. */
interface Cluster {
  readonly topic?: string;
  readonly families: Family[];
  readonly uses: Set<Cluster>;
  size: number;
}

/** Functions that call each other stay together, so that imports form no cycle, up to this many lines. */
const LARGEST_CYCLE = 1000;

/** Whether importing `used` would put `cluster` in a cycle. */
function leadsBack(used: ReadonlySet<Cluster>, cluster: Cluster): boolean {
  const reached = used.difference(new Set([cluster]));
  for (const { uses } of reached) for (const next of uses) reached.add(next);
  return reached.has(cluster);
}

/** The topics of the families that are too small for a module. A topic with little in it is none. */
function topicsOf(families: readonly Family[], { enough }: Sizes): Map<Family, string> {
  const small = families.filter((family) => family.size < enough && nameOf(family) !== "main");
  const byTopic = Map.groupBy(small, ({ functions }) => topicOf(functions.flatMap(({ uses }) => uses)));
  return new Map(
    byTopic.entries().flatMap(([topic, alike]) => {
      const kept = sizeOf(alike) < enough / 2 ? NO_TOPIC : topic;
      return alike.map((family) => [family, kept] as const);
    }),
  );
}

function clusterFamilies(families: readonly Family[], sizes: Sizes): Cluster[] {
  const topics = topicsOf(families, sizes);
  const clusterOf = new Map<Family, Cluster>();
  const latest = new Map<string | undefined, Cluster>();
  for (const family of families) {
    const topic = topics.get(family);
    const uses = new Set(family.uses.values().map((used) => clusterOf.get(used)!));
    let cluster = topic === undefined ? undefined : latest.get(topic);
    if (!cluster || cluster.size + family.size > sizes.most || leadsBack(uses, cluster)) {
      cluster = { topic, families: [], uses: new Set(), size: 0 };
      latest.set(topic, cluster);
    }
    cluster.families.push(family);
    cluster.size += family.size;
    for (const used of uses) if (used !== cluster) cluster.uses.add(used);
    clusterOf.set(family, cluster);
  }
  return [...new Set(clusterOf.values())];
}

/** The cycle that this makes is harmless: nothing in these modules calls a function while they load. */
function cutUp(functions: readonly MeasuredFunction[]): Group[] {
  const groups: Group[] = [];
  let room = 0;
  for (const member of functions) {
    if (room <= 0) {
      groups.push({ names: [member.declaration.name], functions: [] });
      room = LARGEST_CYCLE / 2;
    }
    groups.at(-1)!.functions.push(member);
    room -= member.size;
  }
  return groups;
}

function namesOf({ topic, families }: Cluster): string[] {
  const largest = families.reduce((best, family) => (family.size > best.size ? family : best));
  if (topic !== undefined && families.length > 1) return [topic, nameOf(largest)];
  const scenes = largest.functions.filter(({ uses }) => uses.includes("Scene"));
  return scenes.length > 2 ? ["scenes", nameOf(largest)] : [nameOf(largest)];
}

/** A function goes with those that only it uses. What is then still small goes with others on its topic. */
export function groupFunctions(all: readonly MeasuredFunction[]): Group[] {
  const enough = Math.min(120, sizeOf(all) / 6);
  const sizes = { enough, most: enough * 4 };
  const positions = new Map(all.map((member, index) => [member, index]));
  return clusterFamilies(findFamilies(all, sizes), sizes).flatMap((cluster) => {
    const functions = cluster.families
      .flatMap((family) => family.functions)
      .sort((a, b) => positions.get(a)! - positions.get(b)!);
    return cluster.size > LARGEST_CYCLE ? cutUp(functions) : { names: namesOf(cluster), functions };
  });
}
