// A use of a recycled variable that the user has named gets a variable of its own.
import type { Analysis } from "../analyze/analyze-program.js";
import type { Unit } from "../analyze/census.js";
import { findMentions, findUses, type Mention, type Use } from "../analyze/uses.js";
import type { Expression } from "../model/expressions.js";
import { mapPlaces } from "../model/map.js";
import type { Variable } from "../model/symbols.js";
import { type Choice, type Choices, scopeOf, spellingsOf } from "../naming/choices.js";
import { isAnchoredAt, type LineAt } from "../naming/anchors.js";
import { replaceVariables, type Rewrite } from "./rewrite.js";

const isIn = ({ routine, place }: Unit, scope: string | undefined): boolean =>
  scope === undefined || scope === scopeOf(routine) || scope === place.label?.name.toUpperCase();

/** The uses that the anchor's lines assign, or else those that they read. Without one, those wholly in the scope. */
export function usesMeant(
  { scope, anchor }: Pick<Choice, "scope" | "anchor">,
  uses: readonly Use[],
  lineAt: LineAt,
): Use[] {
  if (anchor === undefined) return uses.filter((use) => use.every(({ unit }) => isIn(unit, scope)));
  const isMeant = ({ unit, step }: Mention): boolean =>
    isIn(unit, scope) && isAnchoredAt(anchor, lineAt(step.span));
  const assigned = uses.filter((use) => use.some((mention) => mention.writes && isMeant(mention)));
  return assigned.length > 0 ? assigned : uses.filter((use) => use.some(isMeant));
}

/** A key for a procedure names its own variables as they are, and only a shared one by its uses there. */
const picksUses = ({ scope, anchor }: Choice, { storage }: Variable, unit: Unit): boolean =>
  anchor !== undefined || (scope !== "" && (storage === "module" || scope !== scopeOf(unit.routine)));

function splitOff(analysis: Analysis, choices: Choices): Map<Expression, Variable> {
  const replacements = new Map<Expression, Variable>();
  const narrow = choices.all.filter(({ subject, scope, anchor }) => subject && (anchor || scope));
  if (narrow.length === 0) return replacements;
  const bySubject = Map.groupBy(narrow, ({ subject }) => subject);
  for (const [variable, mentions] of findMentions(analysis.census)) {
    const own = [...new Set(spellingsOf(variable))]
      .flatMap((spelling) => bySubject.get(spelling) ?? [])
      .filter((choice) => picksUses(choice, variable, mentions[0].unit))
      .sort((a, b) => Number(!a.anchor) - Number(!b.anchor));
    const uses = own.length > 0 && !variable.temporary && findUses(variable, mentions, analysis);
    if (!uses) continue;
    // Uses of one name stay one variable.
    const parts = new Map<string, Variable & { useKeys: string[] }>();
    for (const choice of own) {
      const meant = usesMeant(choice, uses, choices.lineAt).filter(([{ node }]) => !replacements.has(node!));
      if (meant.length === 0) continue;
      const { name, type, storage, span } = variable;
      const part = parts.getOrInsert(choice.value, { name, type, storage, span, useKeys: [] });
      part.useKeys.push(choice.key);
      for (const { node } of meant.flat()) replacements.set(node!, part);
    }
  }
  return replacements;
}

export function namedUses(choices: Choices): Rewrite {
  return (analysis) => {
    const replacements = splitOff(analysis, choices);
    if (replacements.size === 0) return analysis;
    return {
      program: analysis.program,
      structured: mapPlaces(analysis.structured, ({ body }) =>
        replaceVariables(body, (use) => replacements.get(use)),
      ),
    };
  };
}
