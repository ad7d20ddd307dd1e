import type { Place } from "../model/places.js";
import type { Module } from "../model/program.js";
import { isScalar, type Variable } from "../model/symbols.js";
import type { Analysis } from "./analyze-program.js";
import type { Unit } from "./census.js";
import { liftPlaces } from "./lifted-places.js";
import { passVariables } from "./passed-variables.js";
import { Signatures } from "./signatures.js";
import { outlivesCalls } from "./variable-sets.js";

/**
 * Where a variable is declared.
 * - `function`: afresh in each function that mentions it, since values pass between them only as arguments and results.
 * - `module`: at the top of its file. `common`: in the object that several files share.
 */
export type Home = "function" | "module" | "common";

export class Placement {
  private readonly homes = new Map<Variable, Home>();
  private readonly owners = new Map<Variable, Module>();
  private readonly mainModule: Module;

  readonly signatures: Signatures;
  /** The places of procedures that stand outside them. */
  readonly lifted: ReadonlySet<Place>;
  /** The variables that travel only as arguments and results. */
  readonly passed: ReadonlySet<Variable>;

  constructor(private readonly analysis: Analysis) {
    const { program, census, definitions, waiting } = analysis;
    for (const module of program.modules.slice(1)) {
      for (const variable of module.main.variables) this.owners.set(variable, module);
    }
    this.mainModule = program.modules[0];
    this.signatures = new Signatures(census, waiting);
    this.passed = passVariables(
      census,
      definitions,
      this.signatures,
      (variable) =>
        !(outlivesCalls(variable) && this.forcedHome(variable)) &&
        definitions.isFollowed(variable) &&
        !definitions.crossesInterruptions(variable),
    );
    this.lifted = liftPlaces(analysis, this.signatures, (variable) => this.homeOf(variable) === "function");
    this.signatures.sort();
  }

  homeOf(variable: Variable): Home {
    return this.homes.getOrInsertComputed(variable, () => this.findHome(variable));
  }

  private findHome(variable: Variable): Home {
    const isShared = this.analysis.definitions.crossesFunctions(variable) && !this.passed.has(variable);
    return this.forcedHome(variable) ?? (isShared ? "module" : "function");
  }

  /** The home that a variable has wherever its values go. */
  private forcedHome(variable: Variable): Home | undefined {
    if (!outlivesCalls(variable)) return "function";
    const { census, definitions, passing, handedOver } = this.analysis;
    const users = census.users.get(variable) ?? [];
    if (this.isSharedByModules(variable, users)) return "common";
    // What CHAIN hands over must be in reach wherever it stands.
    if (handedOver.has(variable) || definitions.needsClearing(variable)) return "module";
    if (isScalar(variable) && !passing.boxed.has(variable)) return undefined;
    // An object cannot be declared afresh in each function.
    const onlyInMain = users.every(({ routine, place }) => routine.kind === "main" && place.role === "entry");
    return onlyInMain && census.clears.size === 0 ? "function" : "module";
  }

  private isSharedByModules(variable: Variable, users: readonly Unit[]): boolean {
    if (variable.storage !== "module") return false;
    const owner = variable.temporary ? users[0]?.module : (this.owners.get(variable) ?? this.mainModule);
    return (
      users.some(({ module }) => module !== owner) ||
      (owner !== this.mainModule && this.analysis.handedOver.has(variable))
    );
  }
}
