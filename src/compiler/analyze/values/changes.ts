// Which of the followed variables some code may change.
import { type AccessListener, type BuiltinUse, type CallSite, walkOwn } from "../../model/accesses.js";
import type { Step } from "../../model/places.js";
import { forEachStep } from "../../model/steps.js";
import { isScalar, type Variable } from "../../model/symbols.js";
import type { Census, Unit } from "../census.js";
import type { EffectTable } from "../effects.js";
import type { VariableSet } from "../variable-sets.js";
import type { Tracker } from "./tracking.js";

export class Changes {
  private readonly byUnit = new Map<Unit, readonly Variable[]>();

  constructor(
    private readonly census: Census,
    private readonly effects: EffectTable,
    private readonly tracker: Tracker,
  ) {}

  readonly isFollowed = (variable: Variable): boolean =>
    isScalar(variable) && this.tracker.of(variable) === "followed";

  /** Those that outlive calls. */
  allLasting(): readonly Variable[] {
    return this.followedIn(this.census.bits.lasting, this.tracker.start);
  }

  /** Those that a function's caller can see. A place inside a procedure shares that procedure's variables. */
  ofUnit(unit: Unit): readonly Variable[] {
    return this.byUnit.getOrInsertComputed(unit, () => {
      const { writes } = this.effects.ofPlace(unit.place);
      return this.followedIn(unit.place.role === "entry" ? writes & this.census.bits.lasting : writes, unit);
    });
  }

  /** `walk` shows some code to the listener, and hands over the steps in it. */
  of(walk: (listener: AccessListener, visit: (steps: readonly Step[]) => void) => void): Set<Variable> {
    const changed = new Set<Variable>();
    const units = new Set<Unit | undefined>();
    let changesAll = false;
    const listener: AccessListener = {
      read() {},
      write: (variable) => {
        if (this.isFollowed(variable)) changed.add(variable);
      },
      builtin: (use: BuiltinUse) => {
        changesAll ||= this.census.clears.has(use);
      },
      call: ({ routine, args }: CallSite) => {
        units.add(this.census.entries.get(routine));
        args.forEach((argument, index) => {
          if (argument.kind === "variable" && this.effects.changesArgument(routine, index))
            listener.write(argument.variable, false);
        });
      },
    };
    walk(listener, (steps) =>
      forEachStep(steps, (step) => {
        walkOwn(step, listener);
        if (step.kind !== "enter") return;
        units.add(this.census.units.get(step.place));
        changesAll ||= step.catchesJumps === true;
      }),
    );
    for (const unit of units) for (const variable of unit ? this.ofUnit(unit) : []) changed.add(variable);
    for (const variable of changesAll ? this.allLasting() : []) changed.add(variable);
    return changed;
  }

  private followedIn(set: VariableSet, { routine }: Unit): Variable[] {
    return this.census.bits.variablesIn(set, routine).filter(this.isFollowed);
  }
}
