import { STATEMENTS } from "../dialects/qbasic/statements.js";
import type { StructuredProgram } from "../model/places.js";
import type { Program } from "../model/program.js";
import type { Variable } from "../model/symbols.js";
import type { TranspileOptions } from "../transpile-types.js";
import { Aliases } from "./aliases.js";
import type { Flags } from "./booleans.js";
import { CallGraph } from "./call-graph.js";
import { type Census, takeCensus } from "./census.js";
import { EffectTable } from "./effects.js";
import { findFlags } from "./flags.js";
import { Pacing } from "./pacing.js";
import { Passing } from "./passing.js";
import { type Home, Placement } from "./placement.js";
import { type ArrayGroup, groupArrays } from "./array-groups.js";
import { findPlainArrays, type PlainArray } from "./plain-arrays.js";
import { Precision } from "./precision.js";
import type { Ranges } from "./ranges.js";
import { rangeOfData } from "./ranges/data.js";
import { SolvedRanges, UnknownRanges } from "./ranges/solved-ranges.js";
import { SubscriptBounds } from "./subscript-bounds.js";
import { Definitions } from "./values/definitions.js";
import { Tracker } from "./values/tracking.js";
import { Usage } from "./usage.js";
import { Waiting } from "./waiting.js";
import type { Step } from "../model/places.js";
import { MachineFlow } from "./machine-flow.js";
import { ANY_STATE, AT_POWER_ON, type MachineState, May } from "./machine-state.js";

/** What is known of one version of a program. Each part is worked out when it is first asked for. */
export class Analysis {
  private readonly parts: { -readonly [Part in keyof Analysis]?: Analysis[Part] } = {};
  private machine: MachineFlow | undefined;
  private readonly provesNothing: boolean;

  constructor(
    readonly program: Program,
    readonly structured: StructuredProgram,
    private readonly options: TranspileOptions,
  ) {
    this.provesNothing = options.prove === "nothing";
  }

  get census(): Census {
    return (this.parts.census ??= takeCensus(this.program, this.structured));
  }

  get graph(): CallGraph {
    return (this.parts.graph ??= new CallGraph(this.census));
  }

  get effects(): EffectTable {
    return (this.parts.effects ??= new EffectTable(this.census, this.graph));
  }

  /** The COMMON variables that CHAIN hands over or takes over. */
  get handedOver(): ReadonlySet<Variable> {
    const passesCommon = this.options.chained || this.census.used.has(STATEMENTS.CHAIN);
    return (this.parts.handedOver ??= new Set(
      passesCommon ? this.program.modules.flatMap(({ common }) => common) : [],
    ));
  }

  get aliases(): Aliases {
    return (this.parts.aliases ??= new Aliases(
      this.census,
      this.graph,
      this.effects,
      this.handedOver,
      this.provesNothing,
    ));
  }

  get definitions(): Definitions {
    if (this.parts.definitions) return this.parts.definitions;
    const { census, graph, effects, aliases } = this;
    const tracker = new Tracker(
      census,
      graph,
      effects,
      aliases,
      census.entries.get(this.program.modules[0].main)!,
    );
    return (this.parts.definitions = new Definitions(census, effects, aliases, tracker));
  }

  get usage(): Usage {
    const { census, program } = this;
    const start = census.entries.get(program.modules[0].main)!;
    return (this.parts.usage ??= new Usage(census, this.graph, this.aliases, () => this.definitions, start));
  }

  get passing(): Passing {
    return (this.parts.passing ??= new Passing(
      this.census,
      this.graph,
      this.effects,
      this.aliases,
      this.definitions,
    ));
  }

  get ranges(): Ranges {
    const integersWrap = this.options.compiled ?? false;
    return (this.parts.ranges ??= this.provesNothing
      ? new UnknownRanges(integersWrap)
      : new SolvedRanges(this.definitions, {
          integersWrap,
          hasHandlers: this.census.handlers.size > 0,
          data: rangeOfData(this.program),
        }));
  }

  get precision(): Precision {
    return (this.parts.precision ??= new Precision(this.ranges));
  }

  get arrayGroups(): ReadonlyMap<Variable, ArrayGroup> {
    return (this.parts.arrayGroups ??= groupArrays(this.census));
  }

  get bounds(): SubscriptBounds {
    return (this.parts.bounds ??= new SubscriptBounds(
      this.ranges,
      this.provesNothing ? new Map() : this.arrayGroups,
    ));
  }

  /** The variables and fields that become `boolean`. */
  get flags(): Flags {
    return (this.parts.flags ??= this.provesNothing
      ? new Map()
      : findFlags(this.program, this.census, this.passing, this.aliases, this.handedOver));
  }

  /** The arrays that become JavaScript's own. */
  get plainArrays(): ReadonlyMap<Variable, PlainArray> {
    // A compiled program may run on past a bound with no error, which only the runtime's arrays can follow.
    const { unchecked = false, compiled } = this.options;
    return (this.parts.plainArrays ??= this.provesNothing
      ? new Map()
      : findPlainArrays(this, unchecked && !compiled));
  }

  get pacing(): Pacing {
    const { census, options } = this;
    const errorsStop = census.handlers.size === 0 && !options.compiled && !options.unchecked;
    return (this.parts.pacing ??= new Pacing(census, this.graph, this.effects, this.ranges, errorsStop));
  }

  get waiting(): Waiting {
    return (this.parts.waiting ??= new Waiting(this.census, this.graph, this.effects, this.pacing));
  }

  get placement(): Placement {
    return (this.parts.placement ??= new Placement(this));
  }

  /** What may be so of the screen, the segment and the handlers while a step runs. */
  machineDuring(step: Step): MachineState {
    if (this.provesNothing) return ANY_STATE;
    const main = this.census.entries.get(this.program.modules[0].main)!;
    const atStart = this.options.chained ? ANY_STATE & ~May.trapStrayErrors : AT_POWER_ON;
    this.machine ??= new MachineFlow(this.census, this.graph, this.effects, main, atStart);
    return this.machine.during(step);
  }

  homeOf(variable: Variable): Home {
    return this.placement.homeOf(variable);
  }
}
