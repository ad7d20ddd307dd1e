// Variables that are never assigned or never read, apart from those that authors leave so on purpose.
import type { Diagnostic } from "../../diagnostic.js";
import { basicNameOf } from "../../model/basic-names.js";
import type { Expression } from "../../model/expressions.js";
import type { Variable } from "../../model/symbols.js";
import { someExpression } from "../../model/walk.js";
import type { Analysis } from "../analyze-program.js";
import { findMentions, type Mention } from "../uses.js";
import { nearSpelling } from "./near-spelling.js";
import { grouped, type Suspect } from "./suspect.js";

/** Only so many of a kind are compared with every other variable. */
const MOST_COMPARED = 50;
/** Names for the 0 or "" that every variable starts with, and for what is thrown away. */
const MEANT = /^(?:false|no|black|zero|nul+|none|nothing|empty|dummy|junk)$/i;
/** These hardly mind their argument. */
const TAKES_DUMMY = new Set(["POS", "LPOS", "FRE", "RND"]);

/** A key, an item of DATA or a FUNCTION's result is often taken only to be rid of it. */
const hasEffect = (part: Expression): boolean =>
  part.kind === "call" ||
  (part.kind === "builtin" && !part.builtin.traits.pure && part.builtin.keyword !== "RND");

const storesComputed = ({ step }: Mention): boolean =>
  step.kind === "assign" && !someExpression(step.value, hasEffect);

export function suspectVariables({ usage, census, program }: Analysis): Diagnostic[] {
  const { neverAssigned, neverRead, reached } = usage;
  if (neverAssigned.size + neverRead.size === 0) return [];
  const mentions = findMentions(census);
  const authors = [...mentions.keys()].filter(({ temporary }) => !temporary);
  const files = new Set(program.modules.map(({ file }) => file));
  const common = new Set(program.modules.flatMap((module) => module.common));
  const dummies = new Set(
    census.builtins.flatMap(({ use }) => (TAKES_DUMMY.has(use.builtin.keyword) ? use.args : [])),
  );

  function clueFor(
    variable: Variable,
    { unit: { routine } }: Mention,
    alike: ReadonlySet<Variable>,
  ): string | undefined {
    const others = authors.filter((other) => !alike.has(other));
    const isInSight = (other: Variable): boolean =>
      other.storage === "module" || census.users.get(other)![0].routine === routine;
    const near = nearSpelling(variable, others.filter(isInSight));
    if (!near) return undefined;
    return basicNameOf(near).toLowerCase() === basicNameOf(variable).toLowerCase()
      ? "not SHARED"
      : `near ${basicNameOf(near)}`;
  }

  function suspects(variables: ReadonlySet<Variable>, counts: (mention: Mention) => boolean): Suspect[] {
    const found: Suspect[] = [];
    for (const variable of variables) {
      if (variable.temporary || common.has(variable) || MEANT.test(variable.name)) continue;
      const mention = mentions
        .get(variable)!
        .find((each) => reached.has(each.unit) && files.has(each.step.span.file) && counts(each));
      if (!mention) continue;
      const clue = found.length < MOST_COMPARED ? clueFor(variable, mention, variables) : undefined;
      found.push({ what: basicNameOf(variable), span: mention.step.span, clue });
    }
    return found;
  }

  return [
    ...grouped(
      "never-assigned",
      "Read and never assigned",
      suspects(neverAssigned, ({ node }) => !dummies.has(node)),
    ),
    ...grouped("never-read", "Assigned and never read", suspects(neverRead, storesComputed)),
  ];
}
