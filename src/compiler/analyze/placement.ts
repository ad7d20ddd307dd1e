import type { Module, Program } from "../model/program.js";
import { isScalar, type Variable } from "../model/symbols.js";
import type { Census, Unit } from "./census.js";
import type { Definitions } from "./values/definitions.js";
import { outlivesCalls } from "./variable-sets.js";

/**
 * Where a variable is declared.
 * - `function`: afresh in each function that mentions it, since no value passes between them.
 * - `module`: at the top of its file. `common`: in the object that several files share.
 */
export type Home = "function" | "module" | "common";

export class Placement {
  private readonly homes = new Map<Variable, Home>();
  private readonly owners = new Map<Variable, Module>();
  private readonly mainModule: Module;

  constructor(
    program: Program,
    private readonly census: Census,
    private readonly definitions: Definitions,
    /** These are objects, so like arrays they cannot be declared afresh in each function. */
    private readonly boxed: ReadonlySet<Variable>,
    /** These must all be in reach wherever CHAIN stands. */
    private readonly handedOver: ReadonlySet<Variable>,
  ) {
    for (const module of program.modules.slice(1)) {
      for (const variable of module.main.variables) this.owners.set(variable, module);
    }
    this.mainModule = program.modules[0];
  }

  homeOf(variable: Variable): Home {
    return this.homes.getOrInsertComputed(variable, () => this.findHome(variable));
  }

  private findHome(variable: Variable): Home {
    if (!outlivesCalls(variable)) return "function";
    const users = this.census.users.get(variable) ?? [];
    const handedOver = this.handedOver.has(variable);
    if (this.isSharedByModules(variable, users)) return "common";
    if (handedOver || this.census.clears.size > 0) return "module";
    if (this.boxed.has(variable) || !isScalar(variable)) {
      const onlyInMain = users.every(
        ({ routine, place }) => routine.kind === "main" && place.role === "entry",
      );
      return onlyInMain ? "function" : "module";
    }
    return this.definitions.crossesFunctions(variable) ? "module" : "function";
  }

  private isSharedByModules(variable: Variable, users: readonly Unit[]): boolean {
    if (variable.storage !== "module") return false;
    const owner = variable.temporary ? users[0]?.module : (this.owners.get(variable) ?? this.mainModule);
    return (
      users.some(({ module }) => module !== owner) ||
      (owner !== this.mainModule && this.handedOver.has(variable))
    );
  }
}
