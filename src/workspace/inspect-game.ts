import { inspect } from "../compiler/inspect/inspect.js";
import type { Inspection } from "../compiler/inspect/inspection.js";
import { SourceError } from "../compiler/source/source-error.js";
import type { Game } from "./game.js";
import { optionsOf, sourcesOf } from "./program.js";

/** Nothing if its text cannot be decoded, which the game's diagnostics say. They also name the files that it lacks. */
export function inspectGame({ folder, settings, diagnostics }: Game, main: string): Inspection | undefined {
  try {
    const inspection = inspect(sourcesOf(folder, main, settings), optionsOf(settings));
    const all = [...inspection.diagnostics, ...diagnostics];
    const distinct = new Map(
      all.map((fault) => [[fault.file, fault.line, fault.column, fault.message].join(), fault]),
    );
    return { ...inspection, diagnostics: [...distinct.values()] };
  } catch (error) {
    if (error instanceof SourceError) return undefined;
    throw error;
  }
}
