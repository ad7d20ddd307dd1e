import type { Diagnostic } from "../../diagnostic.js";
import type { Variable } from "../../model/symbols.js";
import type { Choice, Choices } from "../../naming/choices.js";
import { isIdentifier } from "./spelling.js";

/** Keeps account of which things the user's names were offered to, and which got them. */
export class ChosenNames {
  private readonly offers = new Map<Choice, object[]>();
  private readonly byKey: ReadonlyMap<string, Choice>;

  constructor(readonly choices: Choices) {
    this.byKey = new Map(choices.all.map((choice) => [choice.key, choice]));
  }

  /** Gives the name that `thing` should have. */
  offer(thing: object, choice: Choice | undefined): string | undefined {
    if (!choice || !isIdentifier(choice.value)) return undefined;
    this.offers.getOrInsertComputed(choice, () => []).push(thing);
    return choice.value;
  }

  /** A line or a comment may fit several things, of which the first is meant. */
  offerOnce(thing: object, choice: Choice | undefined): string | undefined {
    return choice?.anchor && this.offers.has(choice) ? undefined : this.offer(thing, choice);
  }

  /** For a variable that was split off by the user's keys, which agree on its name. */
  offerToUse(variable: Variable): string | undefined {
    return variable.useKeys?.map((key) => this.offer(variable, this.byKey.get(key)))[0];
  }

  findUnused(given: ReadonlyMap<object, string>): Choice[] {
    return this.choices.all.filter(
      (choice) => !this.offers.get(choice)?.some((thing) => given.get(thing) === choice.value),
    );
  }

  warnOf(choice: Choice, file: string): Diagnostic {
    const { key, value, subject, scope, anchor } = choice;
    const hint = this.offers.has(choice)
      ? "The name is taken."
      : subject && (scope || anchor)
        ? "The program has no such thing there, or that use of the variable cannot be told from its others."
        : "The program has no such thing, or it is a label that the TypeScript does not need.";
    const message = `${anchor ? key : key.toUpperCase()} was not named ${value}`;
    return { file, line: 1, column: 1, length: 0, severity: "warning", code: "unused-name", message, hint };
  }
}
