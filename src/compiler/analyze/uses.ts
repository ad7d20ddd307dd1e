// Divides the mentions of a variable into uses, between which none of its values ever passes.
import { walkOwn } from "../model/accesses.js";
import type { Expression } from "../model/expressions.js";
import type { Step } from "../model/places.js";
import { forEachStep } from "../model/steps.js";
import type { Variable } from "../model/symbols.js";
import type { Analysis } from "./analyze-program.js";
import type { Census, Unit } from "./census.js";
import { type Definition, inputsOf } from "./values/definition.js";

export interface Mention {
  /** Absent where a built-in or a DIM writes the variable. */
  readonly node?: Expression;
  readonly writes: boolean;
  readonly step: Step;
  readonly unit: Unit;
}

export type Use = readonly Mention[];

export function findMentions({ units }: Census): Map<Variable, Mention[]> {
  const mentions = new Map<Variable, Mention[]>();
  for (const unit of units.values()) {
    forEachStep(unit.place.body, (step) => {
      const note = (variable: Variable, node: Expression | undefined, writes: boolean): unknown =>
        mentions.getOrInsertComputed(variable, () => []).push({ node, writes, step, unit });
      walkOwn(step, {
        read: (use) => note(use.variable, use, false),
        write: (variable, _whole, target) => note(variable, target, true),
        builtin() {},
        call() {},
      });
    });
  }
  return mentions;
}

/** Whether every value of the variable can be traced to one of its mentions. */
function isDivisible(variable: Variable, { definitions }: Analysis): boolean {
  const isPlaced = (origin: Definition): boolean =>
    (origin.kind !== "store" && origin.kind !== "unknown") || origin.target !== undefined;
  return (
    variable.storage !== "parameter" &&
    variable.storage !== "result" &&
    definitions.isFollowed(variable) &&
    (definitions.origins.get(variable) ?? []).every(isPlaced)
  );
}

/** Each use could have a variable of its own. Gives nothing where that cannot be told. */
export function findUses(
  variable: Variable,
  mentions: readonly Mention[],
  analysis: Analysis,
): Use[] | undefined {
  if (!isDivisible(variable, analysis)) return undefined;
  const { definitions } = analysis;
  type Member = Definition | Expression;
  const links = new Map<Member, Member[]>();
  const read = new Set<Definition>();
  function link(member: Member, definition: Definition | undefined): void {
    // A new variable is blank wherever the old one was.
    if (definition?.variable !== variable || definition.kind === "blank") return;
    links.getOrInsertComputed(member, () => []).push(definition);
    links.getOrInsertComputed(definition, () => []).push(member);
    read.add(definition);
  }
  for (const { node } of mentions) {
    link(node!, definitions.reaching(node!));
    for (const changed of definitions.leftIn(node!)) link(node!, changed);
  }
  for (const definition of read) {
    for (const input of inputsOf(definition)) link(definition, input);
    if ("target" in definition && definition.target) link(definition.target, definition);
    if (definition.kind === "next" || definition.kind === "pass") link(definition.loop.counter, definition);
  }

  const firsts = new Map<Member, Member>();
  for (const { node } of mentions) {
    if (firsts.has(node!)) continue;
    const members = new Set<Member>([node!]);
    for (const member of members) {
      firsts.set(member, node!);
      for (const next of links.get(member) ?? []) members.add(next);
    }
  }
  return [...Map.groupBy(mentions, ({ node }) => firsts.get(node!)).values()];
}
