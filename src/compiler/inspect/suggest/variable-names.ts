// Suggests names for the variables that the author gave a letter or two.
import type { Analysis } from "../../analyze/analyze-program.js";
import { findMentions, findUses, type Mention, type Use } from "../../analyze/uses.js";
import { camelCase } from "../../lower/names/spelling.js";
import { basicNameOf } from "../../model/basic-names.js";
import type { Routine } from "../../model/program.js";
import { soleStep } from "../../model/steps.js";
import type { Variable } from "../../model/symbols.js";
import { anchorsFor } from "../../naming/anchors.js";
import type { Choices } from "../../naming/choices.js";
import { usesMeant } from "../../rewrite/named-uses.js";
import { type Clue, Clues, WEIGHTS } from "./clues.js";

export interface Suggestion {
  readonly key: string;
  readonly name: string;
  readonly weight: number;
  readonly variable: Variable;
  /** Absent for a variable of module-level code. */
  readonly owner?: Routine;
}

const CRYPTIC = /^[a-z]{1,2}\d*$/i;
/** Those of coordinates and counters say as much as their use would. */
const CUSTOMARY = /^(?:.?[xy]\d*|[ijk])$/i;
/** A variable with more uses is scratch, and checking each one's key against the others would take long. */
const MOST_USES = 200;

/** The name that most of the clues agree on. */
function verdict(
  clues: readonly Clue[],
  { name }: Variable,
): Pick<Suggestion, "name" | "weight"> | undefined {
  const weigh = (some: readonly Clue[]): number => some.reduce((sum, { weight }) => sum + weight, 0);
  const telling = clues.filter(({ weight }) => weight > WEIGHTS.use);
  const heard = telling.length > 0 || CUSTOMARY.test(name) ? telling : clues;
  const [best] = [...Map.groupBy(heard, ({ words }) => camelCase(words))]
    .map(([words, alike]) => ({ name: words, weight: weigh(alike) }))
    .sort((a, b) => b.weight - a.weight);
  return best && best.weight * 2 >= weigh(heard) ? best : undefined;
}

/** A key that only ends the loop which waits for it needs no name. */
const isRead = (use: Use): boolean =>
  use.some(
    ({ writes, step }) => step.kind === "for" || (!writes && !(step.kind === "loop" && soleStep(step.body))),
  );

function anchorOf(
  use: Use,
  uses: readonly Use[],
  scope: string | undefined,
  { lineAt }: Choices,
): string | undefined {
  return use
    .values()
    .filter(({ writes }) => writes)
    .flatMap(({ step }) => anchorsFor(lineAt(step.span), step.span))
    .take(8)
    .find((anchor) => usesMeant({ scope, anchor }, uses, lineAt).every((meant) => meant === use));
}

export function suggestVariableNames(analysis: Analysis, choices: Choices): Suggestion[] {
  const all = findMentions(analysis.census);
  const clues = new Clues(analysis.census);
  const namesakes = Map.groupBy(all.keys(), (variable) => variable.name.toUpperCase());
  const { main } = analysis.program.modules[0];

  function suggest(variable: Variable, mentions: readonly Mention[]): Suggestion[] {
    const owner = variable.storage === "module" ? undefined : mentions[0].unit.routine;
    if (variable.temporary || variable.useKeys || variable.storage === "result") return [];
    if (!CRYPTIC.test(variable.name) || choices.of(variable, owner ?? main)) return [];
    // A key without a scope would reach into procedures.
    const others = namesakes
      .get(variable.name.toUpperCase())!
      .filter((other) => other !== variable && !other.useKeys);
    const scope = owner?.name ?? (others.some(({ storage }) => storage !== "module") ? "" : undefined);
    const key = (scope === undefined ? "" : `${scope}/`) + basicNameOf(variable).toLowerCase();
    const cluesIn = (some: readonly Mention[]): Clue[] => some.flatMap((mention) => clues.ofMention(mention));
    const stated = clues.ofVariable(variable, mentions[0]);
    const found = [...stated, ...cluesIn(mentions)];
    if (found.length === 0) return [];

    const uses = findUses(variable, mentions, analysis) ?? [mentions];
    const named = uses
      .map((use, index) => ({
        use,
        best: verdict([...(index === 0 ? stated : []), ...cluesIn(use)], variable),
      }))
      .filter(({ use }) => isRead(use));
    if (
      stated.some(({ weight }) => weight === WEIGHTS.legend) ||
      new Set(named.map(({ best }) => best?.name)).size <= 1
    ) {
      const best = named.length > 0 && verdict(found, variable);
      return best ? [{ ...best, key, variable, owner }] : [];
    }
    return named.flatMap(({ use, best }) => {
      const anchor = best && uses.length <= MOST_USES && anchorOf(use, uses, scope?.toUpperCase(), choices);
      return best && anchor ? { ...best, key: `${key}@${anchor}`, variable, owner } : [];
    });
  }

  return [...all].flatMap(([variable, mentions]) => suggest(variable, mentions));
}
