// Suggests the `names` of a settings file, and tries them out.
import type { Analysis } from "../../analyze/analyze-program.js";
import type { Names } from "../../lower/names/names.js";
import { camelCase } from "../../lower/names/spelling.js";
import { isAnchoredAt, lineNumberOf } from "../../naming/anchors.js";
import type { Choices } from "../../naming/choices.js";
import { type Suggestion, suggestVariableNames } from "./variable-names.js";

type Entries = Readonly<Record<string, string>>;

/** What the translation of a program with some names found. */
export interface Trial {
  readonly analysis: Analysis;
  readonly divided: Analysis;
  readonly names: Names;
  readonly choices: Choices;
}

/** What a function is called when nothing tells of it. */
const MAKESHIFT = /^(?:fromL|l)ine\d|At\d+$|Part\d*$/;

/** The names that the converter found for functions that have none in BASIC, so that they can be corrected. */
function functionEntries({ analysis: { census }, names, choices }: Trial): [key: string, name: string][] {
  const nameless = [...census.units.values()].filter(({ place }) => place.role !== "entry");
  return nameless.flatMap(({ place, routine }) => {
    const [name, { label, span }] = [names.of(place), place];
    if (MAKESHIFT.test(name) || place.role === "unreachable" || choices.ofPlace(place, routine)) return [];
    const scope = routine.kind === "main" ? "" : `${routine.name}/`;
    if (label)
      return /^\d/.test(label.name) && name !== camelCase(label.name) ? [[scope + label.name, name]] : [];
    const rivals = nameless
      .filter((other) => other.place !== place && (scope === "" || other.routine === routine))
      .flatMap((other) => [choices.lineAt(other.place.span), ...other.place.comments]);
    // A cut with neither a number nor a heading is ours alone, and may move.
    const anchor = [
      lineNumberOf(choices.lineAt(span)) ?? "",
      ...place.comments.map((text) => text.trim()),
    ].find((text) => /\w/.test(text) && !rivals.some((line) => isAnchoredAt(text, line)));
    return anchor ? [[`${scope}@${anchor}`, name]] : [];
  });
}

/** A name goes to the variable with the best claim, and to none if anything has it already. */
function withoutClashes(suggestions: readonly Suggestion[], taken: ReadonlySet<string>): Suggestion[] {
  const holders = new Map<string, Suggestion[]>();
  const kept = new Set<Suggestion>();
  for (const suggestion of suggestions.toSorted((a, b) => b.weight - a.weight)) {
    const { name, variable, owner } = suggestion;
    const rivals = holders.getOrInsert(name, []);
    const meets = (rival: Suggestion): boolean =>
      rival.variable !== variable && (!owner || !rival.owner || rival.owner === owner);
    if (taken.has(name) || rivals.some(meets)) continue;
    rivals.push(suggestion);
    kept.add(suggestion);
  }
  return suggestions.filter((suggestion) => kept.has(suggestion));
}

const unusedKeys = ({ names }: Trial): Set<string> =>
  new Set(
    names
      .findUnusedChoices()
      .keys()
      .map(({ key }) => key),
  );

/** Gives the names of `first`, and after them suggestions, each of which a translation has been seen to follow. */
export function suggestNames(first: Trial, tryOut: (names: Entries) => Trial): Entries {
  const given = Object.fromEntries(first.choices.all.map(({ key, value }) => [key, value]));
  const functions = functionEntries(first);
  // The names that we made up for functions give way.
  const taken = first.names.all
    .difference(new Set(functions.map(([, name]) => name)))
    .union(new Set(Object.values(given)));
  const variables = withoutClashes(suggestVariableNames(first.divided, first.choices), taken);
  const withGiven = (entries: readonly (readonly [string, string])[]): Entries => ({
    ...given,
    ...Object.fromEntries(entries),
    ...given,
  });
  // Each round only drops entries, so this ends.
  let entries = [...variables.map(({ key, name }) => [key, name] as const), ...functions];
  while (entries.length > 0) {
    const unused = unusedKeys(tryOut(withGiven(entries)));
    const followed = entries.filter(([key]) => !unused.has(key));
    if (followed.length === entries.length) break;
    entries = followed;
  }
  return withGiven(entries);
}
