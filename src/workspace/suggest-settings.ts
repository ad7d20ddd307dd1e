import { suggestNames, type Trial } from "../compiler/inspect/suggest/suggest-names.js";
import { translate } from "../compiler/transpile.js";
import { type LoadedProgram, optionsOf, sourcesOf } from "./program.js";
import type { Settings } from "./settings.js";

/** The settings of a program that did not fail, as a file holds them, with names suggested for what has none. */
export function suggestSettings(
  { folder, settings }: LoadedProgram,
  main: string,
): Settings & { version: 1 } {
  const sources = sourcesOf(folder, main, settings);
  function tryOut(names: Settings["names"]): Trial {
    return translate(sources, { ...optionsOf(settings), names }) as Trial;
  }
  return { version: 1, ...settings, names: suggestNames(tryOut(settings.names), tryOut) };
}
