import type { Analysis } from "../analyze/analyze-program.js";
import type { TranspileOptions } from "../transpile-types.js";

/** Gives a program that does the same. It may add variables, constants, routines and places, and keeps what it does not change. */
export type Rewrite = (
  analysis: Analysis,
  options: TranspileOptions,
) => Pick<Analysis, "program" | "structured">;
