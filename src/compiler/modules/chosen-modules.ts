// Which functions the user has given a module.
import type { Census } from "../analyze/census.js";
import type { Diagnostic } from "../diagnostic.js";
import type { LoweredProgram } from "../lower/lower-program.js";
import type { Choice, Choices } from "../naming/choices.js";

export interface ChosenModules {
  /** By the TypeScript name of a function. */
  readonly modules: ReadonlyMap<string, string>;
  readonly diagnostics: readonly Diagnostic[];
}

/** A key is a function's TypeScript name, or any key that could give it one. */
export function chooseModules(
  choices: Choices,
  { files, names }: LoweredProgram,
  { units }: Census,
): ChosenModules {
  const modules = new Map<string, string>();
  if (choices.all.length === 0) return { modules, diagnostics: [] };
  const movable = new Set(
    files.flatMap(({ sections }) =>
      sections.functions.flatMap((each) => (each.kind === "function" ? each.name : [])),
    ),
  );
  const followed = new Set<Choice>();
  for (const { place, routine } of units.values()) {
    const isEntry = place.role === "entry";
    const name = names.of(isEntry ? routine : place);
    if (!movable.has(name) || (isEntry && routine.kind === "main")) continue;
    const choice =
      choices.of({ name }) ?? (isEntry ? choices.ofRoutine(routine) : choices.ofPlace(place, routine));
    if (!choice) continue;
    modules.set(name, choice.value);
    followed.add(choice);
  }
  const [{ module }] = units.values();
  const diagnostics = choices.all
    .filter((choice) => !followed.has(choice))
    .map(({ key, value }): Diagnostic => ({
      severity: "warning",
      code: "unused-module",
      message: `${key} was not put in the module ${value}`,
      hint: "The program has no such function, or it is main, or it stands inside another function.",
      file: module.file,
      line: 1,
      column: 1,
      length: 0,
    }));
  return { modules, diagnostics };
}
