import type { CallSite } from "../model/accesses.js";
import { type Expression, isLocation } from "../model/expressions.js";
import type { Routine } from "../model/program.js";
import { isScalar, type Variable } from "../model/symbols.js";
import { type Aliases, isCopiedArgument } from "./aliases.js";
import type { CallGraph } from "./call-graph.js";
import type { Census } from "./census.js";
import type { EffectTable } from "./effects.js";
import { Does } from "./traits.js";
import type { Definitions } from "./values/definitions.js";

/** How a number or string reaches a procedure, and how a change gets back. Arrays and records are always `value`. */
export type PassingMode = "value" | "returned" | "ref";

/** Picks the lightest exact way to pass each parameter. */
export class Passing {
  /** Scalars that are held in a Ref. */
  readonly boxed = new Set<Variable>();
  private readonly returned = new Set<Variable>();
  /** An error may leave a SUB for a handler in the calling module, which resumes without its results. */
  private readonly mayBeLeft: boolean;
  /** Parameters for which some call works out an expression. */
  private readonly computed = new Set<Variable>();
  /** For each boxed parameter, how many more calls have no Ref to pass than have one. */
  private readonly plainArguments = new Map<Variable, number>();

  constructor(
    private readonly census: Census,
    graph: CallGraph,
    private readonly effects: EffectTable,
    private readonly aliases: Aliases,
    private readonly definitions: Definitions,
  ) {
    const modules = new Set(census.units.values().map(({ module }) => module));
    this.mayBeLeft = modules.size > 1 && (effects.interrupting.traits & Does.resume) !== 0;
    for (const variable of aliases.addresses.taken) if (isScalar(variable)) this.boxed.add(variable);
    graph.settle(({ calls }) => {
      const before = this.boxed.size;
      for (const site of calls) this.examine(site);
      return this.boxed.size !== before;
    });
    for (const unit of census.units.values()) for (const site of unit.calls) this.countArguments(site);
  }

  /** A returned parameter whose first value is never used, so that it need not be passed at all. */
  isResultOnly(parameter: Variable, routine: Routine): boolean {
    const entry = this.census.entries.get(routine);
    if (!entry || this.computed.has(parameter)) return false;
    return this.modeOf(parameter) === "returned" && !this.definitions.isLiveIn(entry, parameter);
  }

  /** A Ref parameter that most callers have no Ref for, so that it takes a plain value too. */
  takesValuesToo(parameter: Variable): boolean {
    return this.modeOf(parameter) === "ref" && (this.plainArguments.get(parameter) ?? 0) > 1;
  }

  modeOf(parameter: Variable): PassingMode {
    if (this.boxed.has(parameter)) return parameter.byValue ? "value" : "ref";
    return this.returned.has(parameter) ? "returned" : "value";
  }

  /** Whether a call may change an argument that is read afterwards. */
  changeMatters({ routine }: CallSite, index: number, argument: Expression): boolean {
    return this.effects.changesArgument(routine, index) && this.definitions.isReadAfter(argument);
  }

  private countArguments({ routine, args }: CallSite): void {
    routine.parameters.forEach((parameter, index) => {
      const argument = args[index];
      if (!isLocation(argument) && argument.kind !== "number" && argument.kind !== "string")
        this.computed.add(parameter);
      if (!this.boxed.has(parameter)) return;
      const hasRef = argument.kind === "variable" ? this.boxed.has(argument.variable) : isLocation(argument);
      this.plainArguments.set(parameter, (this.plainArguments.get(parameter) ?? 0) + (hasRef ? -1 : 1));
    });
  }

  private examine(site: CallSite): void {
    const { routine, args } = site;
    const { taken } = this.aliases.addresses;
    routine.parameters.forEach((parameter, index) => {
      const argument = args[index];
      if (parameter.byValue || !isScalar(parameter) || !isLocation(argument)) return;
      if (this.aliases.isAliased(parameter)) this.boxed.add(parameter);
      const changeMatters = this.changeMatters(site, index, argument);
      // Results are stored before Refs are copied back, but BASIC copies the first argument back last.
      const hasRef = (at: number): boolean => this.boxed.has(routine.parameters[at]);
      const goesBackLater =
        changeMatters && isCopiedArgument(argument) && args.some((_, at) => at > index && hasRef(at));
      if (goesBackLater && this.aliases.interferes(site, index, argument, hasRef)) this.boxed.add(parameter);
      if (changeMatters)
        (routine.kind === "sub" && !this.mayBeLeft ? this.returned : this.boxed).add(parameter);
      if (!this.boxed.has(parameter) || argument.kind !== "variable" || isCopiedArgument(argument)) return;
      if (changeMatters || taken.has(parameter) || this.aliases.interferes(site, index, argument))
        this.boxed.add(argument.variable);
    });
  }
}
