import type { Module, Program } from "../model/program.js";
import type { Variable } from "../model/symbols.js";
import { isRecord } from "../model/types.js";
import type { Census, Unit } from "./census.js";
import type { EffectTable } from "./effects.js";
import type { Flow } from "./flow.js";
import { outlivesCalls } from "./variable-sets.js";

/**
 * Where a variable is declared.
 * - `function`: afresh in each function that mentions it, since no value passes between them.
 * - `module`: at the top of its file. `common`: in the object that several files share.
 */
export type Home = "function" | "module" | "common";

export function isScalar(variable: Variable): boolean {
  return !variable.array && !isRecord(variable.type);
}

export class Placement {
  private readonly users = new Map<Variable, Unit[]>();
  private readonly imported: bigint = 0n;

  constructor(
    program: Program,
    private readonly census: Census,
    private readonly effects: EffectTable,
    flows: ReadonlyMap<Unit, Flow>,
    /** These must all be in reach wherever CHAIN stands. */
    private readonly handedOver: ReadonlySet<Variable>,
  ) {
    for (const [unit, flow] of flows) {
      this.imported |= flow.imported;
      for (const variable of unit.variables) {
        if (!outlivesCalls(variable)) continue;
        const users = this.users.get(variable);
        if (users) users.push(unit);
        else this.users.set(variable, [unit]);
      }
    }
    for (const module of program.modules.slice(1)) {
      for (const variable of module.main.variables) this.owners.set(variable, module);
    }
    this.mainModule = program.modules[0];
  }

  private readonly owners = new Map<Variable, Module>();
  private readonly mainModule: Module;

  /** `boxed` variables are objects, so like arrays they cannot be declared afresh in each function. */
  homeOf(variable: Variable, boxed: boolean): Home {
    if (!outlivesCalls(variable)) return "function";
    const users = this.users.get(variable) ?? [];
    const handedOver = this.handedOver.has(variable);
    if (this.isSharedByModules(variable, users)) return "common";
    if (handedOver || this.census.clears.size > 0) return "module";
    const { bits } = this.census;
    if (boxed || !isScalar(variable)) {
      const onlyInMain = users.every(
        ({ routine, place }) => routine.kind === "main" && place.role === "entry",
      );
      return onlyInMain ? "function" : "module";
    }
    const isInterrupted = users.length > 1 && bits.has(this.effects.interrupting.writes, variable);
    return isInterrupted || bits.has(this.imported, variable) ? "module" : "function";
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
