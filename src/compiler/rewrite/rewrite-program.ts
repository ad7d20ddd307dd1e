import { Analysis } from "../analyze/analyze-program.js";
import type { TranspileOptions } from "../transpile-types.js";
import { appendStrings } from "./idioms/append-strings.js";
import { biosFields } from "./idioms/bios-fields.js";
import { chainedIfs } from "./idioms/chained-ifs.js";
import { conditionalAssignments } from "./idioms/conditional-assignments.js";
import { constantStores } from "./idioms/constant-stores.js";
import { currentRecords } from "./idioms/current-records.js";
import { dataTables } from "./idioms/data-tables.js";
import { delayLoops } from "./idioms/delay-loops.js";
import { emptyThen } from "./idioms/empty-then.js";
import { guardClauses } from "./idioms/guard-clauses.js";
import { longFunctions } from "./idioms/long-functions.js";
import { keyWaits } from "./idioms/key-waits.js";
import { namedColors } from "./idioms/named-colors.js";
import { namedErrors } from "./idioms/named-errors.js";
import { namedKeys } from "./idioms/named-keys.js";
import { paletteWrites } from "./idioms/palette-writes.js";
import { recycledVariables } from "./idioms/recycled-variables.js";
import { repeatedRecords } from "./idioms/repeated-records.js";
import { retraceWaits } from "./idioms/retrace-waits.js";
import { setOnce } from "./idioms/set-once.js";
import { timedLoops } from "./idioms/timed-loops.js";
import { inOneWalk, type Rewrite } from "./rewrite.js";

/** In order. The program is analysed afresh after each one that changes it. */
export const REWRITES: readonly Rewrite[] = [
  setOnce,
  dataTables,
  biosFields,
  inOneWalk(
    namedColors,
    keyWaits,
    timedLoops,
    delayLoops,
    currentRecords,
    repeatedRecords,
    constantStores,
    paletteWrites,
    appendStrings,
  ),
  // These ask nothing of the analysis, so none is made for them.
  inOneWalk(
    retraceWaits,
    guardClauses,
    emptyThen,
    chainedIfs,
    conditionalAssignments,
    namedKeys,
    namedErrors,
  ),
  longFunctions,
  recycledVariables,
];

/** Gives the analysis of the rewritten program. */
export function rewriteProgram(
  written: Analysis,
  rewrites: readonly Rewrite[],
  options: TranspileOptions,
): Analysis {
  let analysis = written;
  for (const rewrite of rewrites) {
    const { program, structured } = rewrite(analysis, options);
    if (program !== analysis.program || structured !== analysis.structured)
      analysis = new Analysis(program, structured, options);
  }
  return analysis;
}
