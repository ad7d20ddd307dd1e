import { STATEMENTS } from "../dialects/qbasic/statements.js";
import type { StructuredProgram } from "../model/places.js";
import type { Program } from "../model/program.js";
import type { Variable } from "../model/symbols.js";
import type { TranspileOptions } from "../transpile-types.js";
import { findFlags } from "./booleans.js";
import { CallGraph } from "./call-graph.js";
import { type Census, takeCensus } from "./census.js";
import { EffectTable } from "./effects.js";
import { findFacts } from "./facts.js";
import { traceFlow } from "./flow.js";
import { Pacing } from "./pacing.js";
import { Passing } from "./passing.js";
import { type Home, Placement } from "./placement.js";
import { findPlainArrays } from "./plain-arrays.js";
import { Precision } from "./precision.js";
import { Ranges } from "./ranges.js";
import { Waiting } from "./waiting.js";

/** All that lowering needs to know in order to pick the lightest exact form. */
export interface Analysis {
  readonly program: Program;
  readonly structured: StructuredProgram;
  readonly census: Census;
  readonly effects: EffectTable;
  readonly passing: Passing;
  readonly ranges: Ranges;
  readonly precision: Precision;
  /** The variables that become `boolean`. */
  readonly flags: ReadonlySet<Variable>;
  /** The arrays that become JavaScript's own. */
  readonly plainArrays: ReadonlySet<Variable>;
  readonly pacing: Pacing;
  readonly waiting: Waiting;
  /** The COMMON variables that CHAIN hands over or takes over. */
  readonly handedOver: ReadonlySet<Variable>;
  homeOf(variable: Variable): Home;
}

export function analyzeProgram(
  program: Program,
  structured: StructuredProgram,
  options: TranspileOptions,
): Analysis {
  const census = takeCensus(program, structured);
  const graph = new CallGraph(census);
  const effects = new EffectTable(census, graph);
  const flows = new Map([...census.units.values()].map((unit) => [unit, traceFlow(unit, census, effects)]));
  const passesCommon = options.chained || census.used.has(STATEMENTS.CHAIN);
  const handedOver = new Set(passesCommon ? program.modules.flatMap(({ common }) => common) : []);
  const placement = new Placement(program, census, effects, flows, handedOver);
  const passing = new Passing(census, graph, effects, placement, flows, handedOver);

  const missingResults = new Set(program.missing.map(({ result }) => result));
  const inChainList = new Set(passesCommon ? program.modules[0].common : []);
  const isOpaque = (variable: Variable): boolean =>
    passing.boxed.has(variable) || inChainList.has(variable) || missingResults.has(variable);
  const facts = findFacts(census, effects, passing.boxed);
  const ranges = new Ranges(facts, isOpaque, options.compiled ?? false);
  const flags = findFlags(census, facts.stores, isOpaque);

  const errorsStop = census.handlers.size === 0 && !options.compiled && !options.loose;
  const pacing = new Pacing(census, graph, effects, ranges, errorsStop);
  const waiting = new Waiting(census, graph, effects, pacing);
  const homes = new Map<Variable, Home>();
  const homeOf = (variable: Variable): Home => {
    let home = homes.get(variable);
    if (!home) homes.set(variable, (home = placement.homeOf(variable, passing.boxed.has(variable))));
    return home;
  };
  return {
    program,
    structured,
    census,
    effects,
    passing,
    ranges,
    precision: new Precision(ranges),
    flags,
    // Loose code lets values leave their ranges, and a typed array would then wrap them.
    plainArrays: options.loose ? new Set() : findPlainArrays(census, passing, ranges, handedOver),
    pacing,
    waiting,
    handedOver,
    homeOf,
  };
}
