import { routinesIn } from "../model/walk.js";
import type { Analysis } from "../analyze/analyze-program.js";
import type { Unit } from "../analyze/census.js";
import type { Module, Routine } from "../model/program.js";
import type { Constant, Variable } from "../model/symbols.js";

/** Who declares what. A variable that nothing mentions is left out, unless it has a comment. */
export class Inventory {
  /** The variables that several modules share. */
  readonly common: Variable[] = [];
  readonly constantOwners = new Map<Constant, Routine>();
  readonly moduleOf = new Map<Routine, Module>();
  /** The procedures that another module calls. */
  readonly exported = new Set<Routine>();
  private readonly owned = new Map<Routine, Variable[]>();
  private readonly units = new Map<Routine, Unit[]>();
  private readonly firstUsers = new Map<Variable, Unit>();
  private readonly listed = new Set<Variable>();

  constructor(private readonly analysis: Analysis) {
    const { program, census, handedOver } = analysis;
    for (const module of program.modules) {
      for (const routine of routinesIn(module)) {
        this.moduleOf.set(routine, module);
        this.owned.set(routine, []);
        this.units.set(routine, []);
        for (const constant of routine.constants) this.constantOwners.set(constant, routine);
      }
    }
    for (const unit of census.units.values()) this.noteUses(unit);
    for (const [routine, module] of this.moduleOf) {
      for (const variable of routine.variables) {
        const user = this.firstUsers.get(variable);
        const isWanted = user ? user.module === module : variable.comments || handedOver.has(variable);
        if (isWanted) this.list(variable, routine);
      }
    }
    for (const [variable, { module, routine }] of this.firstUsers) {
      this.list(variable, variable.storage === "module" ? module.main : routine);
    }
  }

  /** A routine's variables, apart from its parameters, its result and those in `common`. */
  variablesOf(routine: Routine): readonly Variable[] {
    return this.owned.get(routine) ?? [];
  }

  /** The entry first. */
  unitsOf(routine: Routine): readonly Unit[] {
    return this.units.get(routine) ?? [];
  }

  firstUserOf(variable: Variable): Unit | undefined {
    return this.firstUsers.get(variable);
  }

  private noteUses(unit: Unit): void {
    this.units.get(unit.routine)?.push(unit);
    for (const variable of unit.variables)
      if (!this.firstUsers.has(variable)) this.firstUsers.set(variable, unit);
    for (const { routine } of unit.calls)
      if (this.moduleOf.get(routine) !== unit.module) this.exported.add(routine);
  }

  private list(variable: Variable, routine: Routine): void {
    if (this.listed.has(variable) || variable.storage === "parameter" || variable.storage === "result")
      return;
    this.listed.add(variable);
    (this.analysis.homeOf(variable) === "common" ? this.common : this.owned.get(routine))?.push(variable);
  }
}
