import { type Analysis, analyzeProgram } from "../analyze/analyze-program.js";
import type { TranspileOptions } from "../transpile-types.js";
import type { Rewrite } from "./rewrite.js";

/** In order. The program is analysed afresh after each one that changes it. */
const REWRITES: readonly Rewrite[] = [];

/** Gives the analysis of the rewritten program. */
export function rewriteProgram(written: Analysis, options: TranspileOptions): Analysis {
  let analysis = written;
  for (const rewrite of options.prove === "nothing" ? [] : REWRITES) {
    const { program, structured } = rewrite(analysis, options);
    if (program !== analysis.program || structured !== analysis.structured)
      analysis = analyzeProgram(program, structured, options);
  }
  return analysis;
}
