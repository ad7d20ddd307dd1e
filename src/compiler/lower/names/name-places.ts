import type { Place, PlaceRole } from "../../model/places.js";
import type { Routine } from "../../model/program.js";
import { isNamedByLine, PlaceNames } from "../../naming/place-names.js";
import type { Scope } from "./scope.js";
import { camelCase } from "./spelling.js";

const ROLE_WORDS: Readonly<Record<PlaceRole, string>> = {
  entry: "",
  subroutine: "Routine",
  handler: "Handler",
  trap: "Handler",
  tail: "Part",
  part: "Part",
  scene: "Scene",
  unreachable: "Unused",
};

/** Later names say too little to be worth the search. */
const MOST_TRIES = 12;

export interface PlaceNaming {
  readonly scope: Scope;
  /** The user's name for it. */
  readonly choice: (place: Place) => string | undefined;
  readonly procedureName: (routine: Routine) => string;
}

/** Names the places of a routine, but for its entry. The user's names come first, then the author's, then ours. */
export function namePlaces(
  all: readonly Place[],
  { scope, choice, procedureName }: PlaceNaming,
): Map<Place, string> {
  const given = new Map<Place, string>();
  const unnamed = (): Place[] => all.filter((place) => place.role !== "entry" && !given.has(place));
  const take = (place: Place, names: Iterable<string>): void => {
    const free = Iterator.from(names)
      .take(MOST_TRIES)
      .find((name) => !scope.has(name));
    if (free) given.set(place, scope.reserve(free));
  };
  const withRole = (place: Place, name: string): string[] => [name, name + ROLE_WORDS[place.role]];

  for (const place of unnamed()) {
    const chosen = choice(place);
    if (chosen) given.set(place, scope.claim(...withRole(place, chosen)));
  }
  for (const place of unnamed())
    if (place.name === place.label?.name)
      given.set(place, scope.claim(...withRole(place, camelCase(place.name))));
  for (const place of unnamed()) if (!isNamedByLine(place)) take(place, [camelCase(place.name)]);
  if (unnamed().length === 0) return given;

  const found = new PlaceNames(all);
  const best = new Map<Place, string>();
  for (const place of unnamed()) {
    const [words] = isNamedByLine(place) ? found.of(place) : [place.name];
    if (words) best.set(place, camelCase(words));
  }
  // Each has its best name before another takes that as a second best. A variable's name may be the right word too.
  const ofVariables = new Set(best.values().filter((name) => scope.has(name))).difference(
    new Set(given.values()),
  );
  for (const [place, name] of best) take(place, ofVariables.has(name) ? withRole(place, name) : [name]);
  for (const place of unnamed()) take(place, found.of(place).map(camelCase));

  const nameOf = (callee: Place | Routine): string | undefined =>
    "role" in callee ? given.get(callee) : procedureName(callee);
  const ways = unnamed().map((place) => [place, [...found.asWayTo(place, nameOf)].map(camelCase)] as const);
  for (const [place, names] of ways) take(place, names);

  for (const place of unnamed()) {
    const [name, line] = [best.get(place), place.label?.name];
    // The author's line number tells like code apart, and outlasts changes as a count would not.
    const last = name
      ? [line ? `${name}At${line.replace(/\W/g, "_")}` : name]
      : withRole(place, camelCase(place.name));
    given.set(place, scope.claim(...last));
  }
  return given;
}
